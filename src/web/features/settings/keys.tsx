import type { JSX } from 'preact';
import { settingsWords } from '../../../i18n/settings.ts';
import { DEFAULT_KEYS } from '../../../records/settings.ts';
import { useDevices } from '../../game/context.ts';
import { useServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { say } from '../../ui/language.ts';
import { Section } from '../../ui/page.tsx';
import { BindingList } from './bindings.tsx';
import { SettingList } from './rows.tsx';
import styles from './settings.module.css';

/** Takes the next key but Tab, which must stay a way out. */
function captureKey(take: (code: string) => void): () => void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.code === 'Tab' || event.code === '') return;
    event.preventDefault();
    if (!event.repeat) take(event.code);
  };
  addEventListener('keydown', onKey, true);
  return () => removeEventListener('keydown', onKey, true);
}

export function KeysSection(): JSX.Element {
  const { settings } = useServices();
  const devices = useDevices();
  const words = say(settingsWords);
  return (
    <Section title={words.keys}>
      <BindingList
        bindings={settings.value.keys}
        labelOf={devices.keyboard.labelOf}
        prompt={words.pressKey}
        capture={captureKey}
        onChange={(keys) => settings.change({ keys })}
      />
      <SettingList names={['keysEverywhere']} />
      <div data-form-row class={styles.reset}>
        <Button onClick={() => settings.change({ keys: DEFAULT_KEYS })}>{words.reset}</Button>
      </div>
    </Section>
  );
}
