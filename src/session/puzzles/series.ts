import type { PuzzleWish } from '../../puzzles/generate.ts';
import type { Puzzle } from '../../puzzles/puzzle.ts';
import type { OpenTask, PuzzleProgress } from '../../records/puzzles.ts';
import { DAY_MS, dayOf } from '../../records/streak.ts';
import { THEMES } from '../../scenario/themes.ts';
import { randomSeed } from '../selection.ts';
import { openIn, type ProgressKeeper, TRAINING, withDueOpened, withOpen } from './progress.ts';

/** A worker's `findPuzzle`. */
export type PuzzleFinder = (wish: PuzzleWish) => Promise<Puzzle>;

/** Gives the task to play now, which is the same one until it has a result, or `null` after the last. */
export type Series = () => Promise<OpenTask | null>;

const MADE_AHEAD = 2;
export const DAILY_RATINGS = [650, 900, 1150, 1400] as const;

/** Orders puzzles before they are wanted, so that one which takes long to make keeps nobody waiting. */
export class PuzzleQueue {
  readonly #order: () => Promise<Puzzle>;
  readonly #ahead: Promise<Puzzle>[];

  constructor(order: () => Promise<Puzzle>) {
    this.#order = order;
    this.#ahead = Array.from({ length: MADE_AHEAD }, order);
  }

  take(): Promise<Puzzle> {
    const [first] = this.#ahead.splice(0, 1);
    this.#ahead.push(this.#order());
    return first;
  }
}

/** Rated puzzles without end, and among them the tasks that wait. */
export function trainingSeries(keeper: ProgressKeeper, find: PuzzleFinder): Series {
  let rating: number;
  let queue: PuzzleQueue | undefined;
  return async () => {
    const progress = keeper.update(withDueOpened);
    rating = progress.rating;
    queue ??= new PuzzleQueue(() => find({ seed: randomSeed(), rating }));
    const open = openIn(progress, TRAINING);
    if (open) return open;
    const fresh = { series: TRAINING, task: await queue.take(), isRated: true, played: [] };
    // Another tab may have opened one meanwhile.
    const after = keeper.update((now) => (openIn(now, TRAINING) ? now : withOpen(now, fresh)));
    return openIn(after, TRAINING) ?? null;
  };
}

/** A day has one puzzle of each theme, from easy to hard. The themes move up by one place each day. */
export function dailyWishes(day: string): Required<PuzzleWish>[] {
  const number = Date.parse(day) / DAY_MS;
  return DAILY_RATINGS.map((rating, index) => ({
    seed: number * DAILY_RATINGS.length + index,
    rating,
    theme: THEMES[(number + index) % THEMES.length],
  }));
}

/** Everyone has these puzzles and may pass on the answers, so they are not rated. */
export function dailySeries(keeper: ProgressKeeper, find: PuzzleFinder, day: string): Series {
  const puzzles = dailyWishes(day).map((wish) => find(wish));
  const indexIn = ({ days }: PuzzleProgress): number => days[day]?.length ?? 0;
  return async function next(): Promise<OpenTask | null> {
    const progress = keeper.update((now) => now);
    const index = indexIn(progress);
    const open = openIn(progress, day);
    if (open || index >= puzzles.length) return open ?? null;
    const fresh = { series: day, task: await puzzles[index], isRated: false, played: [] };
    keeper.update((now) => (openIn(now, day) || indexIn(now) !== index ? now : withOpen(now, fresh)));
    return next();
  };
}

/** The days on which the player came to the end of the day's puzzles. */
export function finishedPuzzleDays({ days }: PuzzleProgress): string[] {
  return Object.keys(days).filter((day) => days[day].length >= DAILY_RATINGS.length);
}

/** Whether a day's puzzles can be played now. Those that were begun before midnight can be finished the day after. */
export function isDayOpen(progress: PuzzleProgress, day: string, now: number): boolean {
  const isBegun = day in progress.days || openIn(progress, day) !== undefined;
  return day === dayOf(now) || (isBegun && day === dayOf(now - DAY_MS));
}
