import { BIT } from '../engine/action.ts';
import type { Attack } from '../engine/attack.ts';
import { copyGame } from '../engine/copy.ts';
import { advance, takeEvents } from '../engine/game.ts';
import { type AttackEntry, applyEntry, isInput, type Log, type LogEntry } from '../engine/log.ts';
import { allows } from '../engine/rules.ts';
import { activePiece, type Game, isOver } from '../engine/state.ts';

/** Keys that act for as long as they are held, and so may be held through a countdown. */
export const HELD_ACTIONS = BIT.left | BIT.right | BIT.down;

/**
 * A board in play, running ahead of the referee's copy of it. The referee is told only what it needs, so an input
 * that is seen late can still be put in at its own time: the board is played again from that copy.
 */
export class LiveBoard {
  /** The game to draw. A late input replaces it. */
  game: Game;
  /** The referee's copy, which only `#send` moves on. */
  readonly #reported: Game;
  readonly #send: (log: Log) => void;
  /** Attacks taken in since the latest report. */
  #arrivals: AttackEntry[] = [];

  constructor(reported: Game, send: (log: Log) => void) {
    // A game with no countdown has its first piece already, which the screen has yet to announce.
    const piece = reported.pieces === 0 && reported.time === 0 && activePiece(reported);
    this.game = copyGame(reported, piece ? [{ kind: 'spawn', piece: piece.piece }] : []);
    this.#reported = reported;
    this.#send = send;
  }

  /** The stretch of the log that the referee has not had. */
  get unreported(): Log {
    return { entries: this.#arrivals.slice(), time: this.game.time };
  }

  /** Adds a player's entry. It keeps its time however late it is, unless the board has attacked since. */
  record(given: LogEntry): void {
    const entry = { ...given, time: Math.max(given.time, this.#reported.time) };
    advance(this.game, entry.time);
    if (isOver(this.game) || !this.#changesAnything(entry)) return;
    this.report(entry.time);
    if (entry.time < this.game.time) this.#playAgainWith(entry);
    else applyEntry(this.game, entry);
    this.#send({ entries: [entry], time: entry.time });
  }

  takeIn(attack: Attack): void {
    if (isOver(this.game)) return;
    const entry = { ...attack, time: this.game.time };
    this.#arrivals.push(entry);
    applyEntry(this.game, entry);
  }

  /** Reports what other boards must hear of at once: an attack, or the end of the game. */
  reportNews(): void {
    const { garbage } = this.game;
    if (isOver(this.game) && !isOver(this.#reported)) this.report();
    else if (garbage.sent.length > this.#reported.garbage.sent.length) this.report(garbage.sentAt);
  }

  /** Hands the referee the log up to `time`. No entry can go before that afterwards. */
  report(time = this.game.time): void {
    const entries = this.#arrivals.filter((entry) => entry.time <= time);
    this.#arrivals = this.#arrivals.slice(entries.length);
    this.#send({ entries, time });
  }

  #changesAnything(entry: LogEntry): boolean {
    if (!isInput(entry)) return true;
    const { keys, rules } = this.game;
    return allows(rules, entry.action) && ((keys.held & BIT[entry.action]) !== 0) !== entry.down;
  }

  /** The clock has run past an entry: go back, apply it at its own time, and catch up. */
  #playAgainWith(entry: LogEntry): void {
    const shown = this.game;
    const game = copyGame(this.#reported, takeEvents(shown));
    applyEntry(game, entry);
    const events = takeEvents(game);
    for (const arrival of this.#arrivals) applyEntry(game, arrival);
    advance(game, shown.time);
    // The screen has had this stretch's events once. It needs only a lock or an ending that is new.
    const news = takeEvents(game).filter(
      (event) => event.kind === 'over' || (event.kind === 'lock' && event.number > shown.pieces),
    );
    game.events = [...events, ...news];
    this.game = game;
  }
}
