import { signal } from '@preact/signals';
import { parseJson } from '../../data/validate.ts';
import { canonicalJson } from '../../engine/hash.ts';
import { InputError } from '../../i18n/problem.ts';
import { netProblem } from '../../i18n/problems/net.ts';
import { entryFigure, tableTitle } from '../../present/hall.ts';
import { consentOf, consentStore } from '../../records/consent.ts';
import type { Entry } from '../../records/entry.ts';
import { outboxStore, type Outbox as Waiting, type WaitingGame } from '../../records/outbox.ts';
import type { Stored } from '../platform/local-storage.ts';
import { language } from '../ui/language.ts';
import type { Needs } from './data.ts';

const RETRY_MS = 30_000;
/** After these, the same request may yet succeed. */
const PASSING = ['unreachable', 'notAHost', 'otherVersion', 'stopped', 'hallAway', 'busy', 'tooFast'];
/** These may be about one game, as when a proxy cuts a long upload off, and then the others can still go. */
const UNEXPLAINED = ['unreachable', 'notAHost', 'busy'];

const isSame = (a: object, b: object): boolean => canonicalJson(a) === canonicalJson(b);
const isFinal = (error: unknown): error is InputError => error instanceof InputError && !PASSING.includes(error.code);

/**
 * All that goes to the host is stored first, and leaves only once the host has answered. The host ranks a game once
 * however often it comes, so two tabs may send the same one.
 */
export class Outbox {
  readonly waiting: Stored<Waiting>;
  /** Whether the latest try left something waiting. */
  readonly isHeldUp = signal(false);
  /** Why the host has refused games, by their ids. */
  readonly refusals = new Map<string, string>();
  readonly #needs: Needs<'stored' | 'host' | 'records' | 'notices'>;
  #lastTry = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(needs: Needs<'stored' | 'host' | 'records' | 'notices'>) {
    this.#needs = needs;
    this.waiting = needs.stored(outboxStore);
  }

  has(id: string): boolean {
    return this.waiting.current.value.games.some((game) => game.id === id);
  }

  /** Sends stored games, now or when the host is back. One for no contest goes only if its player is listed. */
  addGames(games: readonly WaitingGame[]): Promise<void> {
    this.waiting.update((now) => ({
      ...now,
      games: [...now.games.filter((old) => !games.some((game) => isSame(game, old))), ...games],
    }));
    return this.send();
  }

  addRename(name: string, newName: string): Promise<void> {
    this.waiting.update((now) => ({ ...now, renames: [...now.renames, { name, newName }] }));
    return this.send();
  }

  /** Resolves, and never rejects, once all is sent or the host has proved to be away. */
  readonly send = (): Promise<void> => {
    this.#lastTry = this.#lastTry.then(async () => {
      clearTimeout(this.#retry);
      try {
        await this.#sendAll();
        this.isHeldUp.value = false;
      } catch (error) {
        this.isHeldUp.value = true;
        if (Object(error).code !== 'notAHost') this.#retry = setTimeout(this.send, RETRY_MS);
      }
    });
    return this.#lastTry;
  };

  async #sendAll(): Promise<void> {
    const { host } = this.#needs;
    const stuck = new Set<string>();
    const rest = (): Waiting => {
      const { renames, games } = this.waiting.current.peek();
      return { renames, games: games.filter(({ id }) => !stuck.has(id)) };
    };
    const hasMore = (): boolean => rest().renames.length + rest().games.length > 0;
    if (!hasMore()) return;
    await host.find();
    while (hasMore()) {
      const waiting = rest();
      await this.#sendFirst(waiting).catch(async (error: unknown) => {
        if (waiting.renames.length > 0 || !UNEXPLAINED.includes(Object(error).code)) throw error;
        await host.find();
        stuck.add(waiting.games[0].id);
      });
    }
    host.announceChange();
    if (stuck.size > 0) throw netProblem.unreachable(host.url);
  }

  async #sendFirst({ renames: [rename], games: [game] }: Waiting): Promise<void> {
    const { host, records, notices } = this.#needs;
    const entry = rename ? null : await records.entry(game.id);
    try {
      if (rename) await host.ask('rename', { ...host.caller(rename.name), newName: rename.newName });
      else if (entry) await this.#submit(entry, game);
    } catch (error) {
      if (!isFinal(error)) throw error;
      if (entry) this.refusals.set(entry.id, error.describe(language.peek()));
      notices.report(entry ? error.at(`${tableTitle(entry.table, language.peek())} · ${entryFigure(entry)}`) : error);
    }
    this.waiting.update(({ renames, games }) =>
      rename
        ? { games, renames: renames.filter((other, at) => at > 0 || !isSame(other, rename)) }
        : { renames, games: games.filter((other) => !isSame(other, game)) },
    );
  }

  async #submit(entry: Entry, { contest, from }: WaitingGame): Promise<void> {
    const { host, records, stored } = this.#needs;
    const replay = parseJson(await records.replayText(entry));
    if (from !== undefined) {
      // Sending it again is how to learn the host's id for it. It is a copy if an earlier try has handed it over.
      const sent = await host
        .ask('submit', { ...host.caller(from), replay, contest })
        .catch((error: unknown) => (Object(error).code === 'copiedGame' ? null : Promise.reject(error)));
      if (sent) await host.ask('withdraw', { ...host.caller(from), id: sent.id });
    }
    const isListed = consentOf(stored(consentStore).current.peek(), entry.name);
    if (contest || isListed) await host.ask('submit', { ...host.caller(entry.name), replay, contest });
  }
}
