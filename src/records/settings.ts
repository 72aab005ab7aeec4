import { ACTIONS, type Action, DEFAULT_HANDLING } from '../engine/action.ts';
import { SKIN_NAMES } from '../engine/rules.ts';
import { LANGUAGES } from '../i18n/language.ts';
import { MODE_NAMES } from '../modes/mode.ts';
import { LEVELS, MOST_ROUNDS_TO_WIN, TUNING_RANGES } from '../modes/opponent.ts';
import { BATTLE_PRESETS } from '../modes/versus.ts';

/** What a key or button can do in play: an action, or one of the two commands that a player may move. */
export const CONTROLS = [...ACTIONS, 'pause', 'retry'] as const;
export type Control = Action | 'pause' | 'retry';
export type Bindings<Key = string> = Readonly<Record<Control, readonly Key[]>>;

/** Keys are `KeyboardEvent.code` values: places on the keyboard, whatever its layout. */
export const DEFAULT_KEYS: Bindings = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  down: ['ArrowDown'],
  drop: ['Space'],
  cw: ['ArrowUp', 'KeyX'],
  ccw: ['KeyZ'],
  flip: ['KeyA'],
  hold: ['KeyC', 'ShiftLeft', 'ShiftRight'],
  pause: ['Escape', 'KeyP'],
  retry: ['KeyR'],
};

/** Buttons of the standard gamepad mapping. */
export const DEFAULT_BUTTONS: Bindings<number> = {
  left: [14],
  right: [15],
  down: [13],
  drop: [12],
  cw: [1],
  ccw: [0],
  flip: [3],
  hold: [4, 5],
  pause: [9],
  retry: [8],
};

export const TOUCH_SCHEMES = ['gestures', 'buttons'] as const;
export const GESTURES = ['move', 'tap', 'down', 'flick-down', 'flick-up'] as const;
export type Gesture = (typeof GESTURES)[number];

/** A setting's default, and the values that it may take if they are a list or a range of whole numbers. */
export interface Setting<Value> {
  readonly initial: Value;
  readonly choices?: readonly unknown[];
  readonly range?: readonly [min: number, max: number];
}

const value = <Value>(initial: Value): Setting<Value> => ({ initial });
const choice = <const Value>(initial: NoInfer<Value>, choices: readonly Value[]): Setting<Value> => ({
  initial,
  choices,
});
const range = <Value extends number | null>(
  initial: Value | number,
  min: number,
  max: number,
): Setting<Value | number> => ({
  initial,
  range: [min, max],
});

/** Every setting has a default, so one added later needs no migration. */
export const SETTINGS = {
  name: value(''),
  language: choice('auto', ['auto', ...LANGUAGES]),
  /** The menu's last choice. `rules` names a built-in set or one of the player's own. */
  rules: value('modern'),
  mode: choice('marathon', MODE_NAMES),
  startLevels: value<Record<string, number>>({}),
  /** The last choice in versus. */
  versusRules: value('modern'),
  battlePreset: choice('standard', BATTLE_PRESETS),
  opponent: choice('ladder', ['ladder', ...LEVELS, 'person']),
  /** `null` is the level's own. */
  opponentSpeed: range(null, ...TUNING_RANGES.speed),
  opponentSkill: range(null, ...TUNING_RANGES.skill),
  opponentAdapts: value(false),
  firstTo: range(2, 1, MOST_ROUNDS_TO_WIN),
  handling: value(DEFAULT_HANDLING),
  /** What the times of handling are shown and typed in. They are always stored in milliseconds. */
  handlingUnit: choice('ms', ['ms', 'frames']),
  ghost: choice('rules', ['rules', 'on', 'off']),
  gravity: value(true),
  keys: value(DEFAULT_KEYS),
  /** Whether the player's keys replace those that a classic comes with. */
  keysEverywhere: value(false),
  /** The controls that the player has used, by rule set. Their hints are no longer shown. */
  learned: value<Record<string, Control[]>>({}),
  buttons: value(DEFAULT_BUTTONS),
  deadZone: range(40, 0, 100),
  touch: choice('gestures', TOUCH_SCHEMES),
  gesturesLearned: value<Gesture[]>([]),
  leftHanded: value(false),
  vibration: value(false),
  effectsVolume: range(60, 0, 100),
  musicVolume: range(0, 0, 100),
  music: choice('inkstone', ['inkstone', 'lanterns', 'rapids', 'korobeiniki']),
  muted: value(false),
  theme: choice('auto', ['auto', 'dark', 'light']),
  skin: choice('rules', ['rules', ...SKIN_NAMES]),
  ghostOpacity: range(55, 10, 100),
  /** At 50 the grid is as its skin has it. */
  gridOpacity: range(50, 0, 100),
  effects: choice('normal', ['calm', 'normal', 'lively']),
  patterns: value(false),
  safeColours: value(false),
  highContrast: value(false),
  /** `false` follows the system, and `never` overrules it. */
  reducedMotion: choice(false, [false, true, 'never']),
  announce: value(false),
  /** For terminals that draw box and block glyphs two columns wide. */
  wideGlyphs: value(false),
};

export type Settings = { readonly [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]['initial'] };

export const DEFAULT_SETTINGS = Object.fromEntries(
  Object.entries(SETTINGS).map(([name, { initial }]) => [name, initial]),
) as Settings;
