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
import { Fold } from '../../ui/fold.tsx';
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

const TOPICS = { controls: ControlSections, look: LookSection, sound: SoundSection, access: AccessSection };
const NAMES = Object.keys(TOPICS) as (keyof typeof TOPICS)[];

/** `#/settings/play` leads back to the paused game. */
export default function Settings({ arg }: ScreenProps): JSX.Element {
  const isPhone = useServices().media.matches('(max-width: 30rem)').value;
  return (
    <Page title={say(webWords).places.settings} back={arg === 'play' ? arg : ''} actions={<PlayerButton />}>
      {isPhone ? <TopicList /> : <TopicTabs />}
    </Page>
  );
}

function TopicTabs(): JSX.Element {
  const words = say(settingsWords);
  const [topic, setTopic] = useScreenState('topic', NAMES[0]);
  const Topic = TOPICS[topic];
  return (
    <>
      <Tabs
        label={words.topic}
        value={topic}
        options={NAMES.map((one) => [one, words.topics[one]])}
        onChange={setTopic}
      />
      <Topic />
    </>
  );
}

/** A phone starts with only the topics, each of which says what it holds. */
function TopicList(): JSX.Element {
  const words = say(settingsWords);
  return (
    <div class={styles.topics}>
      {NAMES.map((name) => {
        const Topic = TOPICS[name];
        return (
          <Fold name={name} title={words.topics[name]} summary={words.contents[name]}>
            <div class={styles.topic}>
              <Topic />
            </div>
          </Fold>
        );
      })}
    </div>
  );
}

function ControlSections(): JSX.Element {
  return (
    <>
      <TouchSection />
      <HandlingSection />
      <div class={styles.columns}>
        <KeysSection />
        <GamepadSection />
      </div>
    </>
  );
}

function AccessSection(): JSX.Element {
  return (
    <Section title={say(settingsWords).access}>
      <SettingList names={SETTING_SECTIONS.access} />
    </Section>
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
