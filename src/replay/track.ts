import { isBackToBackClear } from '../engine/clear.ts';
import { copyGame } from '../engine/copy.ts';
import { advance, takeEvents } from '../engine/game.ts';
import { applyEntry, type Log } from '../engine/log.ts';
import type { Game } from '../engine/state.ts';
import type { Steps } from './steps.ts';
import { playLog, type WorkLimit } from './work.ts';

/** A game with longer lists than this is copied less often, or a small file could fill the memory with copies. */
const ITEMS_A_STEP = 200;

/** A point in a log. Time alone is not enough, since many entries may share a millisecond. */
interface Moment {
  readonly time: number;
  /** How many entries have been applied. */
  readonly applied: number;
}

export interface Lock extends Moment {
  /** Whether it was a quad, a spin that cleared, or a perfect clear. */
  readonly isBig: boolean;
}

/** One board's log in one round, with the copies of its game that make seeking cheap. */
export class Track {
  /** The moment just after each piece locked. */
  readonly locks: Lock[] = [];
  /** The game as of the latest seek or run. */
  game: Game;
  readonly #log: Log;
  readonly #keyframes: { readonly applied: number; readonly game: Game }[];
  #applied = 0;

  /** `game` is at its start. */
  constructor(game: Game, log: Log) {
    this.game = copyGame(game, []);
    this.#log = log;
    this.#keyframes = [{ applied: 0, game: copyGame(game) }];
  }

  /** Plays the whole log on `game`, noting all that seeking needs. */
  *survey(game: Game, limit: WorkLimit): Steps<void> {
    const noteLocks = (applied: number): void => {
      for (const event of takeEvents(game)) {
        if (event.kind !== 'lock') continue;
        this.locks.push({
          time: event.time,
          applied,
          isBig: event.perfect || isBackToBackClear(event.lines, event.spin),
        });
      }
    };
    game.events = [];
    let skipped = 0;
    for (const applied of playLog(game, this.#log, limit, noteLocks)) {
      const { incoming, sent } = game.garbage;
      if (++skipped * ITEMS_A_STEP >= game.queue.length + incoming.length + sent.length) {
        this.#keyframes.push({ applied, game: copyGame(game) });
        skipped = 0;
      }
      yield;
    }
    game.events = null;
  }

  /** The log up to where the game now stands. */
  get played(): Log {
    return { entries: this.#log.entries.slice(0, this.#applied), time: this.game.time };
  }

  /** Jumps to a time, with at most the first `most` entries applied. */
  seek(time: number, most = this.#log.entries.length): void {
    const isEarlier = ({ game, applied }: { game: Game; applied: number }): boolean =>
      game.time <= time && applied <= most;
    const from = this.#keyframes.findLast(isEarlier) ?? this.#keyframes[0];
    this.game = copyGame(from.game);
    this.#applied = from.applied;
    this.runTo(time, most);
    this.game.events = [];
  }

  runTo(time: number, most = this.#log.entries.length): void {
    const { entries } = this.#log;
    while (this.#applied < most && entries[this.#applied].time <= time) applyEntry(this.game, entries[this.#applied++]);
    advance(this.game, Math.min(time, this.#log.time));
  }
}
