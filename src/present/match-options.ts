import type { Rules } from '../engine/rules.ts';
import { gameWords } from '../i18n/game.ts';
import type { Language } from '../i18n/language.ts';
import { roomWords } from '../i18n/room.ts';
import { versusWords } from '../i18n/versus.ts';
import { MOST_ROUNDS_TO_WIN } from '../modes/opponent.ts';
import { HANDICAP_RANGES, type Handicap, NO_HANDICAP } from '../modes/setup.ts';
import { BATTLE_PRESETS } from '../modes/versus.ts';
import { MOST_SEATS, MOST_TEAMS, ROOM_MODES, type RoomOptions } from '../net/options.ts';
import { fingerprint } from '../rules/fingerprint.ts';
import { rulesTitle } from './figures.ts';

// The choices before a match, in a room or on one device, as data. Each front end only draws them.

const SEAT_COUNTS = [2, 3, 4, 6, 8, 12, 20, 40, 60, MOST_SEATS];
const SEND_PERCENTS = [0, 25, 50, 75, 100, 150, 200, 300, 400];

/** One choice. Each option has the whole of what would hold if it were picked. */
export interface OptionRow<Whole> {
  readonly label: string;
  readonly options: readonly (readonly [whole: Whole, text: string])[];
  /** The index of the option that holds now. */
  readonly chosen: number;
}

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** The value that holds now is always on offer. */
export function optionRow<Whole, Key extends keyof Whole>(
  whole: Whole,
  key: Key,
  label: string,
  offered: readonly Whole[Key][],
  textOf: (value: Whole[Key]) => string = String,
): OptionRow<Whole> {
  const values = offered.includes(whole[key]) ? offered : [whole[key], ...offered];
  const options = values.map((value) => [{ ...whole, [key]: value }, textOf(value)] as const);
  return { label, options, chosen: values.indexOf(whole[key]) };
}

export function modeTitle(mode: RoomOptions['mode'], language: Language): string {
  return mode === 'versus' ? roomWords[language].battle : roomWords[language].race(gameWords[language].modes[mode]);
}

/** How many teams will play. A race has none. */
export function teamCount({ mode, teams }: Pick<RoomOptions, 'mode' | 'teams'>): number {
  return mode === 'versus' ? teams : 0;
}

/** The options in one line. */
export function optionsSummary(options: RoomOptions, language: Language): string {
  return [
    modeTitle(options.mode, language),
    ...(options.mode === 'versus' && options.preset !== 'standard'
      ? [versusWords[language].presets[options.preset].title]
      : []),
    rulesTitle(options.rules.name, gameWords[language]),
    versusWords[language].firstTo(options.firstTo),
    ...(teamCount(options) > 0 ? [roomWords[language].teams(options.teams)] : []),
  ].join(' · ');
}

/** The rows of a room's form, in order. A race has no preset and no teams. */
export function optionRows(
  options: RoomOptions,
  offered: readonly Rules[],
  language: Language,
): (OptionRow<RoomOptions> & { readonly name: keyof RoomOptions })[] {
  const words = roomWords[language];
  const row = <Name extends keyof RoomOptions>(
    name: Name,
    offered: readonly RoomOptions[Name][],
    textOf?: (value: RoomOptions[Name]) => string,
  ) => ({ name, ...optionRow(options, name, words.options[name], offered, textOf) });
  // A room's rules come back from the host as a copy.
  const isInForce = (rules: Rules): boolean =>
    rules.name === options.rules.name && fingerprint(rules) === fingerprint(options.rules);
  const ruleSets = offered.map((rules) => (isInForce(rules) ? options.rules : rules));
  const teams = row('teams', [0, ...range(2, MOST_TEAMS)], (count) => (count > 0 ? words.teams(count) : words.noTeams));
  const preset = row('preset', BATTLE_PRESETS, (each) => versusWords[language].presets[each].title);
  return [
    row('mode', ROOM_MODES, (mode) => modeTitle(mode, language)),
    row('rules', ruleSets, ({ name }) => rulesTitle(name, gameWords[language])),
    row('firstTo', range(1, MOST_ROUNDS_TO_WIN)),
    ...(options.mode === 'versus' ? [preset, teams] : []),
    row('seats', SEAT_COUNTS),
    row('isListed', [true, false], (isListed) => (isListed ? words.listed : words.unlisted)),
  ];
}

export function handicapRows(handicap: Handicap | null, language: Language): OptionRow<Handicap>[] {
  const { send, garbage } = roomWords[language].options;
  const whole = handicap ?? NO_HANDICAP;
  return [
    optionRow(whole, 'send', send, SEND_PERCENTS, (percent) => `${percent}%`),
    optionRow(whole, 'garbage', garbage, range(...HANDICAP_RANGES.garbage)),
  ];
}

/** Nothing for a seat with no handicap. */
export function handicapText(handicap: Handicap | null | undefined, language: Language): string {
  const words = roomWords[language];
  const { send, garbage } = handicap ?? NO_HANDICAP;
  return [send !== NO_HANDICAP.send && words.sends(send), garbage > 0 && words.startsWith(garbage)]
    .filter(Boolean)
    .join(' · ');
}
