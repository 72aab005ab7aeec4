import type { Action, Turn } from '../../../../engine/action.ts';
import { fits, landingY } from '../../../../engine/board.ts';
import { activePiece, type Falling, type Game } from '../../../../engine/state.ts';

/** A game as fingers need it: to look at, and to press the keys of. */
export interface Keyed {
  game(): Game;
  /** `at` is on the clock of `performance.now()`. */
  key(action: Action, down: boolean, at: number): void;
}

/**
 * Turns gestures into the key presses that carry them out under any rules. All that it is asked belongs to
 * one piece, and is forgotten when that piece locks.
 */
export class Steering {
  readonly #keyed: Keyed;
  /** Taps still to make: sampled controls take one a frame, and there may be no piece yet. */
  #taps: Action[] = [];
  /** The row that Down is to bring the piece to, or `floor` to push until it locks. */
  #goal: number | 'floor' | null = null;
  readonly #held = new Set<Action>();
  /** Changes with each piece, and when the game is swapped for another, as in the drill or by an undo. */
  #piece = 0;
  #seen: Pick<Game, 'config' | 'pieces'>;

  constructor(keyed: Keyed) {
    this.#keyed = keyed;
    this.#seen = { ...keyed.game() };
  }

  /** Whether `run` has more to do in a later frame. */
  get isBusy(): boolean {
    return this.#taps.length > 0 || this.#goal !== null || this.#held.size > 0;
  }

  /** A number for the piece that is in play, or on its way, at this very moment. */
  currentPiece(): number {
    // Letting go of a key that is up changes nothing, but brings the game up to now.
    this.#keyed.key('drop', false, performance.now());
    const { config, pieces } = this.#keyed.game();
    if (config === this.#seen.config && pieces === this.#seen.pieces) return this.#piece;
    this.#seen = { config, pieces };
    this.letGo();
    return ++this.#piece;
  }

  shift(way: 'left' | 'right'): void {
    this.#goal = null;
    this.#taps.push(way);
  }

  /** Between pieces the key is held, and the rules decide whether the next piece enters turned. */
  turn(way: Turn): void {
    if (this.#falling()) this.#taps.push(way);
    else this.#hold(way, true);
  }

  lower(): void {
    const piece = this.#falling();
    if (piece && this.#goal !== 'floor') this.#goal = Math.min(this.#goal ?? piece.y, piece.y) - 1;
  }

  /** Ends a push on the stack, so that a piece which has only landed can still be moved. */
  stopPushing(): void {
    const piece = this.#falling();
    if (!piece || this.#goal === null || this.#goal === 'floor') this.#goal = null;
    else this.#goal = Math.max(this.#goal, landingY(this.#keyed.game().board, piece.shape, piece.x, piece.y));
  }

  /** A hard drop or, where the rules have none, a soft drop all the way. */
  drop(): void {
    if (!this.#falling()) return;
    const { hardDrop } = this.#keyed.game().rules;
    this.#goal = hardDrop ? null : 'floor';
    if (hardDrop) this.#taps.push('drop');
  }

  swap(): void {
    this.#goal = null;
    if (this.#falling()) this.#taps.push('hold');
  }

  letGo(): void {
    this.#taps = [];
    this.#goal = null;
    for (const action of this.#held) this.#hold(action, false);
  }

  /** Presses all that the game can take now. */
  run(): void {
    do this.currentPiece();
    while (this.#pressNext());
  }

  /** Returns whether another press may follow at once. */
  #pressNext(): boolean {
    const { rules, keys, board } = this.#keyed.game();
    const piece = this.#falling();
    if (!piece || (rules.controls.kind !== 'timed' && keys.pending !== 0)) return false;
    const tap = this.#taps.shift();
    if (typeof this.#goal === 'number' && piece.y <= this.#goal) this.#goal = null;
    for (const action of this.#held) if (action !== 'down' || tap || this.#goal === null) this.#hold(action, false);
    if (!tap) return this.#goal !== null && this.#push(piece.y);
    const direction = Number(tap === 'right') - Number(tap === 'left');
    // A finger that runs on past the wall should not count as wasted keys.
    if (fits(board, piece.shape, piece.x + direction, piece.y)) {
      // A press of no length is how the coach knows the steps of a drag from keys.
      const at = performance.now();
      for (const down of [true, false]) this.#keyed.key(tap, down, at);
    }
    return true;
  }

  /** Where a press of Down is a step, a drag is a run of presses. Elsewhere the key stays down. */
  #push(fromRow: number): boolean {
    this.#hold('down', true);
    const isStep = this.#goal !== 'floor' && this.#falling()?.y !== fromRow;
    if (isStep) this.#hold('down', false);
    return isStep;
  }

  #hold(action: Action, down: boolean): void {
    if (this.#held.has(action) === down) return;
    this.#held[down ? 'add' : 'delete'](action);
    this.#keyed.key(action, down, performance.now());
  }

  #falling(): Falling | null {
    return activePiece(this.#keyed.game());
  }
}
