import type { Handling } from '../../engine/action.ts';
import { isPuzzle, type RunResult, withRun, withWaiting } from '../../records/puzzles.ts';
import { THEMES } from '../../scenario/themes.ts';
import { randomSeed } from '../selection.ts';
import { type ProgressKeeper, RETURNS_AFTER } from './progress.ts';
import { type PuzzleFinder, PuzzleQueue } from './series.ts';
import { PuzzleTry } from './try.ts';

const RUN_MS = 180_000;
const MISS_MS = 10_000;
/** Every run climbs alike, whatever the player's rating, and takes the themes in turn. */
const RATINGS = { first: 450, step: 70 } as const;
/** A run climbs past any player. A miss further above their rating than this is not worth coming back to. */
const WITHIN_REACH = 400;

/** Three minutes of ever harder puzzles. Each `now` is real milliseconds from any origin. */
export class PuzzleRun {
  /** The puzzle in play or, while the next is on its way, the last. `null` before the start. */
  current: PuzzleTry | null = null;
  result: RunResult = { date: 0, solved: 0, missed: 0 };
  readonly #keeper: ProgressKeeper;
  readonly #handling: Handling;
  readonly #queue: PuzzleQueue;
  #leftMs = RUN_MS;
  /** When the puzzle in play appeared. Waiting for one costs no time. */
  #since: number | null = null;

  constructor(keeper: ProgressKeeper, find: PuzzleFinder, handling: Handling) {
    this.#keeper = keeper;
    this.#handling = handling;
    let ordered = 0;
    this.#queue = new PuzzleQueue(() => {
      const index = ordered++;
      const rating = RATINGS.first + RATINGS.step * index;
      return find({ seed: randomSeed(), rating, theme: THEMES[index % THEMES.length] });
    });
  }

  leftMs(now: number): number {
    return Math.max(0, this.#leftMs - (now - (this.#since ?? now)));
  }

  /** Shows the first puzzle, or the next. `clock` gives `now`. */
  async advance(clock: () => number): Promise<void> {
    const task = await this.#queue.take();
    this.current = new PuzzleTry({ series: 'run', task, isRated: false, played: [] }, this.#handling, null);
    this.result = { ...this.result, date: this.result.date || Date.now() };
    this.#since = clock();
  }

  /** Counts the puzzle in play if it has just ended in time, and says so. A run is stored as it goes. */
  count(now: number): boolean {
    const { current } = this;
    current?.sync();
    if (!current?.result || this.#since === null || this.leftMs(now) === 0) return false;
    const { isSolved } = current.result;
    const { date, solved, missed } = this.result;
    this.result = { date, solved: solved + Number(isSolved), missed: missed + Number(!isSolved) };
    this.#leftMs = this.leftMs(now) - (isSolved ? 0 : MISS_MS);
    this.#since = null;
    this.#keeper.update((before) => {
      const { task } = current.open;
      const comesBack = !isSolved && isPuzzle(task) && task.rating <= before.rating + WITHIN_REACH;
      const progress = comesBack ? withWaiting(before, task, RETURNS_AFTER) : before;
      return this.result.solved > 0 ? withRun(progress, this.result) : progress;
    });
    return true;
  }
}
