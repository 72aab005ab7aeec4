import type { Action, Input } from '../engine/action.ts';
import { copyGame } from '../engine/copy.ts';
import { advance, advanceFrame, applyInput } from '../engine/game.ts';
import { isGrounded } from '../engine/spawn.ts';
import { activePiece, type Falling, type Game, type GameEvent, isOver, type LockEvent } from '../engine/state.ts';

/** No wait lasts longer than a minute, whatever the rules. */
const MOST_FRAMES = 3600;

/** Runs a game's clock, a frame at a time, until something holds or the game ends. */
export function waitUntil(game: Game, isDone: () => boolean): void {
  for (let frames = 0; frames < MOST_FRAMES && !isOver(game) && !isDone(); frames++) advanceFrame(game);
}

/** Keys tried out on a copy of a game, up to the lock of one piece. Once it has locked, no key is pressed. */
export class Rehearsal {
  readonly inputs: Input[];
  readonly game: Game;
  readonly #keyMs: number;
  readonly #pieces: number;

  constructor(game: Game, keyMs: number, inputs: readonly Input[] = [], events: readonly GameEvent[] = []) {
    this.game = copyGame(game, events.slice());
    this.inputs = inputs.slice();
    this.#keyMs = keyMs;
    this.#pieces = game.pieces;
  }

  /** The piece being played, until it locks. */
  get piece(): Falling | null {
    return this.game.pieces === this.#pieces ? activePiece(this.game) : null;
  }

  get lock(): LockEvent | undefined {
    return this.game.events?.find((event) => event.kind === 'lock');
  }

  fork(): Rehearsal {
    return new Rehearsal(this.game, this.#keyMs, this.inputs, this.game.events ?? []);
  }

  /** Taps keys together, and waits until the next may be pressed. */
  tap(...actions: Action[]): this {
    for (const action of actions) {
      if (!this.piece) break;
      this.#input(action, true);
      this.#input(action, false);
    }
    if (this.piece) advance(this.game, this.game.time + this.#keyMs);
    return this;
  }

  /** Lets the piece fall by `rows` or until it lands: pushed by Down, or by gravity alone. */
  sink(rows: number, isPushed: boolean): this {
    const { piece, game } = this;
    if (!piece || isGrounded(game, piece)) return this;
    const y = piece.y - rows;
    if (isPushed) this.#input('down', true);
    waitUntil(game, () => !this.piece || piece.y <= y || isGrounded(game, piece));
    if (isPushed) this.#input('down', false);
    return this;
  }

  /** Locks the piece straight below where it is. */
  finish(): this {
    const { game } = this;
    const action = game.rules.hardDrop ? 'drop' : 'down';
    if (action === 'drop') advance(game, game.keys.guardUntil);
    if (!this.piece) return this;
    this.#input(action, true);
    waitUntil(game, () => !this.piece);
    this.#input(action, false);
    return this;
  }

  #input(action: Action, down: boolean): void {
    if (isOver(this.game)) return;
    const input = { time: this.game.time, action, down };
    this.inputs.push(input);
    applyInput(this.game, input);
  }
}
