import * as v from 'valibot';
import type { Slip } from '../coach/exercises/position.ts';
import { defineFormat, type Store } from '../data/format.ts';
import { validate, wholeNumber } from '../data/validate.ts';
import { within } from '../i18n/problem.ts';
import { readSlip, SlipSchema } from './slips.ts';

const RECENT_TRIES = 10;
const FUMENS_KEPT = 30;

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);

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

const TrainingSchema = v.object({
  /** The one last tried comes last. Ids that this version does not know are kept. */
  results: v.array(ResultsSchema),
  /** What reviews filed under version 1, for no player. Whoever next opens the puzzles takes them. */
  slips: v.array(SlipSchema),
});

export type Try = Readonly<v.InferOutput<typeof TrySchema>>;
export type Results = Readonly<v.InferOutput<typeof ResultsSchema>>;

/** How the player has done at each opener and fumen. */
export interface Training {
  readonly results: readonly Results[];
  readonly slips: readonly Slip[];
}

export const trainingStore: Store<Training> = {
  key: 'training',
  empty: { results: [], slips: [] },
  merge: mergedTraining,
  ...defineFormat({
    name: 'fangkuai-training',
    version: 2,
    migrations: { 1: withMirrorsJoined },
    schema: TrainingSchema,
    read: (training): Training => ({
      ...training,
      slips: training.slips.map((slip, index) => within(`slips[${index}]`, () => readSlip(slip))),
    }),
    write: (training) => training,
  }),
};

/** Version 1 kept an opener's mirror apart, and had a daily set of its own. */
function withMirrorsJoined(old: Record<string, unknown>): object {
  const { results, slips } = validate(v.object({ results: v.array(ResultsSchema), slips: v.unknown() }), old);
  const joined = results.reduce((training, theirs) => {
    const ours = resultsOf(training, theirs.id.replace(/^(opener\/.*)-mirror$/, '$1'));
    const [tries, successes] = [ours.tries + theirs.tries, ours.successes + theirs.successes];
    return withResults(training, { ...mergedResults(ours, theirs), tries, successes });
  }, trainingStore.empty);
  return { results: joined.results, slips };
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

/** Totals are not summed, so merging twice changes nothing. */
function mergedResults(ours: Results, theirs: Results): Results {
  const byDate = new Map([...ours.recent, ...theirs.recent].map((made) => [made.date, made]));
  const recent = [...byDate.values()].sort((a, b) => a.date - b.date).slice(-RECENT_TRIES);
  return {
    ...theirs,
    ...ours,
    tries: Math.max(ours.tries, theirs.tries, recent.length),
    successes: Math.max(ours.successes, theirs.successes, recent.filter(({ ms }) => ms !== null).length),
    bestMs: least(ours.bestMs, theirs.bestMs),
    recent,
  };
}

/** What is here, with what an export adds. */
export function mergedTraining(here: Training, arriving: Training): Training {
  const { results } = arriving.results.reduce(
    (training, theirs) => withResults(training, mergedResults(resultsOf(training, theirs.id), theirs)),
    here,
  );
  return { results, slips: [...new Map([...here.slips, ...arriving.slips].map((slip) => [slip.id, slip])).values()] };
}
