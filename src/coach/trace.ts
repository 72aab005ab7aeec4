import type { Input } from '../engine/action.ts';
import { frameEnd } from '../engine/clock.ts';
import { copyGame } from '../engine/copy.ts';
import { advance, createGame, takeEvents } from '../engine/game.ts';
import { isIdle } from '../engine/idle.ts';
import { applyEntry, isInput, type LogEntry } from '../engine/log.ts';
import { activePiece, type Game, type GameConfig, isOver, type LockEvent } from '../engine/state.ts';

/** One piece's story, from the moment it appeared to its lock. */
export interface Placed {
  /** The game as the piece appeared, before any hold. */
  readonly before: Game;
  /** The rotation in which the piece that locked was first seen. */
  readonly firstRotation: number;
  /** Every press and release since the previous lock. */
  readonly inputs: readonly Input[];
  readonly lock: LockEvent;
}

/** Plays a board's log on a game of its own, as the entries come, and cuts it into placements. */
export class Tracer {
  readonly #game: Game;
  #followed = 0;
  #before: Game | null = null;
  #firstRotation = 0;
  #inputs: Input[] = [];

  constructor(config: GameConfig) {
    this.#game = createGame(config, []);
    this.#look();
  }

  /** The placements since the last call. `entries` is the whole log so far, and `end` the game's last moment. */
  *follow(entries: readonly LogEntry[], end: number | null): Generator<Placed> {
    while (this.#followed < entries.length) {
      const entry = entries[this.#followed++];
      yield* this.#runTo(entry.time);
      if (isInput(entry)) this.#inputs.push(entry);
      applyEntry(this.#game, entry);
      yield* this.#look();
    }
    if (end !== null) yield* this.#runTo(end);
  }

  /** Goes a frame at a time, so that each piece is seen before it has moved. */
  *#runTo(time: number): Generator<Placed> {
    const game = this.#game;
    while (game.time < time && !isOver(game)) {
      advance(game, isIdle(game) ? time : Math.min(time, game.time < 0 ? 0 : frameEnd(game.frame)));
      yield* this.#look();
    }
  }

  /** The placements that the latest step ended. */
  #look(): Placed[] {
    const game = this.#game;
    const placed: Placed[] = [];
    for (const event of takeEvents(game)) {
      if (event.kind === 'spawn') this.#firstRotation = activePiece(game)?.rotation ?? 0;
      if (event.kind !== 'lock') continue;
      // A piece that locks as it appears was never the player's to place.
      const before = this.#before;
      if (before) placed.push({ before, firstRotation: this.#firstRotation, inputs: this.#inputs, lock: event });
      this.#before = null;
      this.#inputs = [];
    }
    if (activePiece(game)) this.#before ??= copyGame(game);
    return placed;
  }
}
