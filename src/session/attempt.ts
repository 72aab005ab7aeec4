import type { Device } from '../coach/device.ts';
import type { Exercise, Standing } from '../coach/exercises/exercise.ts';
import { type PlanStep, stepAfterHold } from '../coach/plan.ts';
import { locksOf, type Moment } from '../coach/timeline.ts';
import type { Handling } from '../engine/action.ts';
import type { Position } from '../engine/state.ts';
import type { Placement } from '../movegen/placements.ts';
import { Practice } from './practice.ts';

/** A try as plain data, from which it can go on. A new one has only its position. */
export interface SavedAttempt {
  readonly position: Position;
  readonly played?: readonly Placement[];
  readonly ms?: number;
  readonly isHelped?: boolean;
  readonly isCounted?: boolean;
}

/** One try at an exercise: a practice without gravity, judged after each piece. */
export class Attempt {
  readonly exercise: Exercise;
  readonly practice: Practice;
  readonly position: Position;
  /** What the practice's clock lacks, if the try was taken up again. */
  readonly #earlierMs: number;
  #isHelped: boolean;
  #isCounted: boolean;
  #hint: { readonly at: Moment; readonly step: PlanStep } | null = null;

  constructor(exercise: Exercise, handling: Handling, saved: SavedAttempt = { position: exercise.deal() }) {
    const { position, played = [], ms = 0, isHelped = false, isCounted = false } = saved;
    this.exercise = exercise;
    this.position = position;
    this.practice = new Practice(
      { rules: exercise.rules, seed: 0, position, meter: exercise.meter },
      { gravity: false, handling },
    );
    for (const placement of played) this.practice.place(placement);
    this.#earlierMs = ms - this.#clockMs;
    this.#isHelped = isHelped;
    this.#isCounted = isCounted;
  }

  get #moments(): Moment[] {
    return this.practice.timeline.sinceStart();
  }

  get #clockMs(): number {
    return locksOf(this.#moments).at(-1)?.time ?? 0;
  }

  /** From the first key to the latest lock. */
  get ms(): number {
    return this.#earlierMs + this.#clockMs;
  }

  /** Whether a hint or an undo was used. */
  get isHelped(): boolean {
    return this.#isHelped;
  }

  /** Pieces played after the try has ended, as by keys within one frame, do not change how it ended. */
  get standing(): Standing {
    const moments = this.#moments;
    for (let length = 1; ; length++) {
      const standing = this.exercise.standing(moments.slice(0, length));
      if (standing.kind !== 'going' || length === moments.length) return standing;
    }
  }

  /** What is left of the hint, until its piece is played. */
  get step(): PlanStep | null {
    const { timeline, game } = this.practice;
    return this.#hint?.at === timeline.current ? stepAfterHold(game, this.#hint.step) : null;
  }

  /** Finds a hint, going back to the last moment that has one. Returns whether that undid a piece. */
  hint(device: Device): boolean {
    const moments = this.#moments;
    for (let length = moments.length; length > 0; length--) {
      const step = this.exercise.nextStep(moments.slice(0, length), device);
      if (!step) continue;
      this.#hint = { at: moments[length - 1], step };
      this.#isHelped = true;
      this.practice.undoTo(this.#hint.at);
      return length < moments.length;
    }
    return false;
  }

  /**
   * Call after each change. Once in a try, it gives the result to record: the time, or `null` for a miss. Help is a miss
   * at once, since the try may never be finished. Bad luck is not recorded.
   */
  takeResult(): { readonly ms: number | null } | null {
    this.#isHelped ||= this.practice.timeline.canRedo;
    const { standing } = this;
    const counts = standing.kind === 'solved' || (standing.kind === 'missed' && standing.why !== 'unlucky');
    if (!(counts || this.#isHelped) || this.#isCounted) return null;
    this.#isCounted = true;
    return { ms: standing.kind === 'solved' && !this.#isHelped ? this.ms : null };
  }

  /** Back to the first piece, for an exercise that always deals the same. */
  rewind(): void {
    this.practice.undoTo(this.#moments[0]);
  }

  save(): SavedAttempt {
    const played = locksOf(this.#moments).map(({ piece, rotation, x, y, spin }) => ({ piece, rotation, x, y, spin }));
    return { position: this.position, played, ms: this.ms, isHelped: this.#isHelped, isCounted: this.#isCounted };
  }
}
