import type { Game, LockEvent } from '../engine/state.ts';

/** A game at the start of a piece, and what led to it. The game is never played on, only copied. */
export interface Moment {
  readonly game: Game;
  readonly cause: LockEvent | { readonly kind: 'paint' | 'start' };
  /** The game's presses so far beyond the fewest possible. */
  readonly extraPresses: number;
}

/** Every moment of a practice, and the one that the player is at. */
export class Timeline {
  readonly #moments: Moment[];
  #at = 0;

  constructor(game: Game) {
    this.#moments = [{ game, cause: { kind: 'start' }, extraPresses: 0 }];
  }

  get current(): Moment {
    return this.#moments[this.#at];
  }

  get canUndo(): boolean {
    return this.#at > 0;
  }

  get canRedo(): boolean {
    return this.#at < this.#moments.length - 1;
  }

  /** Goes on from the current moment, and forgets any that were undone. */
  add(moment: Moment): void {
    this.#moments.length = ++this.#at;
    this.#moments.push(moment);
  }

  undo(): void {
    if (this.canUndo) this.#at--;
  }

  redo(): void {
    if (this.canRedo) this.#at++;
  }

  /** The game so far: the moments from its start up to the current one. */
  sinceStart(): Moment[] {
    const past = this.#moments.slice(0, this.#at + 1);
    return past.slice(past.findLastIndex(({ cause }) => cause.kind === 'start'));
  }
}

export function locksOf(moments: readonly Moment[]): LockEvent[] {
  return moments.flatMap(({ cause }) => (cause.kind === 'lock' ? cause : []));
}
