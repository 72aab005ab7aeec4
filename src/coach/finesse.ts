import type { Action, Input } from '../engine/action.ts';
import type { Board } from '../engine/board.ts';
import type { Location } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import { type Game, isOver } from '../engine/state.ts';
import type { Setup } from '../modes/setup.ts';
import { type Keystroke, keysTo } from '../search/keys.ts';
import { type Placement, spawnLocation } from '../search/placements.ts';
import { type Placed, Tracer } from './trace.ts';

/** How well one piece was steered. */
export interface Finesse {
  /** Presses beyond the fewest possible. */
  readonly extra: number;
  /** The shortest way, up to the press that locks. */
  readonly keys: readonly Keystroke[];
}

/** Only shifts and turns count: how a piece comes down, and whether it was held, is the player's taste. */
function steers(action: Action): boolean {
  return action !== 'down' && action !== 'drop' && action !== 'hold';
}

export function steeringPresses(keys: readonly Keystroke[]): number {
  return keys.filter(({ action }) => steers(action)).length;
}

/** A soft drop and a slide along the stack may save a press, but is slower, so a plain drop comes first. */
export function bestKeys(rules: Rules, board: Board, from: Location, target: Placement): Keystroke[] | null {
  return keysTo(rules, board, from, target, true, false) ?? keysTo(rules, board, from, target);
}

export function finesseOf({ before: { rules, board }, firstState, presses, lock }: Placed): Finesse {
  const from = spawnLocation(rules, board, lock.piece, rules.spawn.state === 'random' ? firstState : 0);
  const keys = from && bestKeys(rules, board, from, lock);
  if (!keys) return { extra: 0, keys: [] };
  // A key held over from the piece before can do with fewer presses than the fewest.
  return { extra: Math.max(0, presses.filter(steers).length - steeringPresses(keys)), keys };
}

/** Counts a game's extra presses as it is played. */
export class FinesseCount {
  extra = 0;
  /** The latest piece's. */
  latest: Finesse | null = null;
  readonly #tracer: Tracer;

  constructor(setup: Setup) {
    this.#tracer = new Tracer(setup);
  }

  /**
   * Catches up with a session, and returns the total. A piece that locks by itself counts from the next
   * input on, since until then a late one could still change where it went.
   */
  update({ inputs, game }: { readonly inputs: readonly Input[]; readonly game: Game }): number {
    for (const placed of this.#tracer.follow(inputs, isOver(game) ? game.time : null)) {
      this.latest = finesseOf(placed);
      this.extra += this.latest.extra;
    }
    return this.extra;
  }
}
