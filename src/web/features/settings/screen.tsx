import type { JSX } from 'preact';
import { deviceWords } from '../../../i18n/devices.ts';
import { settingsWords } from '../../../i18n/settings.ts';
import { touchWords } from '../../../i18n/touch.ts';
import { webWords } from '../../../i18n/web.ts';
import { SETTING_SECTIONS } from '../../../present/setting-rows.ts';
import { useDevices } from '../../game/context.ts';
import { PlayerButton } from '../../game/players/player-button.tsx';
import type { ScreenProps } from '../../platform/router.ts';
import { useServices } from '../../services/context.ts';
import { FormRow } from '../../ui/fields.tsx';
import { useScreenState } from '../../ui/hooks.ts';
import { say } from '../../ui/language.ts';
import { Page, Section } from '../../ui/page.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { GamepadSection } from './gamepad.tsx';
import { HandlingSection } from './handling.tsx';
import { KeysSection } from './keys.tsx';
import { LookSection } from './look.tsx';
import { Setting, SettingList, useSettingRows } from './rows.tsx';
import styles from './settings.module.css';

/** Each is a tab. */
const TOPICS = ['controls', 'look', 'sound', 'access'] as const;

/** `#/settings/play` leads back to the paused game. */
export default function Settings({ arg }: ScreenProps): JSX.Element {
  const words = say(settingsWords);
  const [topic, setTopic] = useScreenState<(typeof TOPICS)[number]>('topic', 'controls');
  return (
    <Page title={say(webWords).places.settings} back={arg === 'play' ? arg : ''} actions={<PlayerButton />}>
      <Tabs
        label={words.topic}
        value={topic}
        options={TOPICS.map((one) => [one, words.topics[one]])}
        onChange={setTopic}
      />
      {topic === 'controls' && (
        <>
          <TouchSection />
          <HandlingSection />
          <div class={styles.columns}>
            <KeysSection />
            <GamepadSection />
          </div>
        </>
      )}
      {topic === 'look' && <LookSection />}
      {topic === 'sound' && <SoundSection />}
      {topic === 'access' && (
        <Section title={words.access}>
          <SettingList names={SETTING_SECTIONS.access} />
        </Section>
      )}
    </Page>
  );
}

function SoundSection(): JSX.Element {
  const { settings } = useServices();
  const devices = useDevices();
  const rows = useSettingRows();
  // Whoever picks a tune wants to hear it.
  const playSample = (): void => {
    if (settings.peek().musicVolume === 0) settings.change({ musicVolume: 50 });
    devices.playSound('sample');
  };
  return (
    <Section title={say(deviceWords).sound}>
      <Setting row={rows.effectsVolume} onChanged={() => devices.playSound('single')} />
      <Setting row={rows.musicVolume} onChanged={() => devices.playSound('sample')} />
      <Setting row={rows.music} onChanged={playSample} />
      <Setting row={rows.muted} />
    </Section>
  );
}

function TouchSection(): JSX.Element | null {
  const devices = useDevices();
  const words = say(touchWords);
  const rows = useSettingRows();
  const touch = devices.touch.value;
  return (
    touch && (
      <Section title={words.title}>
        <FormRow label={words.scheme}>
          <touch.SchemeSwitch />
        </FormRow>
        <Setting row={rows.leftHanded} />
        <Setting row={{ ...rows.vibration, help: 'vibrate' in navigator ? undefined : words.noVibration }} />
      </Section>
    )
  );
}
