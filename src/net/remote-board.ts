import { advance, takeEvents } from '../engine/game.ts';
import { applyEntry, type Log, type LogEntry } from '../engine/log.ts';
import type { Game, GameEvent } from '../engine/state.ts';
import { parseLog } from '../replay/log-text.ts';

/** A log comes in bursts. Playing it this far behind keeps the board moving evenly. */
const BUFFER_MS = 130;
const CATCH_UP_SPEED = 3;
/** Any further behind, as after a spell in a hidden tab, and the board jumps ahead without sound or effects. */
const JUMP_MS = 1500;

/** Another seat's board, played from its log as that arrives. */
export class RemoteBoard {
  readonly game: Game;
  readonly #entries: LogEntry[];
  #time: number;
  #applied: number;
  #shownTime: number;
  #tickedAt: number | null = null;

  /** `game` stands at the end of `log`. */
  constructor(game: Game, { entries, time }: Log) {
    this.game = game;
    this.#entries = [...entries];
    this.#applied = entries.length;
    this.#time = time;
    this.#shownTime = time;
  }

  get log(): Log {
    return { entries: this.#entries, time: this.#time };
  }

  append(text: string): void {
    const { entries, time } = parseLog(text, this.#time);
    for (const entry of entries) this.#entries.push(entry);
    this.#time = time;
  }

  tick(now: number): GameEvent[] {
    const elapsed = Math.max(0, now - (this.#tickedAt ?? now));
    // A board that stood still sent nothing, so there is nothing to catch up on before its next entry.
    const next = this.#entries[this.#applied]?.time ?? this.#time;
    if (this.#time - this.#shownTime <= JUMP_MS)
      this.#shownTime = Math.max(this.#shownTime, Math.min(next, this.#time - BUFFER_MS));
    const behind = this.#time - this.#shownTime;
    this.#tickedAt = now;
    this.game.events = behind > JUMP_MS ? null : [];
    const step = behind > JUMP_MS ? behind : Math.max(elapsed, Math.min(behind - BUFFER_MS, CATCH_UP_SPEED * elapsed));
    this.#showUpTo(Math.min(this.#time, this.#shownTime + step));
    return takeEvents(this.game);
  }

  /** Shows all that has arrived, as at the end of a round. */
  catchUp(): void {
    this.#showUpTo(this.#time);
  }

  #showUpTo(time: number): void {
    this.#shownTime = time;
    while (this.#entries[this.#applied]?.time <= time) applyEntry(this.game, this.#entries[this.#applied++]);
    advance(this.game, Math.floor(time));
  }
}
