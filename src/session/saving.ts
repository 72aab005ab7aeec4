import { isInput } from '../engine/log.ts';
import { isFinal, type MatchResult } from '../match/result.ts';
import { isRanked, ranksByTime, type Setup } from '../modes/setup.ts';
import { createRecord, type GameRecord } from '../records/entry.ts';
import type { Owner } from '../records/name.ts';
import type { Standing } from '../records/standing.ts';
import { playingThrough, type Replay } from '../replay/replay.ts';
import { runWithoutBlocking } from '../replay/steps.ts';
import type { Session } from './session.ts';

const LINES_WORTH_KEEPING = 10;

/** A game that ended is kept, and so is one given up after real play: an endless one, or a match after a round. */
function isWorthKeeping({ setup, result }: { readonly setup: Setup; readonly result: MatchResult }): boolean {
  if (result.rounds) return result.rounds.length > 0;
  return isFinal(result) || (isRanked(setup) && !ranksByTime(setup) && result.lines >= LINES_WORTH_KEEPING);
}

/** Whether a person has pressed a key or a piece has landed, so that there is something to lose. */
export function hasBegun({ setup, logs, result }: Replay): boolean {
  const hasPressed = logs[0].some(({ entries }, seat) => setup.seats[seat].bot === null && entries.some(isInput));
  return hasPressed || result.pieces > 0 || logs.length > 1;
}

/** Where a front end keeps its games. */
export interface SaveStorage<Game> {
  now(): number;
  ownerOf(game: Game): Owner;
  /** Stores a game in progress, in place of its earlier save. */
  save(game: Game): unknown;
  clearSave(game: Game): unknown;
  addRecord(record: GameRecord, game: Game): Promise<Standing>;
}

/** When a game is saved, recorded or dropped, for the page and the terminal alike. */
export class Saving<Game extends { readonly session: Session }> {
  readonly #storage: SaveStorage<Game>;
  readonly #records = new WeakMap<Game, Promise<Standing>>();

  constructor(storage: SaveStorage<Game>) {
    this.#storage = storage;
  }

  /** Saves a game to be continued or, once it has ended, records it. A save has begun by the time this returns. */
  async save(game: Game): Promise<void> {
    await (game.session.status === 'over' ? this.record(game) : this.#storage.save(game));
  }

  /** The player has turned to something else. If the game has begun, it waits among the unfinished ones. */
  async saveIfBegun(game: Game): Promise<void> {
    await (hasBegun(game.session.replay()) ? this.save(game) : this.giveUp(game));
  }

  /** The player has said that they will not go on with this game. */
  async giveUp(game: Game): Promise<void> {
    await (isWorthKeeping(game.session) ? this.record(game) : this.#storage.clearSave(game));
  }

  /** Puts a game among the records, once however often it is asked, and says where it came. A failure can be tried again. */
  record(game: Game): Promise<Standing> {
    const standing = this.#records.get(game) ?? this.#store(game);
    this.#records.set(game, standing);
    standing.catch(() => this.#records.delete(game));
    return standing;
  }

  /** For a game that was loaded from its record, which must not get another. */
  markRecorded(game: Game, standing: Standing): void {
    this.#records.set(game, Promise.resolve(standing));
  }

  /** The save never goes before the record is safe, so a crash between the two loses nothing. */
  async #store(game: Game): Promise<Standing> {
    const storage = this.#storage;
    const replay = game.session.replay();
    const [owner, date] = [storage.ownerOf(game), storage.now()];
    const match = await runWithoutBlocking(playingThrough(replay));
    const standing = await storage.addRecord(createRecord(replay, owner, date, { match }), game);
    await storage.clearSave(game);
    return standing;
  }
}
