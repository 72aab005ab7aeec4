import { recordsProblem } from '../../i18n/problems/records.ts';
import type { HallAnswer } from '../../net/hall-calls.ts';
import type { Entry } from '../../records/entry.ts';
import { withChange } from '../../records/player-sync.ts';
import { newPlayer } from '../../records/players.ts';
import type { Purpose } from '../../records/purpose.ts';
import { randomSecret } from '../../records/secret.ts';
import { bestsOf } from '../../records/standing.ts';
import { rankingOf } from '../../session/purpose.ts';
import type { Needs } from './data.ts';

type ListingNeeds = Needs<'players' | 'host' | 'outbox' | 'records' | 'games' | 'matches'>;

/** What a player does to their listing in the host's hall of fame. Players are given by their ids. */
export class Listing {
  readonly #needs: ListingNeeds;

  constructor(needs: ListingNeeds) {
    this.#needs = needs;
  }

  /** Whether a player has agreed to be listed, or `null` if they have yet to say. */
  consentOf(player: string | undefined): boolean | null {
    return this.#needs.players.find(player)?.isListed ?? null;
  }

  setConsent(player: string, isListed: boolean): void {
    this.#needs.players.change(player, (old) =>
      withChange({ ...old, isListed, isOnHost: old.isOnHost || isListed }, 'listed'),
    );
  }

  isForHall(entry: Entry, purpose: Purpose): boolean {
    return this.#needs.host.isPresent.value && entry.rankValues !== null && rankingOf(purpose) === 'hall';
  }

  /** Sends a game to its contest or, if its player is listed, to the hall. */
  list(entry: Entry, purpose: Purpose): void {
    const { outbox, host } = this.#needs;
    const { id, player, rankValues } = entry;
    const ranking = rankingOf(purpose);
    if (ranking && ranking !== 'hall' && rankValues) {
      host.register(player);
      void outbox.addGames([{ id, ...ranking }]);
    }
    if (this.isForHall(entry, purpose) && this.consentOf(player)) void outbox.addGames([{ id }]);
  }

  /** A player's best game in each table of this device. */
  async bests(player: string): Promise<Entry[]> {
    return bestsOf(await this.#needs.records.ofPlayer(player));
  }

  /** Deletes a game here, on the host and on its player's other devices. A contest keeps its copy. */
  async deleteGame({ id, player = '', table, result, rankValues }: Entry): Promise<void> {
    const { players, records } = this.#needs;
    await records.delete(id);
    const game = { id, ...(rankValues && { ranked: { table, result } }) };
    players.change(player, (old) => (old.isOnHost ? { ...old, deleted: [...old.deleted, game] } : old));
  }

  /** Removes the current player from the host. */
  async leave(): Promise<void> {
    const { host, matches, outbox, players } = this.#needs;
    const { id } = players.saveCurrent();
    // A game that is on its way would enter them in its contest again.
    await outbox.send();
    const { removedAt } = await host.ask('leave', host.register(id));
    players.change(id, (old) => ({ ...old, isListed: null, removedAt, changed: [] }));
    matches.noteRating(id, null);
    await outbox.dropGames(id, Number.POSITIVE_INFINITY);
    host.announceChange();
  }

  /** Adds the player whose code this is, from another device or a slip, and makes them current. */
  async claim(code: string): Promise<HallAnswer<'claim'>> {
    const { host, players, records, outbox } = this.#needs;
    await host.find();
    const secret = randomSecret();
    const claimed = await host.ask('claim', { secret, code });
    const { id, name, slip } = claimed;
    const isFresh = await records.isUnused();
    // On their own device, a player keeps the secret that they have.
    if (players.find(id)?.secret && slip) await host.ask('signOut', { secret });
    else {
      players.merge({ current: id, all: [{ ...newPlayer(name, secret), id }] });
      players.change(id, (player) => ({ ...player, secret, slip, isOnHost: true }));
    }
    if (isFresh) players.replaceFirst(id);
    else players.switchTo(id);
    await outbox.sync();
    // Whoever forgot to sign out must not stay one press away.
    for (const other of players.all.peek())
      if (slip && other.slip && other.secret && other.id !== id) await this.signOut(other.id).catch(() => {});
    return claimed;
  }

  /** Ends a sign-in, once the host has all of the player's games. This device keeps its copies of them. */
  async signOut(id: string): Promise<void> {
    const { games, host, outbox, players } = this.#needs;
    await outbox.send();
    if (await outbox.hasGamesOf(id)) throw recordsProblem.gamesWaiting();
    // Back would give their game to the next pupil. It waits among their unfinished ones.
    if (games.current.peek()?.player === id) games.current.value = null;
    // With no link, the secret is still gone from the only place that had it.
    await host.ask('signOut', host.caller(id)).catch(() => {});
    if (id === players.current.peek().id) {
      const nobody = players.all.peek().find(({ name, slip }) => name === '' && !slip);
      if (nobody) players.switchTo(nobody.id);
      else players.add('');
    }
    players.change(id, (player) => ({ ...player, secret: null }));
  }
}
