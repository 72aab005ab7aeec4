import type { Rules } from '../engine/rules.ts';
import type { Game, LockEvent, Position } from '../engine/state.ts';
import { createSetup, startGame } from '../modes/setup.ts';
import { checkPosition } from '../rules/position.ts';
import { type Meter, underAttack } from '../scenario/goal.ts';
import { skipDelays } from '../scenario/moves.ts';
import type { Page } from './fumen/pages.ts';
import type { PlacedPiece } from './picture.ts';

/** One page of a loaded fumen. */
export interface OpenPage {
  readonly fumen: string;
  readonly pages: readonly Page[];
  readonly index: number;
}

/** Where a game of practice starts, and what is shown with it. */
export interface Start {
  readonly rules: Rules;
  readonly seed: number;
  readonly position: Position | null;
  /** Set where garbage counts as in a battle, even if none is waiting. */
  readonly meter?: Meter;
  readonly outline?: PlacedPiece;
  readonly page?: OpenPage;
  /** The pattern that the queue was drawn from. */
  readonly pattern?: string;
}

/** A game at the start of a piece, and what led to it. The game is never played on, only copied. */
export interface Moment {
  readonly game: Game;
  readonly cause:
    | LockEvent
    | { readonly kind: 'paint' }
    | ({ readonly kind: 'start' } & Pick<Start, 'outline' | 'page' | 'pattern'>);
  /** The game's presses so far beyond the fewest possible. */
  readonly extraPresses: number;
}

export function firstMoment({ rules, seed, position, meter, outline, page, pattern }: Start): Moment {
  if (position) checkPosition(rules, position);
  const game = startGame(createSetup(rules, seed, { mode: { kind: 'practice' }, position }));
  skipDelays(game);
  return {
    game: meter ? underAttack(game, meter) : game,
    cause: { kind: 'start', outline, page, pattern },
    extraPresses: 0,
  };
}

/** Every moment of a practice, and the one that the player is at. */
export class Timeline {
  readonly #moments: Moment[];
  #at: number;

  constructor(moments: readonly Moment[], at = 0) {
    this.#moments = [...moments];
    this.#at = at;
  }

  get moments(): readonly Moment[] {
    return this.#moments;
  }

  get at(): number {
    return this.#at;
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
