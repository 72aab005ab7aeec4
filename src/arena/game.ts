import type { Bot } from '../bot/bot.ts';
import { cellsKey, reachableMoves, rehearseMove } from '../bot/reach.ts';
import { viewOf } from '../bot/view.ts';
import { frameAt, frameEnd } from '../engine/clock.ts';
import type { LogEntry } from '../engine/log.ts';
import { activePiece, type Game, type GameEvent, isOver } from '../engine/state.ts';
import { botProblem } from '../i18n/problems/bot.ts';
import { isSolo, type Setup } from '../modes/setup.ts';
import type { Replay } from '../replay/replay.ts';
import { Session } from '../session/session.ts';
import type { InputSource } from '../session/source.ts';

/** How one seat did. `failure` is why it forfeited, if it did. */
export interface SeatResult {
  readonly game: Game;
  readonly failure: unknown;
}

export interface ArenaGame {
  readonly seats: readonly SeatResult[];
  /** A seat, or `null` for a draw or a solo game. */
  readonly winner: number | null;
  replay(): Replay;
}

/** Plays a seat one piece at a time, when it is told to. */
class Turns implements InputSource {
  readonly failure = null;
  planned: LogEntry[] = [];
  error: unknown = null;
  readonly #bot: Bot;

  constructor(bot: Bot) {
    this.#bot = bot;
  }

  start({ rules }: Game): void {
    this.#bot.start?.(rules);
  }

  tell(events: readonly GameEvent[]): void {
    for (const event of events) this.#bot.tell?.(event);
  }

  async plan(game: Game): Promise<void> {
    try {
      this.planned = await this.#inputsFor(game);
    } catch (error) {
      this.error = error;
      this.planned = [{ time: game.time, ending: 'forfeit' }];
    }
  }

  due(_: Game, time: number): LogEntry[] {
    return this.planned.splice(0, this.planned.findLastIndex((entry) => entry.time <= time) + 1);
  }

  stop(): void {}

  async #inputsFor(game: Game): Promise<LogEntry[]> {
    const view = viewOf(game);
    const { moves } = view ? await this.#bot.suggest(view, game) : { moves: [] };
    const legal = reachableMoves(game);
    for (const { hold, placement } of moves) {
      const cells = cellsKey(game, placement);
      const move = legal.find((each) => each.hold === hold && cellsKey(game, each.placement) === cells);
      const inputs = move && rehearseMove(game, move)?.inputs;
      if (inputs) return inputs;
    }
    throw botProblem.notAPlacement();
  }
}

/**
 * One round between bots, or one bot's solo game. All seats are asked at once and the clock waits for them, so each
 * places as many pieces as the others. A match that reaches `mostPieces` is a draw. The bots are stopped at the end.
 */
export async function playArenaGame(setup: Setup, bots: readonly Bot[], mostPieces: number): Promise<ArenaGame> {
  const session = new Session(setup, 0);
  const seats = bots.map((bot) => new Turns(bot));
  for (const [seat, turns] of seats.entries()) session.seat(seat, turns);
  const isReady = (): boolean =>
    session.games.every((game, seat) => activePiece(game) && seats[seat].planned.length === 0);
  let now = 0;
  function runOn(): void {
    while (!session.roundResult && !isReady()) {
      now = Math.max(frameEnd(frameAt(now)), ...seats.map(({ planned }) => planned.at(-1)?.time ?? 0));
      for (const seat of seats.keys()) session.tick(now, seat);
    }
  }

  try {
    for (runOn(); !session.roundResult && session.game.pieces < mostPieces; runOn()) {
      await Promise.all(seats.map((turns, seat) => turns.plan(session.games[seat])));
    }
  } finally {
    for (const bot of bots) bot.stop?.();
  }
  if (!isSolo(setup) && !session.games.some(isOver)) {
    for (const turns of seats) turns.planned = [{ time: now, ending: 'time-up' }];
    runOn();
  }
  return {
    seats: session.games.map((game, seat) => ({ game, failure: seats[seat].error })),
    winner: session.roundResult?.winner ?? null,
    replay: () => session.replay(),
  };
}
