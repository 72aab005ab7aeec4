import { advance, takeEvents } from '../engine/game.ts';
import { canonicalJson } from '../engine/hash.ts';
import { applyEntry, isInput, type Log, type LogEntry } from '../engine/log.ts';
import { pictureHash } from '../engine/picture.ts';
import { hashOf } from '../engine/snapshot.ts';
import { type Game, isOver } from '../engine/state.ts';
import { makeLog } from '../replay/log-text.ts';
import { LiveBoard } from '../session/live-board.ts';
import type { ClientMessages } from './messages.ts';

/** How often a board that moves by itself is reported, one that stands still, and the board's hash. */
const REPORT_EVERY_MS = 100;
const STILL_EVERY_MS = 400;
const HASH_EVERY_MS = 5000;
/** A host takes a log's text in parts of at most 4,000 characters. */
const MOST_ENTRIES_A_MESSAGE = 200;

/** The player's own board in a room. It runs as in a solo game, and its log follows it to the host. */
export class OwnBoard {
  readonly live: LiveBoard;
  readonly #epoch: number;
  /** The board as the host will have it, once all that has been reported arrives. */
  readonly #reported: Game;
  readonly #entries: LogEntry[];
  #sent: { readonly count: number; readonly time: number; readonly picture: number | null };
  #hashedAt: number;

  /** `game` stands at the end of `log`. */
  constructor(game: Game, { entries, time }: Log, epoch: number) {
    this.live = new LiveBoard(game, (log) => this.#extend(log));
    this.#epoch = epoch;
    this.#reported = game;
    this.#entries = [...entries];
    this.#sent = { count: entries.length, time, picture: pictureHash(game) };
    this.#hashedAt = time;
  }

  get game(): Game {
    return this.live.game;
  }

  get log(): Log {
    return { entries: this.#entries, time: this.#reported.time };
  }

  /** Plays again what an earlier board of this seat had played and the host has not had, if this one's log leads up to that. */
  continueFrom(earlier: OwnBoard): void {
    earlier.live.report();
    const { entries, time } = earlier.log;
    const known = this.#entries.length;
    const isAhead = (entries[known]?.time ?? time) >= this.#reported.time;
    if (!isAhead || canonicalJson(entries.slice(0, known)) !== canonicalJson(this.#entries)) return;
    for (const entry of entries.slice(known)) this.live.record(entry);
    advance(this.live.game, time);
    takeEvents(this.live.game);
  }

  runTo(time: number): void {
    const { live } = this;
    // Keys pressed during a stall are seen only after it, so the clock is reported up to the step before.
    if (live.game.time - this.#reported.time >= REPORT_EVERY_MS) live.report();
    advance(live.game, time);
    live.reportNews();
  }

  /** The message that the host is due, if any. */
  takeMessage(): ClientMessages['log'] | null {
    if (!this.#hasNews()) return null;
    const { count, time: from } = this.#sent;
    const entries = this.#entries.slice(count, count + MOST_ENTRIES_A_MESSAGE);
    const isWhole = count + entries.length === this.#entries.length;
    const { time } = isWhole ? this.#reported : entries[entries.length - 1];
    const hasHash = isWhole && time - this.#hashedAt >= HASH_EVERY_MS;
    if (hasHash) this.#hashedAt = time;
    // After a part of the log, the host does not have this picture yet.
    this.#sent = { count: count + entries.length, time, picture: isWhole ? pictureHash(this.#reported) : null };
    const text = makeLog({ entries, time }, from);
    return [this.#epoch, text, hasHash ? hashOf(this.#reported) : null];
  }

  /** A release that changes nothing waits for the next message, and so does the clock of a board that stands still. */
  #hasNews(): boolean {
    const { count, time, picture } = this.#sent;
    const game = this.#reported;
    if (game.time === time && count === this.#entries.length) return false;
    if (game.time - time >= STILL_EVERY_MS || pictureHash(game) !== picture) return true;
    return this.#entries.slice(count).some((entry) => !isInput(entry) || entry.down);
  }

  #extend({ entries, time }: Log): void {
    const game = this.#reported;
    for (const entry of entries) {
      advance(game, entry.time);
      if (isOver(game)) break;
      this.#entries.push(entry);
      applyEntry(game, entry);
    }
    advance(game, time);
  }
}
