import type { Action } from '../../engine/action.ts';
import { activePiece, type Game } from '../../engine/state.ts';

/** Whatever takes one player's keys. */
export interface Controller {
  readonly game: Game;
  input(action: Action, down: boolean, at: number): void;
}

/** Down is let go after this long without moving the piece. */
const PUSH_MS = 250;
/** Taps closer than this came in one burst, not from a held key, so none of them may be dropped. */
const BURST_MS = 5;

/** Down, held on the player's behalf until a piece has fallen to `row`. */
interface Push {
  readonly pieces: number;
  row: number;
  y: number;
  tappedAt: number;
  movedAt: number;
}

/**
 * Plays for a terminal that reports no releases. Each tap becomes a press and a release that make exactly
 * one move under any rules, so the terminal's own repeat slides and soft-drops, and nothing can stick.
 */
export class Taps {
  readonly #controller: Controller;
  readonly #waiting: Action[] = [];
  /** Turns and holds tapped between pieces: held until the next one, for rules with initial moves. */
  readonly #early = new Set<Action>();
  #push: Push | null = null;

  constructor(controller: Controller) {
    this.#controller = controller;
  }

  tap(action: Action, now: number): void {
    this.#waiting.push(action);
    this.update(now);
  }

  /** Call with the game brought up to `now`. */
  update(now: number): void {
    this.#letGo(now);
    while (this.#waiting.length > 0 && !this.#isFrameTaken()) {
      const [action] = this.#waiting.splice(0, 1);
      if (action === 'down') this.#pushDown(now);
      else this.#strike(action, now);
      this.#letGo(now);
    }
  }

  /** Forgets everything, for a pause, which itself lets go of every key. */
  clear(): void {
    this.#waiting.length = 0;
    this.#early.clear();
    this.#push = null;
  }

  /** Sampled controls see one press of a key a frame, and in an order of their own. */
  #isFrameTaken(): boolean {
    const { rules, keys } = this.#controller.game;
    return rules.controls.kind !== 'timed' && keys.pending !== 0;
  }

  #strike(action: Action, now: number): void {
    // Any other key ends a terminal's repeat, and under some rules a held Down would block the move.
    this.#endPush(now);
    const isEarly = !activePiece(this.#controller.game) && !['left', 'right', 'drop'].includes(action);
    this.#controller.input(action, true, now);
    if (isEarly) this.#early.add(action);
    else this.#controller.input(action, false, now);
  }

  #pushDown(now: number): void {
    const { game } = this.#controller;
    const piece = activePiece(game);
    const push = this.#push;
    if (!piece) return;
    if (push) {
      // A repeat faster than the soft drop must not run up a debt that outlasts the key.
      push.row = now - push.tappedAt < BURST_MS ? push.row - 1 : Math.max(push.row, piece.y - 1) - 1;
      push.tappedAt = now;
      push.movedAt = now;
      return;
    }
    this.#push = { pieces: game.pieces, row: piece.y - 1, y: piece.y, tappedAt: now, movedAt: now };
    this.#controller.input('down', true, now);
  }

  #letGo(now: number): void {
    const { game } = this.#controller;
    const piece = activePiece(game);
    const push = this.#push;
    if (piece) {
      for (const action of this.#early) this.#controller.input(action, false, now);
      this.#early.clear();
    }
    if (!push) return;
    if (piece && piece.y < push.y) [push.y, push.movedAt] = [piece.y, now];
    if (game.pieces !== push.pieces || push.y <= push.row || now - push.movedAt > PUSH_MS) this.#endPush(now);
  }

  #endPush(now: number): void {
    if (this.#push) this.#controller.input('down', false, now);
    this.#push = null;
  }
}
