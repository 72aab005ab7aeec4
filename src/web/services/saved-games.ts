import * as v from 'valibot';
import { isFromNewerVersion } from '../../data/validate.ts';
import { recordsProblem } from '../../i18n/problems/records.ts';
import { type SavedGame, savedGameFormat } from '../../records/saved-game.ts';
import { randomSecret } from '../../records/secret.ts';
import { makeEntries, makeLog } from '../../replay/log-text.ts';
import { checkResultWithoutBlocking } from '../../replay/replay.ts';
import { Session } from '../../session/session.ts';
import type { Unlock } from '../platform/browser.ts';
import { completing, type PageKey, startingWith } from '../platform/database.ts';
import type { Needs } from './data.ts';
import type { ActiveGame } from './games.ts';
import type { EndedSave } from './save-keys.ts';
import { checkKey, endSave, SAVE_STORES } from './save-keys.ts';

const PAGE_ENTRIES = 100;
const TAB_KEY = 'fangkuai-save';

/** A save that this tab holds. */
interface Held {
  readonly unlock: Promise<Unlock | null>;
  /** By round and seat, how many entries are known to be stored in pages. Empty until this page has written the save. */
  stored: number[][];
  /** The head as it was first saved. Its setup never changes, and is slow to write out. */
  first?: { readonly replay: object };
}

/**
 * The games in progress. Each is a head, and its logs in pages. A save writes only the head and any page that has
 * filled, so its cost does not grow with the game. The tab that plays a game holds a lock on its save.
 */
export class SavedGames {
  readonly #needs: Needs<'browser' | 'notices' | 'players'>;
  readonly #held = new Map<string, Held>();
  /** See `save-keys.ts`. A game keeps its key after it is released, so that one that was revoked stays so. */
  readonly #keys = new WeakMap<ActiveGame, string>();

  constructor(needs: Needs<'browser' | 'notices' | 'players'>) {
    this.#needs = needs;
  }

  /** The id of the save that this tab last had on its play screen. A reload does not forget it. */
  get lastOfTab(): string | null {
    return this.#needs.browser.tabValue(TAB_KEY);
  }

  async save(game: ActiveGame, wasLeft: boolean): Promise<void> {
    const { id, player, session, purpose } = game;
    const key = this.#keyOf(game);
    const { browser } = this.#needs;
    const held = this.#held.get(id) ?? { unlock: this.#lock(id), stored: [] };
    this.#held.set(id, held);
    const database = await browser.database();
    if (!wasLeft && this.lastOfTab !== id) browser.tabValue(TAB_KEY, id);
    const { setup, match, result, unreported } = session;
    const start = 0 - setup.countdown;
    const rounds = match.rounds.map(({ players }) => players);
    const counts = rounds.map((players) =>
      players.map(({ entries }) => entries.length - (entries.length % PAGE_ENTRIES)),
    );
    // The head has what follows each log's full pages.
    const logs = rounds.map((players, round) =>
      players.map(({ entries, game: board }, seat) => {
        const paged = counts[round][seat];
        const end = round === rounds.length - 1 ? unreported[seat] : { entries: [], time: board.time };
        return makeLog(
          { entries: [...entries.slice(paged), ...end.entries], time: end.time },
          entries[paged - 1]?.time ?? start,
        );
      }),
    );
    const date = browser.now();
    held.first ??= savedGameFormat.make({
      id,
      player,
      date,
      wasLeft,
      purpose,
      replay: { setup, logs: [], result },
    }) as {
      replay: object;
    };
    const head = { ...held.first, key, date, wasLeft, replay: { ...held.first.replay, result, logs } };

    const transaction = database.transaction([...SAVE_STORES], 'readwrite');
    await completing(transaction, async () => {
      const pages = transaction.objectStore('saveInputs');
      const writes: Promise<unknown>[] = [checkKey(transaction, key), transaction.objectStore('saves').put(head, id)];
      if (held.stored.length === 0) writes.push(checkKey(transaction, id), pages.delete(startingWith(id)));
      for (const [round, players] of rounds.entries()) {
        for (const [seat, { entries }] of players.entries()) {
          for (let from = held.stored[round]?.[seat] ?? 0; from < counts[round][seat]; from += PAGE_ENTRIES) {
            const page = makeEntries(entries.slice(from, from + PAGE_ENTRIES), entries[from - 1]?.time ?? start);
            writes.push(pages.put(page, [id, from / PAGE_ENTRIES, round, seat]));
          }
        }
      }
      // Left to itself, it would commit only once the page had heard back, and a closing page never does.
      transaction.commit();
      await Promise.all(writes);
    });
    held.stored = counts;
  }

  /** Stores an imported game, whole, for any tab to take. One that is here already, or has ended here, is left out. */
  async add(saved: SavedGame): Promise<void> {
    const transaction = (await this.#needs.browser.database()).transaction(['saves', 'revoked'], 'readwrite');
    const saves = transaction.objectStore('saves');
    await completing(transaction, async () => {
      if ((await saves.getKey(saved.id)) || (await transaction.objectStore('revoked').getKey(saved.id))) return;
      await saves.put(savedGameFormat.make({ ...saved, wasLeft: true }), saved.id);
    });
  }

  /** What `Records.add` needs to remove a game's save with its record. */
  ending(game: ActiveGame): EndedSave {
    return { id: game.id, key: this.#keyOf(game) };
  }

  async delete(game: ActiveGame): Promise<void> {
    if (this.#held.has(game.id)) {
      const transaction = (await this.#needs.browser.database()).transaction([...SAVE_STORES], 'readwrite');
      await completing(transaction, () => endSave(transaction, this.ending(game)));
    }
    await this.release(game.id);
  }

  /** Whether another tab has taken a game that this one still shows. */
  async isTaken(game: ActiveGame): Promise<boolean> {
    return (await (await this.#needs.browser.database()).getKey('revoked', this.#keyOf(game))) !== undefined;
  }

  /** Leaves a save for any tab to take. */
  async release(id: string): Promise<void> {
    const held = this.#held.get(id);
    this.#held.delete(id);
    (await held?.unlock)?.();
  }

  /** Every unfinished game, the latest first. Listing takes none of them. */
  async list(): Promise<SavedGame[]> {
    const ids = await (await this.#needs.browser.database()).getAllKeys('saves');
    const found = await Promise.all(ids.map((id) => this.#read(id, (saved) => saved)));
    const saves = found.filter((saved) => saved !== null).sort((a, b) => b.date - a.date);
    for (const { player } of saves) if (player) this.#needs.players.recover(player);
    return saves;
  }

  /** The game, paused where it stood and from now on this tab's. `null` if another tab has it, or it is gone. */
  async take(id: string): Promise<ActiveGame | null> {
    const unlock = await this.#lock(id);
    const key = randomSecret();
    if (unlock) await this.#rekey(id, key);
    const open = async ({ player, purpose, replay }: SavedGame): Promise<ActiveGame> => ({
      id,
      player,
      purpose,
      session: new Session(await checkResultWithoutBlocking(replay), performance.now()),
    });
    const game = unlock && (await this.#read(id, open));
    if (game) {
      this.#held.set(id, { unlock: Promise.resolve(unlock), stored: [] });
      this.#keys.set(game, key);
    } else unlock?.();
    return game;
  }

  #keyOf(game: ActiveGame): string {
    const key = this.#keys.get(game) ?? randomSecret();
    this.#keys.set(game, key);
    return key;
  }

  async #rekey(id: string, key: string): Promise<void> {
    const transaction = (await this.#needs.browser.database()).transaction(['saves', 'revoked'], 'readwrite');
    await completing(transaction, async () => {
      const head = Object(await transaction.objectStore('saves').get(id));
      if (typeof head.key === 'string') await transaction.objectStore('revoked').put(true, head.key);
      if (head.replay) await transaction.objectStore('saves').put({ ...head, key }, id);
    });
  }

  #lock(id: string): Promise<Unlock | null> {
    return this.#needs.browser.lock(`fangkuai-save-${id}`);
  }

  /** A save that cannot be parsed, or that `open` refuses, is moved among the damaged records. */
  async #read<T>(id: string, open: (saved: SavedGame) => T | Promise<T>): Promise<T | null> {
    const transaction = (await this.#needs.browser.database()).transaction(['saves', 'saveInputs']);
    const [head, keys, pages] = await Promise.all([
      transaction.objectStore('saves').get(id),
      transaction.objectStore('saveInputs').getAllKeys(startingWith(id)),
      transaction.objectStore('saveInputs').getAll(startingWith(id)),
    ]);
    if (head === undefined) return null;
    try {
      // A head of version 1 does not state its format.
      const stated = { format: savedGameFormat.name, version: 1, ...head, id };
      return await open(
        savedGameFormat.parse({ ...stated, replay: withPages(Object(Object(head).replay), keys, pages) }),
      );
    } catch (error) {
      if (!isFromNewerVersion(error)) await this.#moveDamaged(id, [head, pages]);
      this.#needs.notices.report(isFromNewerVersion(error) ? error : recordsProblem.damagedRecord(error));
      return null;
    }
  }

  async #moveDamaged(id: string, damaged: readonly unknown[]): Promise<void> {
    const transaction = (await this.#needs.browser.database()).transaction(
      ['saves', 'saveInputs', 'setAside'],
      'readwrite',
    );
    await completing(transaction, () =>
      Promise.all([
        transaction.objectStore('setAside').add({ id, stores: ['saves', 'saveInputs'], values: damaged }),
        transaction.objectStore('saves').delete(id),
        transaction.objectStore('saveInputs').delete(startingWith(id)),
      ]),
    );
  }
}

/** A head's replay with its pages put back. A replay of version 1 had one log, and its keys name no round or seat. */
function withPages(replay: Record<string, unknown>, keys: readonly PageKey[], pages: readonly unknown[]): object {
  const pagesOf = (round: number, seat: number): string =>
    pages.filter((_, at) => (keys[at][2] ?? 0) === round && (keys[at][3] ?? 0) === seat).join('');
  if (!v.is(v.array(v.array(v.string())), replay.logs)) return { ...replay, inputs: pagesOf(0, 0) };
  return { ...replay, logs: replay.logs.map((ends, round) => ends.map((end, seat) => pagesOf(round, seat) + end)) };
}
