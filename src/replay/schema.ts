import * as v from 'valibot';
import { validate, wholeNumber } from '../data/validate.ts';
import { startLevels } from '../engine/levels.ts';
import { LETTERS } from '../engine/piece.ts';
import { MAX_SEED } from '../engine/random.ts';
import { ENDINGS, type Position } from '../engine/state.ts';
import { within } from '../i18n/problem.ts';
import { replayProblem } from '../i18n/problems/replay.ts';
import type { MatchResult } from '../match/result.ts';
import { nameOfMode, seedOf } from '../modes/mode.ts';
import { LEVELS, MOST_ROUNDS_TO_WIN, TUNING_RANGES } from '../modes/opponent.ts';
import { parseMode } from '../modes/parse-mode.ts';
import { HANDICAP_RANGES, type Setup } from '../modes/setup.ts';
import { HandlingSchema } from '../rules/handling.ts';
import { checkPosition } from '../rules/position.ts';
import { parseRules } from '../rules/schema.ts';
import { REPLAY_LIMITS } from './limits.ts';

const LONGEST_COUNTDOWN_MS = 10_000;

export const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const team = wholeNumber(0, REPLAY_LIMITS.seats - 1);
const piece = v.picklist(LETTERS);

/** The length is checked first, or a huge list of faults would take seconds to refuse. */
export function listOf<Item extends v.GenericSchema>(
  item: Item,
  least: number,
  most: number,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  return v.pipe(v.array(v.unknown()), v.minLength(least), v.maxLength(most), v.array(item));
}

const PositionSchema: v.GenericSchema<Position> = v.strictObject({
  board: v.array(v.string()),
  queue: v.array(piece),
  hold: v.nullable(piece),
  afterQueue: v.picklist(['random', 'end']),
});

export const HandicapSchema = v.strictObject({
  send: wholeNumber(...HANDICAP_RANGES.send),
  garbage: wholeNumber(...HANDICAP_RANGES.garbage),
});

export const SeatSchema = v.strictObject({
  team,
  name: v.optional(v.pipe(v.string(), v.maxLength(100))),
  handicap: v.optional(HandicapSchema),
  handling: HandlingSchema,
  bot: v.nullable(v.picklist(LEVELS)),
  tuning: v.optional(
    v.strictObject({
      speed: wholeNumber(...TUNING_RANGES.speed),
      skill: wholeNumber(...TUNING_RANGES.skill),
      adapts: v.boolean(),
    }),
  ),
});

const SetupSchema = v.strictObject({
  mode: v.unknown(),
  seats: listOf(SeatSchema, 1, REPLAY_LIMITS.seats),
  firstTo: wholeNumber(1, MOST_ROUNDS_TO_WIN),
  seed: wholeNumber(0, MAX_SEED),
  seedChosen: v.boolean(),
  assisted: v.boolean(),
  startLevel: count,
  gravity: v.boolean(),
  countdown: wholeNumber(0, LONGEST_COUNTDOWN_MS),
  position: v.nullable(PositionSchema),
  rules: v.unknown(),
});

const bySeat = listOf(count, 1, REPLAY_LIMITS.seats);
const RoundSchema = v.strictObject({
  winner: v.nullable(team),
  time: count,
  places: bySeat,
  pieces: bySeat,
  attack: bySeat,
});

export const ResultSchema: v.GenericSchema<unknown, MatchResult> = v.strictObject({
  ending: v.nullable(v.picklist(ENDINGS)),
  time: wholeNumber(-LONGEST_COUNTDOWN_MS, Number.MAX_SAFE_INTEGER),
  score: count,
  lines: count,
  level: count,
  pieces: count,
  grade: v.nullable(v.string()),
  winner: v.optional(v.nullable(team)),
  rounds: v.optional(listOf(RoundSchema, 0, REPLAY_LIMITS.rounds)),
});

export function parseSetup(json: unknown): Setup {
  const stated = validate(SetupSchema, json);
  const { seed, startLevel, position } = stated;
  const mode = within('mode', () => parseMode(stated.mode));
  const rules = within('rules', () => parseRules(stated.rules));
  const { min, max } = startLevels(rules.levels);
  within('startLevel', () => validate(wholeNumber(min, max), startLevel));
  if (position) within('position', () => checkPosition(rules, position));
  const fixedSeed = seedOf(mode) ?? seed;
  if (seed !== fixedSeed) throw replayProblem.wrongSeed(nameOfMode(mode), fixedSeed).at('seed');
  return { ...stated, mode, rules };
}
