import type { JSX } from 'preact';
import { deviceWords } from '../../../i18n/devices.ts';
import { settingsWords } from '../../../i18n/settings.ts';
import { touchWords } from '../../../i18n/touch.ts';
import { webWords } from '../../../i18n/web.ts';
import { SETTING_SECTIONS } from '../../../present/setting-rows.ts';
import { useDevices } from '../../game/context.ts';
import { PlayerButton } from '../../game/players/player-button.tsx';
import type { ScreenProps } from '../../platform/router.ts';
import { FormRow } from '../../ui/fields.tsx';
import { say } from '../../ui/language.ts';
import { Page, Section } from '../../ui/page.tsx';
import { GamepadSection } from './gamepad.tsx';
import { HandlingSection } from './handling.tsx';
import { KeysSection } from './keys.tsx';
import { LookSection } from './look.tsx';
import { Setting, SettingList, useSettingRows } from './rows.tsx';
import styles from './settings.module.css';

/** `#/settings/play` leads back to the paused game. */
export default function Settings({ arg }: ScreenProps): JSX.Element {
  const devices = useDevices();
  return (
    <Page title={say(webWords).places.settings} back={arg === 'play' ? arg : ''} actions={<PlayerButton />}>
      <TouchSection />
      <HandlingSection />
      <div class={styles.columns}>
        <KeysSection />
        <LookSection />
        <Section title={say(settingsWords).access}>
          <SettingList names={SETTING_SECTIONS.access} />
        </Section>
        <Section title={say(deviceWords).sound}>
          <Setting row={useSettingRows().effectsVolume} onChanged={() => devices.playSound('single')} />
          <SettingList names={SETTING_SECTIONS.sound} />
        </Section>
        <GamepadSection />
      </div>
    </Page>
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
