import type { Bot, SearchService } from '../bot/bot.ts';
import { Computer } from '../bot/computer.ts';
import { inputsFor, type Pace } from '../bot/driver.ts';
import { initialTurn } from '../bot/initial-turn.ts';
import type { Move } from '../bot/think.ts';
import { viewOf } from '../bot/view.ts';
import type { Action, Input } from '../engine/action.ts';
import type { LogEntry } from '../engine/log.ts';
import type { Game, GameEvent } from '../engine/state.ts';
import type { InputError } from '../i18n/problem.ts';
import { botProblem } from '../i18n/problems/bot.ts';
import type { Tuning } from '../modes/opponent.ts';
import type { InputSource } from './source.ts';

/** How long a bot may take over one piece. */
const DEADLINE_MS = 10_000;
/** A longer gap between two calls is a pause or a stall of the whole game, and is not the bot's fault. */
const LONGEST_TICK_MS = 100;

/** The work on one piece. `moves` is `null` until the bot answers, and `inputs` until they are planned. */
interface Turn {
  readonly pieces: number;
  readonly askedAt: number;
  waitedMs: number;
  moves: readonly Move[] | null;
  inputs: Input[] | null;
}

/** Our own bot in a seat, at its own pace. */
export function computerSource(tuning: () => Tuning, service: SearchService, seat = 0): BotSource {
  const computer = new Computer(tuning, service, seat);
  return new BotSource(computer, computer.pace);
}

/** Turns a bot's moves into key presses, while the game's clock runs on. A bot that throws or hangs forfeits. */
export class BotSource implements InputSource {
  failure: InputError | null = null;
  readonly #bot: Bot;
  readonly #pace: Pace;
  #turn: Turn | null = null;
  /** The turn key that is down while a piece enters. */
  #initialTurn: Action | null = null;
  #calledAt = 0;
  #isStopped = false;

  constructor(bot: Bot, pace: Pace) {
    this.#bot = bot;
    this.#pace = pace;
  }

  get isThinking(): boolean {
    return this.#turn?.moves === null && !this.failure;
  }

  start({ rules }: Game): void {
    this.#turn = null;
    this.#initialTurn = null;
    this.#call(() => this.#bot.start?.(rules));
  }

  tell(events: readonly GameEvent[]): void {
    for (const event of events) this.#call(() => this.#bot.tell?.(event));
  }

  due(game: Game, time: number, now: number): LogEntry[] {
    const turn = this.#turn;
    if (turn?.moves === null) turn.waitedMs += Math.min(LONGEST_TICK_MS, Math.max(0, now - this.#calledAt));
    if (turn && turn.waitedMs > DEADLINE_MS) this.#fail(botProblem.timedOut(DEADLINE_MS / 1000));
    this.#calledAt = now;
    if (this.failure) return [{ time: game.time, ending: 'forfeit' }];
    if (turn?.pieces === game.pieces) return this.#inputsUpTo(turn, game, time);
    this.#turn = this.#ask(game);
    // The piece is gone, but a key may still be down.
    const releases = (turn?.inputs ?? []).filter(({ down }) => !down).map((input) => ({ ...input, time: game.time }));
    return [...releases, ...this.#holdInitialTurn(game)];
  }

  stop(): void {
    this.#call(() => this.#bot.stop?.());
    this.#isStopped = true;
  }

  #holdInitialTurn(game: Game): Input[] {
    const held = this.#initialTurn;
    const wanted = initialTurn(game);
    const action = held ?? wanted;
    this.#initialTurn = wanted;
    return action && held !== wanted ? [{ time: game.time, action, down: held === null }] : [];
  }

  #ask(game: Game): Turn | null {
    const view = viewOf(game, this.#pace.keyMs);
    if (!view) return null;
    const turn: Turn = { pieces: game.pieces, askedAt: game.time, waitedMs: 0, moves: null, inputs: null };
    this.#call(async () => {
      turn.moves = [...(await this.#bot.suggest(view, game)).moves];
    });
    return turn;
  }

  #inputsUpTo(turn: Turn, game: Game, time: number): Input[] {
    const { moves, askedAt } = turn;
    if (moves && !turn.inputs) {
      const waitMs = Math.max(0, askedAt + this.#pace.waitMs - game.time);
      this.#call(() => {
        turn.inputs = inputsFor(game, moves, { ...this.#pace, waitMs });
      });
    }
    return turn.inputs?.splice(0, turn.inputs.findLastIndex((input) => input.time <= time) + 1) ?? [];
  }

  /** Runs code of the bot's, or code that trusts its answer. Whatever that throws, now or later, is its failure. */
  #call(work: () => unknown): void {
    if (this.#isStopped) return;
    (async () => work())().catch((error: unknown) => this.#fail(botProblem.crashed(error)));
  }

  #fail(failure: InputError): void {
    if (this.#isStopped) return;
    this.failure = failure;
    this.stop();
  }
}
