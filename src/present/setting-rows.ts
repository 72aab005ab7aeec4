import type { Handling } from '../engine/action.ts';
import { SKIN_NAMES } from '../engine/rules.ts';
import { deviceWords } from '../i18n/devices.ts';
import { gameWords } from '../i18n/game.ts';
import { LANGUAGE_CHOICES, type Language } from '../i18n/language.ts';
import { settingsWords } from '../i18n/settings.ts';
import { touchWords } from '../i18n/touch.ts';
import type { Settings } from '../records/settings.ts';
import { HANDLING_RANGES } from '../rules/handling.ts';
import { rulesTitle } from './figures.ts';
import { framesIn, parseFactor, parseTime } from './typed-handling.ts';

// The rows of the settings form, as data. The page and the terminal each pick some, and only draw them.

interface Named {
  readonly label: string;
  readonly help?: string;
}

interface Valued<Value> extends Named {
  readonly value: Value;
  /** The change to the settings that gives the row this value. */
  set(value: Value): Partial<Settings>;
}

export interface ToggleSetting extends Valued<boolean> {
  readonly kind: 'toggle';
}

export interface ChoiceSetting<Value = unknown> extends Valued<Value> {
  readonly kind: 'choice';
  readonly options: readonly (readonly [value: Value, text: string])[];
}

export interface RangeSetting extends Valued<number> {
  readonly kind: 'range';
  readonly min: number;
  readonly max: number;
  readonly step: number;
  /** What a key adds where there is no slider to drag. */
  readonly keyStep: number;
  /** The value with its unit. */
  readonly text: string;
  /** For a value that can be typed: the change that a text makes or, as a sentence, why it makes none. */
  typed?(text: string): Partial<Settings> | string;
}

export type SettingRow = ToggleSetting | ChoiceSetting | RangeSetting;

type NameOf<Value> = { [Name in keyof Settings]: Settings[Name] extends Value ? Name : never }[keyof Settings];

export function toggleSetting(settings: Settings, name: NameOf<boolean>, text: Named): ToggleSetting {
  return { kind: 'toggle', ...text, value: settings[name], set: (isOn) => ({ [name]: isOn }) };
}

function choiceSetting<Name extends keyof Settings>(
  settings: Settings,
  name: Name,
  text: Named,
  options: ChoiceSetting<Settings[Name]>['options'],
): ChoiceSetting<Settings[Name]> {
  return { kind: 'choice', ...text, options, value: settings[name], set: (value) => ({ [name]: value }) };
}

function timeSetting(
  { handling, handlingUnit }: Settings,
  name: Exclude<keyof Handling, 'softDrop'>,
  keyStep: number,
  language: Language,
): RangeSetting {
  const words = settingsWords[language];
  const [min, max] = HANDLING_RANGES[name];
  const value = handling[name] ?? 0;
  const time = handlingUnit === 'ms' ? words.ms(value) : words.frames(framesIn(value));
  const set = (ms: number): Partial<Settings> => ({ handling: { ...handling, [name]: ms } });
  function typed(text: string): Partial<Settings> | string {
    const ms = parseTime(text, handlingUnit);
    return ms !== null && ms >= min && ms <= max ? set(ms) : words.typeTime(min, max, framesIn(min), framesIn(max));
  }
  const text = value === 0 && name !== 'arr' ? words.off : time;
  return { kind: 'range', ...words[name], min, max, step: 1, keyStep, value, text, set, typed };
}

function softDropSetting({ handling }: Settings, language: Language): RangeSetting {
  const words = settingsWords[language];
  const [min, most] = HANDLING_RANGES.softDrop;
  // It has one more stop past its range, for no delay at all.
  const max = most + 1;
  const value = handling.softDrop === 'infinite' ? max : handling.softDrop;
  const set = (to: number): Partial<Settings> => ({ handling: { ...handling, softDrop: to > most ? 'infinite' : to } });
  function typed(text: string): Partial<Settings> | string {
    const factor = parseFactor(text);
    if (factor === 'infinite') return set(max);
    return factor !== null && factor >= min && factor <= most ? set(factor) : words.typeFactor(min, most);
  }
  const text = value === max ? '∞' : `×${value}`;
  return { kind: 'range', ...words.softDrop, min, max, step: 1, keyStep: 1, value, text, set, typed };
}

function percentSetting(
  settings: Settings,
  name: 'effectsVolume' | 'musicVolume' | 'deadZone' | 'ghostOpacity' | 'gridOpacity',
  [min, max]: readonly [number, number],
  language: Language,
): RangeSetting {
  const value = settings[name];
  const text = value > 0 ? `${value}%` : settingsWords[language].off;
  const set = (percent: number): Partial<Settings> => ({ [name]: percent });
  return { kind: 'range', ...deviceWords[language][name], min, max, step: 5, keyStep: 5, value, text, set };
}

export function settingRows(settings: Settings, language: Language) {
  const words = settingsWords[language];
  const touch = touchWords[language];
  const { music, tunes } = deviceWords[language];
  const skins = SKIN_NAMES.map(
    (skin) => [skin, skin === 'ink' ? words.ink : rulesTitle(skin, gameWords[language])] as const,
  );
  return {
    das: timeSetting(settings, 'das', 5, language),
    arr: timeSetting(settings, 'arr', 1, language),
    softDrop: softDropSetting(settings, language),
    dropGuard: timeSetting(settings, 'dropGuard', 10, language),
    dasCut: timeSetting(settings, 'dasCut', 5, language),
    handlingUnit: choiceSetting(settings, 'handlingUnit', words.handlingUnit, [
      ['ms', words.units.ms],
      ['frames', words.units.frames],
    ]),
    ghost: choiceSetting(settings, 'ghost', words.ghost, [
      ['rules', words.asRules],
      ['on', words.on],
      ['off', words.off],
    ]),
    noGravity: {
      kind: 'toggle',
      ...words.noGravity,
      value: !settings.gravity,
      set: (isOn: boolean) => ({ gravity: !isOn }),
    },
    keysEverywhere: toggleSetting(settings, 'keysEverywhere', words.keysEverywhere),

    language: choiceSetting(settings, 'language', { label: words.language }, [
      ['auto', words.auto],
      ...LANGUAGE_CHOICES,
    ]),
    theme: choiceSetting(settings, 'theme', { label: words.theme }, [
      ['auto', words.auto],
      ['dark', words.dark],
      ['light', words.light],
    ]),
    skin: choiceSetting(settings, 'skin', { label: words.skin }, [['rules', words.asRules], ...skins]),
    effects: choiceSetting(settings, 'effects', words.effects, [
      ['calm', words.liveliness.calm],
      ['normal', words.liveliness.normal],
      ['lively', words.liveliness.lively],
    ]),

    ghostOpacity: percentSetting(settings, 'ghostOpacity', [10, 100], language),
    gridOpacity: percentSetting(settings, 'gridOpacity', [0, 100], language),
    patterns: toggleSetting(settings, 'patterns', words.patterns),
    safeColours: toggleSetting(settings, 'safeColours', words.safeColours),
    highContrast: toggleSetting(settings, 'highContrast', words.highContrast),
    reducedMotion: choiceSetting(settings, 'reducedMotion', words.reducedMotion, [
      [false, words.auto],
      [true, words.on],
      ['never', words.off],
    ]),
    announce: toggleSetting(settings, 'announce', words.announce),

    effectsVolume: percentSetting(settings, 'effectsVolume', [0, 100], language),
    musicVolume: percentSetting(settings, 'musicVolume', [0, 100], language),
    music: choiceSetting(settings, 'music', music, [
      ['inkstone', tunes.inkstone],
      ['lanterns', tunes.lanterns],
      ['rapids', tunes.rapids],
      ['korobeiniki', tunes.korobeiniki],
    ]),
    muted: toggleSetting(settings, 'muted', deviceWords[language].muted),

    deadZone: percentSetting(settings, 'deadZone', [25, 90], language),
    leftHanded: toggleSetting(settings, 'leftHanded', { label: touch.leftHanded, help: touch.leftHandedHelp }),
    vibration: toggleSetting(settings, 'vibration', { label: touch.vibration }),
  } satisfies Record<string, SettingRow>;
}

export type SettingRows = ReturnType<typeof settingRows>;

/** The plain rows of each section of the page's form, in order. */
export const SETTING_SECTIONS = {
  handling: ['das', 'arr', 'dasCut', 'softDrop', 'dropGuard', 'handlingUnit', 'ghost'],
  look: ['theme', 'effects', 'ghostOpacity', 'gridOpacity'],
  access: ['patterns', 'safeColours', 'highContrast', 'reducedMotion', 'announce', 'noGravity'],
} satisfies Record<string, (keyof SettingRows)[]>;

/** A row's value in words. */
export function settingText(row: SettingRow, language: Language): string {
  if (row.kind === 'toggle') return settingsWords[language][row.value ? 'on' : 'off'];
  return row.kind === 'range' ? row.text : (row.options.find(([option]) => option === row.value)?.[1] ?? '');
}

/** The change that one press of left (-1) or right (1) makes. A choice goes round, and a range stops at its ends. */
export function steppedSetting(row: SettingRow, by: number): Partial<Settings> {
  if (row.kind === 'toggle') return row.set(!row.value);
  if (row.kind === 'range') return row.set(Math.max(row.min, Math.min(row.max, row.value + by * row.keyStep)));
  const at = row.options.findIndex(([option]) => option === row.value);
  return row.set(row.options[(at + by + row.options.length) % row.options.length][0]);
}
