import type { JSX } from 'preact';
import { ACTIONS } from '../../engine/action.ts';
import type { Rules } from '../../engine/rules.ts';
import { gameWords } from '../../i18n/game.ts';
import { webWords } from '../../i18n/web.ts';
import type { Bindings, Control, Settings } from '../../records/settings.ts';
import type { SettingsService } from '../services/settings.ts';
import { useUi } from '../ui/context.ts';
import { say } from '../ui/language.ts';
import { useDevices } from './context.ts';
import styles from './key-list.module.css';

interface Props {
  /** A board's keys, of which the first for each of `controls` is shown. */
  readonly keys?: Bindings;
  readonly controls?: readonly Control[];
  /** The controls to show dim. */
  readonly used?: readonly Control[];
  /** A screen's own keys. */
  readonly shortcuts?: readonly (readonly [meaning: string, ...labels: string[]])[];
  readonly class?: string;
}

/** Keys and what they do. A touch screen shows none. */
export function KeyList({
  keys,
  controls = ACTIONS,
  used = [],
  shortcuts = [],
  class: classes = styles.hints,
}: Props): JSX.Element | null {
  const { labelOf } = useDevices().keyboard;
  if (useUi().media.isTouch.value) return null;
  return (
    <ul class={classes} aria-label={say(webWords).keyList}>
      {controls.map(
        (control) =>
          keys?.[control][0] && (
            <li class={used.includes(control) ? styles.used : undefined}>
              <kbd>{labelOf(keys[control][0])}</kbd> {say(gameWords).controls[control]}
            </li>
          ),
      )}
      {shortcuts.map(([meaning, ...labels]) => (
        <li>
          {labels.map((label) => [<kbd>{label}</kbd>, ' '])} {meaning}
        </li>
      ))}
    </ul>
  );
}

export function learnedIn({ learned }: Settings, { name }: Rules): readonly Control[] {
  return Object.hasOwn(learned, name) ? learned[name] : [];
}

/** Notes that the player knows these controls, so that their hints can go. */
export function learn(settings: SettingsService, rules: Rules, ...controls: Control[]): void {
  const known = learnedIn(settings.peek(), rules);
  const all = [...new Set([...known, ...controls])];
  if (all.length > known.length) settings.change({ learned: { ...settings.peek().learned, [rules.name]: all } });
}
