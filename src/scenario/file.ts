import * as v from 'valibot';
import { refuseOtherKinds } from '../data/kind.ts';
import { validate } from '../data/validate.ts';
import { tidyRow } from '../engine/board.ts';
import { canonicalJson } from '../engine/hash.ts';
import { LETTERS, lettersIn, type Piece } from '../engine/piece.ts';
import { quote, within } from '../i18n/problem.ts';
import { scenarioProblem } from '../i18n/problems/scenario.ts';
import { GoalSchema, MeterSchema } from './goal-schema.ts';
import { parseMoves } from './moves.ts';
import type { Judged, Scenario } from './run.ts';
import { THEMES } from './themes.ts';

export const SCENARIO_LIMITS = { megabytes: 10, queue: 100_000, moves: 5_000_000 } as const;

/** One scenario of a file. */
export interface ScenarioEntry extends Scenario {
  /** How messages name it: `#3 "T-spin double"`. Empty for a file's only, unnamed scenario. */
  readonly place: string;
  /** A rule set's name, a rule file's path, or a rule file's contents. */
  readonly rules: string | object;
  readonly expect: Partial<Judged> | null;
}

/** The length is checked first, or a huge list of faults would take seconds to refuse. */
function shortList<Item extends v.GenericSchema>(item: Item): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  return v.pipe(v.array(v.unknown()), v.maxLength(1000), v.array(item));
}

// What is expected may be typed as loosely as what is given.
const tidy = (text: string): string => text.normalize('NFKC').trim().toUpperCase();
const piece = v.pipe(v.string(), v.transform(tidy), v.picklist(LETTERS));
const rows = v.pipe(
  shortList(v.string()),
  v.transform((lines) => lines.map(tidyRow).filter(Boolean)),
);

const expectation = v.strictObject({
  board: rows,
  active: v.nullable(v.strictObject({ piece, cells: shortList(v.strictTuple([v.number(), v.number()])) })),
  hold: v.nullable(piece),
  score: v.number(),
  lines: v.number(),
  level: v.number(),
  pieces: v.number(),
  over: v.boolean(),
  solved: v.boolean(),
});

const entry = v.strictObject({
  name: v.nullish(v.string()),
  rules: v.union([v.string(), v.looseObject({})]),
  board: v.nullish(shortList(v.string())),
  queue: v.string(),
  moves: v.string(),
  meter: v.nullish(MeterSchema),
  goal: v.nullish(GoalSchema),
  // A puzzle's labels, which change nothing in play.
  theme: v.nullish(v.picklist(THEMES)),
  rating: v.nullish(v.number()),
  expect: v.nullish(v.partial(expectation)),
});

/** Reads one scenario or an array of them. */
export function parseScenarios(data: unknown): ScenarioEntry[] {
  refuseOtherKinds(data, 'scenario');
  const list: unknown[] = Array.isArray(data) ? data : [data];
  if (list.length === 0) throw scenarioProblem.noScenarios();
  let moveCount = 0;
  return list.map((item, index) => {
    const name = v.is(v.object({ name: v.string() }), item) ? quote(item.name) : '';
    const place = `${list === data ? `#${index + 1}` : ''} ${name}`.trim();
    return within(place, () => {
      const { rules, board, meter, goal, expect, ...typed } = validate(entry, item);
      const queue = within('queue', () => readLetters(typed.queue));
      const moves = within('moves', () => parseMoves(typed.moves));
      for (const { times } of moves) moveCount += times;
      if (moveCount > SCENARIO_LIMITS.moves) throw scenarioProblem.tooManyMoves(SCENARIO_LIMITS.moves).at('moves');
      return { place, rules, board, queue, moves, meter, goal, expect: expect ?? null };
    });
  });
}

/** Whether the rule set has these pieces is checked when the scenario runs. */
function readLetters(text: string): Piece[] {
  const queue = lettersIn(text.toUpperCase());
  if (queue.length === 0) throw scenarioProblem.emptyQueue();
  if (queue.length > SCENARIO_LIMITS.queue) throw scenarioProblem.queueTooLong(queue.length, SCENARIO_LIMITS.queue);
  return queue;
}

/** The expected parts that came out otherwise. */
export function mismatches(outcome: Judged, expect: Partial<Judged>): (keyof Judged)[] {
  const keys = Object.keys(expect) as (keyof Judged)[];
  return keys.filter((key) => canonicalJson(outcome[key]) !== canonicalJson(expect[key]));
}
