import type { Puzzle } from '../../puzzles/puzzle.ts';
import { isPuzzle, type OpenTask, type PuzzleProgress, withWaiting } from '../../records/puzzles.ts';

// What opening and finishing a task do to a player's progress.

export const TRAINING = 'training';
/** A missed task comes back after so many others. */
export const RETURNS_AFTER = 5;
/** Of so many tasks in a row, one may be a task that was waiting. */
const WAITING_EVERY = 3;
/** The most that one result moves a rating. It shrinks as the rating settles. */
const STAKE = { first: 200, step: 12, least: 32 } as const;
const LOWEST_RATING = 100;
/** The training's, today's and yesterday's. */
const MOST_OPEN = 3;

/** One player's progress, wherever it is stored. */
export interface ProgressKeeper {
  /** Changes it as it now stands in storage, and returns the result. */
  update(change: (progress: PuzzleProgress) => PuzzleProgress): PuzzleProgress;
}

export function openIn({ open }: PuzzleProgress, wanted: string): OpenTask | undefined {
  return open.find(({ series }) => series === wanted);
}

/** Sets the open task of its series. */
export function withOpen(progress: PuzzleProgress, opened: OpenTask): PuzzleProgress {
  const open = [...progress.open.filter(({ series }) => series !== opened.series), opened];
  // By their names the days come first, oldest first.
  return { ...progress, open: open.sort((a, b) => (a.series < b.series ? -1 : 1)).slice(-MOST_OPEN) };
}

/** Opens a task that was waiting, if it is the turn of one. The player may have seen its answer, so it is not rated. */
export function withDueOpened(progress: PuzzleProgress): PuzzleProgress {
  const { finished, waiting } = progress;
  const ready = waiting.filter(({ due }) => due <= finished);
  // Mistakes and missed puzzles take turns, so that a backlog of one kind does not hold up the other.
  const isMistakesTurn = finished % (2 * WAITING_EVERY) === 0;
  const next = ready.find(({ task }) => isPuzzle(task) !== isMistakesTurn) ?? ready.at(0);
  if (!next || finished % WAITING_EVERY !== 0 || openIn(progress, TRAINING)) return progress;
  const rest = { ...progress, waiting: waiting.filter((other) => other !== next) };
  return withOpen(rest, { series: TRAINING, task: next.task, isRated: false, played: [] });
}

/** Elo's rule, with the puzzle as the opponent. */
function ratingAfter({ rating, rated }: PuzzleProgress, puzzle: Puzzle, isSolved: boolean): number {
  const expected = 1 / (1 + 10 ** ((puzzle.rating - rating) / 400));
  const stake = Math.max(STAKE.least, STAKE.first - STAKE.step * rated);
  return Math.max(LOWEST_RATING, rating + Math.round(stake * (Number(isSolved) - expected)));
}

export function withResult(
  before: PuzzleProgress,
  { series, task, isRated }: OpenTask,
  isSolved: boolean,
): PuzzleProgress {
  const progress = {
    ...before,
    open: before.open.filter((other) => other.series !== series),
    ...(series === TRAINING
      ? { finished: before.finished + 1 }
      : { days: { ...before.days, [series]: [...(before.days[series] ?? []), isSolved] } }),
    ...(isRated && isPuzzle(task) && { rating: ratingAfter(before, task, isSolved), rated: before.rated + 1 }),
  };
  return isSolved ? progress : withWaiting(progress, task, RETURNS_AFTER);
}
