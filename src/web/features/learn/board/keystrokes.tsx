import type { JSX } from 'preact';
import type { Action } from '../../../../engine/action.ts';
import type { Rules } from '../../../../engine/rules.ts';
import { gameWords } from '../../../../i18n/game.ts';
import { practiceWords } from '../../../../i18n/practice.ts';
import type { Keystroke } from '../../../../movegen/keys.ts';
import { runsOf } from '../../../../present/coaching.ts';
import { keysFor } from '../../../../session/keys.ts';
import { useDevices } from '../../../game/context.ts';
import { useServices } from '../../../services/context.ts';
import { say } from '../../../ui/language.ts';
import { useDeviceFor } from './device.ts';
import styles from './keystrokes.module.css';

const DRAGGED: readonly Action[] = ['left', 'right', 'down'];

interface Props {
  readonly rules: Rules;
  readonly keys: readonly Keystroke[];
}

/** Presses in order, each by the player's own key and by name, or as gestures. */
export function Keystrokes({ rules, keys }: Props): JSX.Element {
  const { media, settings } = useServices();
  const devices = useDevices();
  const bindings = keysFor(rules, settings.value);
  const runs = runsOf(keys);
  const { drags } = useDeviceFor()(rules);
  const words = say(practiceWords);
  /** Down that locks is a flick, like a hard drop. */
  const gestureOf = ({ action, held }: Keystroke, isLast: boolean): string =>
    words.gestures[action === 'down' && held && isLast ? 'drop' : action];
  return (
    <ol class={styles.keystrokes} aria-label={words.keysToPress}>
      {runs.map(({ action, held, times }, index) => (
        <li data-action={action} data-held={held} data-times={times}>
          {!media.isTouch.value && bindings[action].length > 0 && (
            <kbd>{devices.keyboard.labelOf(bindings[action][0])}</kbd>
          )}
          {drags ? gestureOf({ action, held }, index === runs.length - 1) : say(gameWords).controls[action]}
          {drags && !held && DRAGGED.includes(action) ? <b>{words.cells(times)}</b> : times > 1 && <b>×{times}</b>}
          {held && !(drags && index === runs.length - 1) && <b>{drags ? words.dragFar : words.keepDown}</b>}
        </li>
      ))}
    </ol>
  );
}
