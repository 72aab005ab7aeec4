import type { Device } from '../../coach/device.ts';
import { positionExercise } from '../../coach/exercises/position.ts';
import { puzzleExercise } from '../../coach/exercises/puzzle.ts';
import type { Handling } from '../../engine/action.ts';
import { canonicalJson } from '../../engine/hash.ts';
import type { Placement } from '../../movegen/placements.ts';
import { isPuzzle, type OpenTask, type PuzzleProgress } from '../../records/puzzles.ts';
import { Attempt } from '../attempt.ts';
import { openIn, type ProgressKeeper, withOpen, withResult } from './progress.ts';

export interface PuzzleResult {
  readonly isSolved: boolean;
  /** What it did to the player's rating, if it was rated. */
  readonly change: number | null;
}

/**
 * A task in play. Each piece is stored as it locks, so neither a reload nor a second tab takes one back. Starting again
 * or looking at the answer is a miss. After the result, the player may go on trying for nothing.
 */
export class PuzzleTry {
  readonly open: OpenTask;
  readonly attempt: Attempt;
  result: PuzzleResult | null = null;
  readonly #keeper: ProgressKeeper | null;
  /** Set while the answer is shown, whose keys are for this device. */
  #device: Device | null = null;

  /** With no `keeper`, nothing is stored. */
  constructor(open: OpenTask, handling: Handling, keeper: ProgressKeeper | null) {
    const exercise = isPuzzle(open.task) ? puzzleExercise(open.task) : positionExercise(open.task);
    this.open = open;
    this.attempt = new Attempt(exercise, handling, { position: exercise.deal(), played: open.played });
    this.#keeper = keeper;
  }

  get isShowingAnswer(): boolean {
    return this.#device !== null;
  }

  /** Call after each change to the board, and to the stored progress. */
  sync(): void {
    const { attempt } = this;
    if (this.#device && attempt.standing.kind !== 'solved' && !attempt.step) attempt.hint(this.#device);
    if (this.result) return;
    if (this.#keeper) this.#keeper.update((progress) => this.#record(progress));
    else this.#takeResult();
  }

  /** Outlines the answer a piece at a time, from the start. */
  showAnswer(device: Device): void {
    this.attempt.rewind();
    this.#device = device;
    this.sync();
  }

  /** Plays the outlined piece. */
  playStep(): void {
    const { step, practice } = this.attempt;
    if (step) practice.place(step.placement);
    this.sync();
  }

  retry(): void {
    this.sync();
    this.attempt.rewind();
    this.sync();
  }

  #takeResult(): PuzzleResult | null {
    const taken = this.attempt.takeResult();
    if (taken) this.result = { isSolved: taken.ms !== null, change: null };
    return this.result;
  }

  #record(progress: PuzzleProgress): PuzzleProgress {
    const open = openIn(progress, this.open.series);
    // Another tab has had the result.
    if (open?.task.id !== this.open.task.id) {
      this.#takeResult();
      return progress;
    }
    const played = this.#catchUp(open.played);
    const result = this.#takeResult();
    if (!result) return played.length > open.played.length ? withOpen(progress, { ...open, played }) : progress;
    const after = withResult(progress, open, result.isSolved);
    if (open.isRated) this.result = { ...result, change: after.rating - progress.rating };
    return after;
  }

  /** The pieces played, once those that another tab has stored have taken the place of any others. */
  #catchUp(stored: readonly Placement[]): readonly Placement[] {
    const { attempt } = this;
    const { played = [] } = attempt.save();
    const isGivenUp = attempt.isHelped || attempt.practice.timeline.canRedo;
    if (isGivenUp || canonicalJson(played.slice(0, stored.length)) === canonicalJson(stored)) return played;
    attempt.rewind();
    for (const placement of stored) attempt.practice.place(placement);
    return stored;
  }
}
