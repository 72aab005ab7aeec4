import * as v from 'valibot';
import type { Slip } from '../coach/exercises/position.ts';
import { defineFormat, type Store } from '../data/format.ts';
import { orReport } from '../data/salvage.ts';
import { wholeNumber } from '../data/validate.ts';
import type { InputError } from '../i18n/problem.ts';
import type { Placement } from '../movegen/placements.ts';
import { type Puzzle, startQuestion } from '../puzzles/puzzle.ts';
import { checkPieces } from '../rules/position.ts';
import { modern } from '../rules/sets/modern.ts';
import { GoalSchema, MeterSchema } from '../scenario/goal-schema.ts';
import { PlayerIdSchema } from './players.ts';
import { PlacementSchema, readSlip, SlipSchema } from './slips.ts';
import { TOP } from './standing.ts';

const WAITING_KEPT = 60;
const FILED_KEPT = 300;

/** A generated puzzle, or a mistake from one of the player's games. */
export type Task = Puzzle | Slip;

/** A task that has been shown and has no result yet. It stays, with its pieces so far, until it has one. */
export interface OpenTask {
  /** `training`, or the UTC date of a day's puzzles. */
  readonly series: string;
  readonly task: Task;
  readonly isRated: boolean;
  readonly played: readonly Placement[];
}

export interface RunResult {
  /** When it began. */
  readonly date: number;
  readonly solved: number;
  readonly missed: number;
}

/** One player's. */
export interface PuzzleProgress {
  readonly rating: number;
  /** How many tasks of the training have had a result, and how many of those were rated. */
  readonly finished: number;
  readonly rated: number;
  readonly open: readonly OpenTask[];
  /** Each comes up once `finished` has reached its `due`. */
  readonly waiting: readonly { readonly task: Task; readonly due: number }[];
  /** The ids of the latest mistakes that were filed, so that a second review does not file them again. */
  readonly filed: readonly string[];
  /** By UTC date, whether each of the day's puzzles so far was solved. */
  readonly days: Readonly<Record<string, readonly boolean[]>>;
  /** Best first. */
  readonly runs: readonly RunResult[];
}

/** By player's id. */
export type PuzzleRecords = Readonly<Record<string, PuzzleProgress>>;

// biome-ignore format: a table
const FRESH: PuzzleProgress = { rating: 800, finished: 0, rated: 0, open: [], waiting: [], filed: [], days: {}, runs: [] };

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const TaskSchema = v.union([
  v.object({
    id: v.string(),
    rating: count,
    board: v.array(v.string()),
    queue: v.string(),
    meter: MeterSchema,
    goal: GoalSchema,
    answer: v.array(PlacementSchema),
  }),
  SlipSchema,
]);
const ProgressSchema = v.object({
  rating: count,
  finished: count,
  rated: count,
  open: v.array(
    v.object({ series: v.string(), task: TaskSchema, isRated: v.boolean(), played: v.array(PlacementSchema) }),
  ),
  waiting: v.array(v.object({ task: TaskSchema, due: count })),
  filed: v.array(v.string()),
  days: v.record(v.pipe(v.string(), v.isoDate()), v.array(v.boolean())),
  runs: v.array(v.object({ date: wholeNumber(0, Date.UTC(9999, 0)), solved: count, missed: count })),
});

export const puzzlesStore: Store<PuzzleRecords> = {
  key: 'puzzles',
  empty: {},
  merge: (here, imported) =>
    Object.entries(imported).reduce(
      (all, [player, theirs]) => withProgress(all, player, (ours) => merged(ours, theirs)),
      here,
    ),
  ...defineFormat({
    name: 'fangkuai-puzzles',
    version: 1,
    schema: v.object({ players: v.record(PlayerIdSchema, ProgressSchema) }),
    read: ({ players }, report): PuzzleRecords =>
      Object.fromEntries(Object.entries(players).map(([id, progress]) => [id, readProgress(progress, report)])),
    write: (players) => ({ players }),
  }),
};

type StoredTask = v.InferOutput<typeof TaskSchema>;

function readTask(stored: StoredTask, played: readonly Placement[] = []): Task {
  const task = 'goal' in stored ? stored : readSlip(stored);
  const [rules, placements] = isPuzzle(task) ? [modern, [...task.answer, ...played]] : [task.rules, played];
  if (isPuzzle(task)) startQuestion(task);
  checkPieces(
    rules,
    placements.map(({ piece }) => piece),
  );
  return task;
}

/** A position that cannot be played costs only itself. */
function readProgress(
  stored: v.InferOutput<typeof ProgressSchema>,
  report: (fault: InputError) => void,
): PuzzleProgress {
  const playable = <Item extends { task: StoredTask; played?: Placement[] }>(
    items: Item[],
  ): (Item & { task: Task })[] =>
    items.flatMap((item) =>
      orReport(() => [{ ...item, task: readTask(item.task, item.played) } as Item & { task: Task }], [], report),
    );
  return { ...stored, open: playable(stored.open), waiting: playable(stored.waiting) };
}

export function isPuzzle(task: Task): task is Puzzle {
  return 'goal' in task;
}

export function progressOf(all: PuzzleRecords, player: string): PuzzleProgress {
  return all[player] ?? FRESH;
}

export function withProgress(
  all: PuzzleRecords,
  player: string,
  change: (progress: PuzzleProgress) => PuzzleProgress,
): PuzzleRecords {
  const changed = change(progressOf(all, player));
  return changed === progressOf(all, player) ? all : { ...all, [player]: changed };
}

/** Has a task come up after so many others. The one that has waited longest makes room. */
export function withWaiting(progress: PuzzleProgress, task: Task, after: number): PuzzleProgress {
  const others = progress.waiting.filter((other) => other.task.id !== task.id);
  return { ...progress, waiting: [...others, { task, due: progress.finished + after }].slice(-WAITING_KEPT) };
}

/** Files a review's mistakes, each only once. */
export function withSlips(progress: PuzzleProgress, slips: readonly Slip[]): PuzzleProgress {
  return slips.reduce((now, slip) => {
    if (now.filed.includes(slip.id)) return now;
    return { ...withWaiting(now, slip, 0), filed: [...now.filed, slip.id].slice(-FILED_KEPT) };
  }, progress);
}

/** More puzzles solved rank higher, and then fewer missed. Of equal runs the earlier is listed first. */
export function compareRuns(a: RunResult, b: RunResult): number {
  return b.solved - a.solved || a.missed - b.missed || a.date - b.date;
}

/** Adds a run, or brings it up to date. */
export function withRun(progress: PuzzleProgress, run: RunResult): PuzzleProgress {
  const others = progress.runs.filter(({ date }) => date !== run.date);
  return { ...progress, runs: [...others, run].sort(compareRuns).slice(0, TOP) };
}

/** The copy that has come further decides the rating, so an old export cannot undo a miss. The other adds what it lacks. */
function merged(here: PuzzleProgress, imported: PuzzleProgress): PuzzleProgress {
  const [ahead, behind] = here === FRESH || imported.finished > here.finished ? [imported, here] : [here, imported];
  const known = [...ahead.open, ...ahead.waiting].map(({ task }) => task.id);
  const days = { ...ahead.days };
  for (const [day, results] of Object.entries(behind.days)) {
    if (results.length > (days[day]?.length ?? 0)) days[day] = results;
  }
  return behind.runs
    .filter(({ date }) => ahead.runs.every((run) => run.date !== date))
    .reduce(withRun, {
      ...ahead,
      // A day that the other copy has taken further has no puzzle open.
      open: ahead.open.filter(({ series }) => days[series] === ahead.days[series]),
      waiting: [...behind.waiting.filter(({ task }) => !known.includes(task.id)), ...ahead.waiting].slice(
        -WAITING_KEPT,
      ),
      filed: [...new Set([...behind.filed, ...ahead.filed])].slice(-FILED_KEPT),
      days,
    });
}
