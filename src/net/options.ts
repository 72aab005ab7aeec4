import * as v from 'valibot';
import { validate, wholeNumber } from '../data/validate.ts';
import type { Rules } from '../engine/rules.ts';
import { within } from '../i18n/problem.ts';
import { MOST_ROUNDS_TO_WIN } from '../modes/opponent.ts';
import { BATTLE_PRESETS, type BattlePreset } from '../modes/versus.ts';
import { REPLAY_LIMITS } from '../replay/limits.ts';
import { parseRules } from '../rules/schema.ts';
import { modern } from '../rules/sets/modern.ts';

/** `versus` is a battle, and the others are races. */
export const ROOM_MODES = ['versus', 'sprint', 'sprint-20', 'ultra', 'dig', 'timed-marathon'] as const;
export const MOST_SEATS = REPLAY_LIMITS.seats;
export const MOST_TEAMS = 4;

/** What a room's owner chooses. */
export interface RoomOptions {
  readonly rules: Rules;
  readonly mode: (typeof ROOM_MODES)[number];
  /** A race has no use for it. */
  readonly preset: BattlePreset;
  readonly firstTo: number;
  /** How many teams a battle has, or 0 for everyone alone. */
  readonly teams: number;
  readonly seats: number;
  /** Whether the room list shows it. A private room is found only by its code. */
  readonly isListed: boolean;
}

export const DEFAULT_OPTIONS: RoomOptions = {
  rules: modern,
  mode: 'versus',
  preset: 'standard',
  firstTo: 2,
  teams: 0,
  seats: MOST_SEATS,
  isListed: true,
};

const OptionsSchema = v.strictObject({
  rules: v.unknown(),
  mode: v.picklist(ROOM_MODES),
  // A stored tournament may have none.
  preset: v.optional(v.picklist(BATTLE_PRESETS), 'standard'),
  firstTo: wholeNumber(1, MOST_ROUNDS_TO_WIN),
  teams: v.pipe(wholeNumber(0, MOST_TEAMS), v.notValue(1)),
  seats: wholeNumber(2, MOST_SEATS),
  isListed: v.boolean(),
});

export function parseOptions(json: unknown): RoomOptions {
  const stated = validate(OptionsSchema, json);
  return { ...stated, rules: within('rules', () => parseRules(stated.rules)) };
}
