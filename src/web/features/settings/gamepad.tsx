import type { JSX } from 'preact';
import { deviceWords } from '../../../i18n/devices.ts';
import { settingsWords } from '../../../i18n/settings.ts';
import { DEFAULT_BUTTONS } from '../../../records/settings.ts';
import { useDevices } from '../../game/context.ts';
import { axisEndName, isAxisButton } from '../../game/input/gamepad/axes.ts';
import { useServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { say } from '../../ui/language.ts';
import { Section } from '../../ui/page.tsx';
import { BindingList } from './bindings.tsx';
import { SettingList } from './rows.tsx';
import styles from './settings.module.css';

/** The buttons of the standard mapping, in order. */
const LABELS = 'A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← →'.split(' ');

export function GamepadSection(): JSX.Element {
  const { settings } = useServices();
  const devices = useDevices();
  const words = say(deviceWords);
  const gamepads = devices.gamepads.value;
  const { buttons } = settings.value;
  return (
    <Section title={words.gamepad}>
      <p class="quiet">{gamepads?.count.value ? words.padMenus : words.noPad}</p>
      {gamepads && gamepads.count.value > 0 && (
        <>
          <BindingList
            bindings={buttons}
            labelOf={(button) =>
              isAxisButton(button) ? words.axis(axisEndName(button)) : (LABELS[button] ?? String(button))
            }
            prompt={words.pressButton}
            capture={gamepads.captureButton}
            onChange={(changed) => settings.change({ buttons: changed })}
          />
          <SettingList names={['deadZone']} />
          <div data-form-row class={styles.reset}>
            <Button onClick={() => settings.change({ buttons: DEFAULT_BUTTONS })}>{say(settingsWords).reset}</Button>
          </div>
        </>
      )}
    </Section>
  );
}
