import { isFinal } from '../../match/result.ts';
import type { Entry, GameRecord } from '../../records/entry.ts';
import type { Needs } from './data.ts';

/** How many of the latest games may be the same match. */
const RECENT = 50;

/** The records of a room's matches. One match can arrive several times: cut short, after a reload, and whole from the host. */
export class Matches {
  readonly #needs: Needs<'records'>;
  #last: Promise<unknown> = Promise.resolve();

  constructor(needs: Needs<'records'>) {
    this.#needs = needs;
  }

  /** Keeps the most complete record of a match, and returns its entry. */
  add(record: GameRecord): Promise<Entry> {
    const added = this.#last.then(() => this.#add(record));
    this.#last = added.catch(() => {});
    return added;
  }

  async #add(record: GameRecord): Promise<Entry> {
    const { records } = this.#needs;
    const known = await this.#known(record);
    if (known && progressOf(known) >= progressOf(record.entry)) return known;
    await records.add([record]);
    if (known) await records.delete(known.id);
    records.announceChange();
    return record.entry;
  }

  /** A room deals each match a seed of its own. */
  async #known({ entry, replay }: GameRecord): Promise<Entry | undefined> {
    const { records } = this.#needs;
    const { seed } = JSON.parse(replay).setup;
    for (const other of await records.last('date', null, RECENT)) {
      if (!other.result.rounds || other.player !== entry.player) continue;
      if ((await records.replay(other.id).catch(() => null))?.setup.seed === seed) return other;
    }
    return undefined;
  }
}

function progressOf({ result }: Entry): number {
  return isFinal(result) ? Number.POSITIVE_INFINITY : result.time;
}
