import { isFinal } from '../../match/result.ts';
import type { PlayerPage } from '../../net/hall-calls.ts';
import type { MatchReport } from '../../net/messages.ts';
import { withSeatFirst } from '../../net/played.ts';
import type { Entry, GameRecord } from '../../records/entry.ts';
import { MOST_SEATS_SCORED, matchKey, opponentsStore } from '../../records/opponents.ts';
import { ratingsStore } from '../../records/ratings.ts';
import type { Needs } from './data.ts';

/** How many of the latest games may be the same match. */
const RECENT = 50;

type MatchesNeeds = Needs<'records' | 'stored' | 'browser'>;

/** The records of a room's matches. One match can arrive several times: cut short, after a reload, and whole from the host. */
export class Matches {
  readonly #needs: MatchesNeeds;
  #last: Promise<unknown> = Promise.resolve();

  constructor(needs: MatchesNeeds) {
    this.#needs = needs;
  }

  /** Keeps the most complete record of a match, and returns its entry. */
  add(record: GameRecord): Promise<Entry> {
    const added = this.#last.then(() => this.#add(record));
    this.#last = added.catch(() => {});
    return added;
  }

  /** Notes who was in the seats of a player's match, and the rating that it left them with. */
  noteReport(player: string, seat: number, { seed, players, rating }: MatchReport): void {
    if (typeof rating !== 'string') this.noteRating(player, { rating: rating.after, battles: rating.battles });
    this.noteOpponents(player, seat, seed, players);
  }

  noteOpponents(player: string, seat: number, seed: number, players: MatchReport['players']): void {
    if (players.length === 0 || players.length > MOST_SEATS_SCORED) return;
    this.#needs
      .stored(opponentsStore)
      .update((all) => new Map(all).set(matchKey(player, seed), withSeatFirst(players, seat)));
  }

  /** `page` is `null` if the host does not know the player, as after a removal on another device. */
  noteRating(player: string, page: Pick<PlayerPage, 'rating' | 'battles'> | null): void {
    const { stored, browser } = this.#needs;
    const { rating = null, battles = 0 } = page ?? {};
    if (rating === null && !stored(ratingsStore).current.peek()[player]) return;
    stored(ratingsStore).update(({ [player]: _, ...others }) =>
      rating === null ? others : { ...others, [player]: { rating, battles, date: browser.now() } },
    );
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
