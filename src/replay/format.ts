import * as v from 'valibot';
import { parseBoard } from '../engine/board.ts';
import { startLevels } from '../engine/levels.ts';
import { PIECES } from '../engine/piece.ts';
import { MAX_SEED } from '../engine/random.ts';
import type { Result } from '../engine/result.ts';
import { ENDINGS, type Position } from '../engine/state.ts';
import { DIG_ROWS, dailySeed, type Mode, SPRINT_LINES } from '../modes/mode.ts';
import type { Setup } from '../modes/setup.ts';
import { canonicalJson } from '../rules/built-in.ts';
import { HandlingSchema } from '../rules/handling.ts';
import { parseRules } from '../rules/schema.ts';
import { checkFormat, validate, wholeNumber } from '../rules/validate.ts';
import { within } from '../words/problem.ts';
import { replayProblem } from '../words/problems/replay.ts';
import { makeInputs, parseInputs } from './inputs.ts';
import { LONGEST_GAME_MS, REPLAY_LIMITS } from './limits.ts';
import type { Replay } from './replay.ts';

export const REPLAY_FORMAT = 'fangkuai-replay';
const VERSION = 1;
const LONGEST_COUNTDOWN_MS = 10_000;

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const piece = v.picklist(PIECES);

const ModeSchema: v.GenericSchema<Mode> = v.variant('kind', [
  v.strictObject({ kind: v.literal('marathon'), endless: v.boolean() }),
  v.strictObject({ kind: v.literal('sprint'), lines: v.picklist(SPRINT_LINES) }),
  v.strictObject({ kind: v.literal('daily'), date: v.pipe(v.string(), v.isoDate()) }),
  v.strictObject({ kind: v.literal('dig'), rows: v.picklist(DIG_ROWS) }),
  v.strictObject({ kind: v.picklist(['ultra', 'practice', 'versus']) }),
]);

const PositionSchema: v.GenericSchema<Position> = v.strictObject({
  board: v.array(v.string()),
  queue: v.array(piece),
  hold: v.nullable(piece),
  afterQueue: v.picklist(['random', 'end']),
});

const SetupSchema = v.strictObject({
  mode: ModeSchema,
  seed: wholeNumber(0, MAX_SEED),
  seedChosen: v.boolean(),
  assisted: v.boolean(),
  startLevel: count,
  handling: HandlingSchema,
  gravity: v.boolean(),
  countdown: wholeNumber(0, LONGEST_COUNTDOWN_MS),
  position: v.nullable(PositionSchema),
  rules: v.unknown(),
});

export const ResultSchema: v.GenericSchema<Result> = v.strictObject({
  ending: v.nullable(v.picklist(ENDINGS)),
  time: wholeNumber(-LONGEST_COUNTDOWN_MS, Number.MAX_SAFE_INTEGER),
  score: count,
  lines: count,
  level: count,
  pieces: count,
  grade: v.nullable(v.string()),
});

const ReplaySchema = v.object({ result: ResultSchema, setup: v.unknown(), inputs: v.string() });

export interface ReplayJson extends Omit<Replay, 'inputs'> {
  readonly format: typeof REPLAY_FORMAT;
  readonly version: number;
  readonly inputs: string;
}

export function parseSetup(json: unknown): Setup {
  const stated = validate(SetupSchema, json);
  const { mode, seed, startLevel, position } = stated;
  const rules = within('rules', () => parseRules(stated.rules));
  const { min, max } = startLevels(rules.levels);
  within('startLevel', () => validate(wholeNumber(min, max), startLevel));
  if (position) within('position.board', () => parseBoard(rules.field, position.board));
  if (mode.kind === 'daily' && seed !== dailySeed(mode.date)) {
    throw replayProblem.wrongDailySeed(mode.date, dailySeed(mode.date)).at('seed');
  }
  return { ...stated, rules };
}

/** Checks the form and the limits. Whether the result is true is for `verify` to say. */
export function parseReplay(json: unknown): Replay {
  checkFormat(json, REPLAY_FORMAT, VERSION);
  const stated = validate(ReplaySchema, json);
  if (stated.result.time > LONGEST_GAME_MS) throw replayProblem.tooLong(REPLAY_LIMITS.hours);
  const setup = within('setup', () => parseSetup(stated.setup));
  const inputs = within('inputs', () => parseInputs(stated.inputs, 0 - setup.countdown));
  return { setup, inputs, result: stated.result };
}

/** The setup's keys are sorted, so that a game gives the same file wherever it has been. */
export function makeReplay({ setup, inputs, result }: Replay): ReplayJson {
  return {
    format: REPLAY_FORMAT,
    version: VERSION,
    result,
    setup: JSON.parse(canonicalJson(setup)),
    inputs: makeInputs(inputs, 0 - setup.countdown),
  };
}

/** A replay file's text. */
export function replayText(replay: Replay): string {
  return `${JSON.stringify(makeReplay(replay))}\n`;
}
