import { ACTIONS } from '../engine/action.ts';
import { allows, type Rules } from '../engine/rules.ts';
import { type Bindings, CONTROLS, type Control, type Settings } from '../records/settings.ts';

/** The keys in force: a classic's own, or the player's. An action that the rules lack has none. */
export function keysFor(rules: Rules, settings: Settings): Bindings {
  const own = settings.keysEverywhere ? null : rules.keys;
  const taken = Object.values(own ?? {}).flat();
  const keys: Record<Control, readonly string[]> = { ...settings.keys };
  for (const control of CONTROLS) keys[control] = keys[control].filter((key) => !taken.includes(key));
  for (const action of ACTIONS) keys[action] = allows(rules, action) ? (own?.[action] ?? keys[action]) : [];
  return keys;
}

export function controlOf<Key>(bindings: Bindings<Key>, key: Key): Control | null {
  return CONTROLS.find((control) => bindings[control].includes(key)) ?? null;
}

/** A direction acts for as long as it is held, so it may be held through a pause and its countdown. */
export function isDirection(control: Control | null): control is 'left' | 'right' | 'down' {
  return control === 'left' || control === 'right' || control === 'down';
}

const KEY_LABELS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowDown: '↓',
  ArrowUp: '↑',
  Escape: 'Esc',
  ShiftLeft: 'Shift',
  ControlLeft: 'Ctrl',
  AltLeft: 'Alt',
  ShiftRight: 'R-Shift',
  ControlRight: 'R-Ctrl',
  AltRight: 'R-Alt',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
  Quote: "'",
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
};

/** What is printed on a key of a US keyboard. */
export function keyLabel(code: string): string {
  return Object.hasOwn(KEY_LABELS, code)
    ? KEY_LABELS[code]
    : code.replace(/^(Key|Digit)/, '').replace(/^Numpad/, 'Num ');
}
