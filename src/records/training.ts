import * as v from 'valibot';
import type { Slip } from '../coach/exercises/position.ts';
import { defineFormat, type Store } from '../data/format.ts';
import { wholeNumber } from '../data/validate.ts';
import { canonicalJson, digest } from '../engine/hash.ts';
import { LETTERS } from '../engine/piece.ts';
import { within } from '../i18n/problem.ts';
import { checkPieces, checkPosition } from '../rules/position.ts';
import { parseRules } from '../rules/schema.ts';

const RECENT_TRIES = 10;
const SLIPS_KEPT = 30;
const FUMENS_KEPT = 30;

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const piece = v.picklist(LETTERS);
const placement = v.object({
  piece,
  rotation: wholeNumber(0, 3),
  x: wholeNumber(-99, 99),
  y: wholeNumber(-99, 99),
  spin: v.picklist(['none', 'mini', 'full']),
});

/** `ms` is `null` unless the try succeeded without a hint or an undo. */
const TrySchema = v.object({ date: count, ms: v.nullable(count) });

const ResultsSchema = v.object({
  id: v.string(),
  tries: count,
  successes: count,
  bestMs: v.nullable(count),
  /** Oldest first. */
  recent: v.array(TrySchema),
  /** What the player typed in its queue field. */
  queue: v.optional(v.string()),
});

const SlipSchema = v.object({
  id: v.pipe(v.string(), v.startsWith('position/')),
  rules: v.unknown(),
  position: v.object({
    board: v.array(v.string()),
    queue: v.array(piece),
    hold: v.nullable(piece),
    afterQueue: v.picklist(['random', 'end']),
  }),
  played: placement,
  better: placement,
});

const TrainingSchema = v.object({
  /** The one last tried comes last. Ids that this version does not know are kept. */
  results: v.array(ResultsSchema),
  /** The one last filed comes last. */
  slips: v.array(SlipSchema),
  /** The latest daily set that was begun, and when. */
  daily: v.nullable(v.object({ date: count, ids: v.array(v.string()) })),
});

export type Try = Readonly<v.InferOutput<typeof TrySchema>>;
export type Results = Readonly<v.InferOutput<typeof ResultsSchema>>;

/** How the player has done at each exercise, and the positions that their reviews have filed. */
export interface Training {
  readonly results: readonly Results[];
  readonly slips: readonly Slip[];
  readonly daily: { readonly date: number; readonly ids: readonly string[] } | null;
}

export const trainingStore: Store<Training> = {
  key: 'training',
  empty: { results: [], slips: [], daily: null },
  merge: mergedTraining,
  ...defineFormat({
    name: 'fangkuai-training',
    version: 1,
    schema: TrainingSchema,
    read: (training): Training => ({
      ...training,
      slips: training.slips.map((slip, index) => within(`slips[${index}]`, () => readSlip(slip))),
    }),
    write: (training) => training,
  }),
};

function readSlip(slip: v.InferOutput<typeof SlipSchema>): Slip {
  const rules = parseRules(slip.rules);
  checkPosition(rules, slip.position);
  checkPieces(rules, [slip.played.piece, slip.better.piece]);
  return { ...slip, rules };
}

export function resultsOf({ results }: Training, id: string): Results {
  return results.find((known) => known.id === id) ?? { id, tries: 0, successes: 0, bestMs: null, recent: [] };
}

function withResults(training: Training, changed: Results): Training {
  const all = [...training.results.filter(({ id }) => id !== changed.id), changed];
  const dropped = all.filter(({ id }) => id.startsWith('fumen/')).slice(0, -FUMENS_KEPT);
  return { ...training, results: all.filter((results) => !dropped.includes(results)) };
}

function least(a: number | null, b: number | null): number | null {
  return a === null || b === null ? (a ?? b) : Math.min(a, b);
}

export function withTry(training: Training, id: string, made: Try): Training {
  const before = resultsOf(training, id);
  return withResults(training, {
    ...before,
    tries: before.tries + 1,
    successes: before.successes + (made.ms === null ? 0 : 1),
    bestMs: least(before.bestMs, made.ms),
    recent: [...before.recent, made].slice(-RECENT_TRIES),
  });
}

export function withQueue(training: Training, id: string, queue: string): Training {
  return withResults(training, { ...resultsOf(training, id), queue: queue || undefined });
}

export function withoutExercise(training: Training, gone: string): Training {
  return { ...training, results: training.results.filter(({ id }) => id !== gone) };
}

/** Files positions, each once however often its game is reviewed. The oldest make room, with their results. */
export function withSlips(training: Training, found: readonly Omit<Slip, 'id'>[]): Training {
  const named = found.map((slip) => ({
    ...slip,
    id: `position/${digest(canonicalJson([slip.rules, slip.position]))}`,
  }));
  const slips = [...new Map([...training.slips, ...named].map((slip) => [slip.id, slip])).values()].slice(-SLIPS_KEPT);
  const isKept = ({ id }: Results): boolean => !id.startsWith('position/') || slips.some((slip) => slip.id === id);
  return { ...training, slips, results: training.results.filter(isKept) };
}

/** What is here, with what an export adds. Totals are not summed, so importing twice changes nothing. */
export function mergedTraining(here: Training, arriving: Training): Training {
  const merged = arriving.results.reduce((training, theirs) => {
    const ours = resultsOf(training, theirs.id);
    const byDate = new Map([...ours.recent, ...theirs.recent].map((made) => [made.date, made]));
    const recent = [...byDate.values()].sort((a, b) => a.date - b.date).slice(-RECENT_TRIES);
    return withResults(training, {
      ...theirs,
      ...ours,
      tries: Math.max(ours.tries, theirs.tries, recent.length),
      successes: Math.max(ours.successes, theirs.successes, recent.filter(({ ms }) => ms !== null).length),
      bestMs: least(ours.bestMs, theirs.bestMs),
      recent,
    });
  }, here);
  return withSlips({ ...merged, daily: here.daily ?? arriving.daily }, arriving.slips);
}
