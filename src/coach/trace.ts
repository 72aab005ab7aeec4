import type { Action, Input } from '../engine/action.ts';
import { frameEnd } from '../engine/clock.ts';
import { advance, applyInput, copyGame, takeEvents } from '../engine/game.ts';
import { activePiece, type Game, isOver, type LockEvent } from '../engine/state.ts';
import { type Setup, startGame } from '../modes/setup.ts';

/** One piece's story, from the moment it appeared to its lock. */
export interface Placed {
  /** The game as the piece appeared, before any hold. */
  readonly before: Game;
  /** The state in which the piece that locked was first seen. */
  readonly firstState: number;
  /** Every press since the previous lock. */
  readonly presses: readonly Action[];
  readonly lock: LockEvent;
}

/** Watches a game, and cuts it into placements. */
export class Watcher {
  #before: Game | null = null;
  #firstState = 0;
  #presses: Action[] = [];

  /** Call it just before the press is applied. */
  pressed(action: Action): void {
    this.#presses.push(action);
  }

  /** Call it after every input and every frame. Returns the placement that the step ended, if any. */
  look(game: Game): Placed | null {
    let placed: Placed | null = null;
    for (const event of takeEvents(game)) {
      if (event.kind === 'spawn') this.#firstState = activePiece(game)?.state ?? 0;
      if (event.kind !== 'lock') continue;
      // A piece that locks as it appears was never the player's to place.
      const before = this.#before;
      if (before) placed = { before, firstState: this.#firstState, presses: this.#presses, lock: event };
      this.#before = null;
      this.#presses = [];
    }
    if (activePiece(game)) this.#before ??= copyGame(game);
    return placed;
  }
}

/** Plays a game's inputs on a copy of its own, as they come, to find its placements. */
export class Tracer {
  readonly #game: Game;
  readonly #watcher = new Watcher();
  #followed = 0;

  constructor(setup: Setup) {
    this.#game = startGame(setup, []);
    this.#watcher.look(this.#game);
  }

  /** The placements since the last call. `inputs` is the whole list so far, and `end` the game's last moment. */
  *follow(inputs: readonly Input[], end: number | null): Generator<Placed> {
    while (this.#followed < inputs.length) {
      const input = inputs[this.#followed++];
      yield* this.#runTo(input.time);
      if (input.down) this.#watcher.pressed(input.action);
      applyInput(this.#game, input);
      yield* this.#look();
    }
    if (end !== null) yield* this.#runTo(end);
  }

  *#runTo(time: number): Generator<Placed> {
    const game = this.#game;
    while (game.time < time && !isOver(game)) {
      advance(game, Math.min(time, game.time < 0 ? 0 : frameEnd(game.frame)));
      yield* this.#look();
    }
  }

  *#look(): Generator<Placed> {
    const placed = this.#watcher.look(this.#game);
    if (placed) yield placed;
  }
}
