import { consentOf, consentStore, withConsent } from '../../records/consent.ts';
import type { Entry } from '../../records/entry.ts';
import { isSamePlayer } from '../../records/name.ts';
import type { Purpose } from '../../records/purpose.ts';
import { rankedOnly, ranksAbove } from '../../records/standing.ts';
import { tableKey } from '../../records/table.ts';
import { rankingOf } from '../../session/purpose.ts';
import type { Needs } from './data.ts';

/** What a player does to their listing in the host's hall of fame. */
export class Listing {
  readonly #needs: Needs<'stored' | 'host' | 'outbox' | 'records' | 'settings'>;

  constructor(needs: Needs<'stored' | 'host' | 'outbox' | 'records' | 'settings'>) {
    this.#needs = needs;
  }

  /** Whether a player has agreed to be listed, or `null` if they have yet to say. */
  consentOf(name: string): boolean | null {
    return consentOf(this.#needs.stored(consentStore).current.value, name);
  }

  setConsent(name: string, isListed: boolean | null): void {
    this.#needs.stored(consentStore).update((consents) => withConsent(consents, name, isListed));
  }

  isForHall(entry: Entry, purpose: Purpose): boolean {
    return this.#needs.host.isPresent.value && entry.rankValues !== null && rankingOf(purpose) === 'hall';
  }

  /** Sends a game to its contest or, if its player is listed, to the hall. If it was `before` another's, it is taken back from them. */
  list(entry: Entry, purpose: Purpose, before = entry.name): void {
    const { outbox } = this.#needs;
    const { id, name, rankValues } = entry;
    const ranking = rankingOf(purpose);
    if (ranking && ranking !== 'hall' && rankValues) void outbox.addGames([{ id, ...ranking }]);
    if (!this.isForHall(entry, purpose)) return;
    if (!isSamePlayer(before, name) && this.consentOf(before)) void outbox.addGames([{ id, from: before }]);
    else if (this.consentOf(name)) void outbox.addGames([{ id }]);
  }

  /** A player's best game in each table of this device. */
  async bests(name: string): Promise<Entry[]> {
    const bests = new Map<string, Entry>();
    for (const entry of rankedOnly(await this.#needs.records.all())) {
      const best = bests.get(tableKey(entry.table));
      if (isSamePlayer(entry.name, name) && (!best || ranksAbove(entry, best))) bests.set(tableKey(entry.table), entry);
    }
    return [...bests.values()];
  }

  /** Even a player who is not listed may have a rating on the host. A yes that the new name has given stands. */
  rename(name: string, newName: string): void {
    const { host, outbox } = this.#needs;
    if (!host.isPresent.peek() || name === newName) return;
    const answer = this.consentOf(name);
    if (answer !== null) {
      this.setConsent(name, null);
      this.setConsent(newName, answer || (this.consentOf(newName) ?? false));
    }
    void outbox.addRename(name, newName);
  }

  async leave(name: string): Promise<void> {
    const { host, outbox } = this.#needs;
    // A game that is on its way would list the player again.
    await outbox.send();
    await host.ask('leave', host.caller(name));
    this.setConsent(name, null);
    host.announceChange();
  }

  /** Becomes the player who made this code on another device, and returns their name. */
  async claim(code: string): Promise<string> {
    const { host, settings } = this.#needs;
    await host.find();
    const { name } = await host.ask('claim', { secret: host.secret(), code });
    settings.change({ name });
    // Only a player who has agreed has games there. Anyone else is asked at their next result.
    const known = await host.ask('me', host.caller(name)).catch(() => null);
    if (known?.page?.bests.length) this.setConsent(name, true);
    return name;
  }
}
