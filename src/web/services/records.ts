import { computed } from '@preact/signals';
import * as v from 'valibot';
import { isFromNewerVersion, parseJson } from '../../data/validate.ts';
import { recordsProblem } from '../../i18n/problems/records.ts';
import type { LineUp } from '../../present/progress.ts';
import { type Entry, type GameRecord, makeEntry, parseEntry } from '../../records/entry.ts';
import { rankedOnly, rankKey, TOP } from '../../records/standing.ts';
import { type GameStore, intactReplay } from '../../records/store.ts';
import { type Table, tableKey } from '../../records/table.ts';
import { parseReplay } from '../../replay/format.ts';
import type { Replay } from '../../replay/replay.ts';
import { SeatSchema } from '../../replay/schema.ts';
import type { Database } from '../platform/database.ts';
import { completing, startingWith } from '../platform/database.ts';
import { adoptGames } from './adopt-games.ts';
import type { Needs } from './data.ts';
import { refresh } from './queries.ts';
import type { EndedSave } from './save-keys.ts';
import { endSave, SAVE_STORES } from './save-keys.ts';

const PAGE = 500;

type Index = 'rank' | 'series' | 'date' | 'player';
type Row = readonly [id: string, stored: unknown];

const LineUpSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ setup: v.object({ seed: v.number(), seats: v.array(SeatSchema) }) }),
);

/** An entry with the keys that the indexes sort by. A game without a `rank` is in no top ten. */
function withKeys(entry: Entry): object {
  const { table, rankValues, date } = entry;
  const series = [table.fingerprint, table.mode, date];
  return { ...makeEntry(entry), ...(rankValues && { series, rank: [tableKey(table), ...rankKey(entry)] }) };
}

function isDamaged(entry: Entry, replay: unknown): boolean {
  try {
    intactReplay(entry, String(replay));
    return false;
  } catch {
    return true;
  }
}

/**
 * The finished games in this browser. Each change is one transaction on its own games, so tabs cannot undo each other's.
 * A query that reads them has a key that starts with `records`, and loads again when they change in any tab.
 */
export class Records implements GameStore {
  readonly #needs: Needs<'browser' | 'queries' | 'notices' | 'players'>;
  #adopting: Promise<void> | null = null;

  constructor(needs: Needs<'browser' | 'queries' | 'notices' | 'players'>) {
    this.#needs = needs;
    needs.browser.otherTabs.addEventListener('message', () => refresh(needs.queries, 'records'));
    computed(() => JSON.stringify(needs.players.owners)).subscribe(() => refresh(needs.queries, 'records'));
  }

  announceChange(): void {
    refresh(this.#needs.queries, 'records');
    this.#needs.browser.otherTabs.postMessage(null);
  }

  /** Returns how many games were new. The caller announces them. The save that one came from goes in the same change. */
  async add(records: readonly GameRecord[], ended?: EndedSave): Promise<number> {
    const { browser, players } = this.#needs;
    const transaction = (await this.#database()).transaction(
      ['games', 'replays', 'setAside', ...SAVE_STORES],
      'readwrite',
      {
        durability: 'strict',
      },
    );
    const replays = transaction.objectStore('replays');
    const games = transaction.objectStore('games');
    const added = await completing(transaction, async () => {
      let count = 0;
      if (ended) await endSave(transaction, ended);
      for (const { entry, replay: text } of records) {
        const stored = await replays.get(entry.id);
        if (stored !== undefined && isDamaged(entry, stored)) {
          await transaction.objectStore('setAside').add({ id: entry.id, stores: ['replays'], values: [stored] });
        }
        if (stored !== text) await replays.put(text, entry.id);
        if (await games.getKey(entry.id)) continue;
        await games.put(withKeys({ ...entry, player: players.adoptImported(entry) }), entry.id);
        count++;
      }
      return count;
    });
    if (added > 0) browser.askToPersist();
    return added;
  }

  async delete(id: string): Promise<void> {
    const transaction = (await this.#database()).transaction(['games', 'replays'], 'readwrite');
    await completing(transaction, () =>
      Promise.all([transaction.objectStore('games').delete(id), transaction.objectStore('replays').delete(id)]),
    );
    this.announceChange();
  }

  async count(): Promise<number> {
    return (await this.#database()).count('games');
  }

  async entry(id: string): Promise<Entry | null> {
    const stored = await (await this.#database()).get('games', id);
    return stored === undefined ? null : ((await this.#intact([[id, stored]])).at(0) ?? null);
  }

  async all(): Promise<Entry[]> {
    const { store } = (await this.#database()).transaction('games');
    const [ids, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return this.#intact(ids.map((id, at) => [id, values[at]]));
  }

  ofPlayer(player: string): Promise<Entry[]> {
    return this.first('player', IDBKeyRange.only(player));
  }

  async *oldestFirst(): AsyncGenerator<Entry> {
    const ids = await (await this.#database()).getAllKeysFromIndex('games', 'date');
    for (let start = 0; start < ids.length; start += PAGE) {
      const { store } = (await this.#database()).transaction('games');
      const rows = await Promise.all(
        ids.slice(start, start + PAGE).map(async (id): Promise<Row> => [id, await store.get(id)]),
      );
      // Another tab may have deleted some since.
      yield* await this.#intact(rows.filter(([, stored]) => stored !== undefined));
    }
  }

  async best(table: Table, count = TOP): Promise<Entry[]> {
    return rankedOnly(await this.first('rank', startingWith(tableKey(table)), count));
  }

  async rank({ table, rankValues }: Entry): Promise<number> {
    const better = IDBKeyRange.bound([tableKey(table)], [tableKey(table), ...(rankValues ?? [])]);
    return (await (await this.#database()).countFromIndex('games', 'rank', better)) + 1;
  }

  /** This and the next two walk an index, and read only the entries that they return. */
  async first(index: Index, range: IDBKeyRange | null, count?: number): Promise<Entry[]> {
    const found = (await this.#database()).transaction('games').store.index(index);
    const [ids, values] = await Promise.all([found.getAllKeys(range, count), found.getAll(range, count)]);
    return this.#intact(ids.map((id, at) => [id, values[at]]));
  }

  /** The very last comes first. */
  async last(index: Index, range: IDBKeyRange | null, count: number): Promise<Entry[]> {
    const rows: Row[] = [];
    let cursor = await (await this.#database()).transaction('games').store.index(index).openCursor(range, 'prev');
    for (; cursor && rows.length < count; cursor = await cursor.continue())
      rows.push([cursor.primaryKey, cursor.value]);
    return this.#intact(rows);
  }

  /** The first entry of each run of keys that share their first `parts`. */
  async firstOfEach(index: Index, range: IDBKeyRange | null, parts: number): Promise<Entry[]> {
    const rows: Row[] = [];
    let cursor = await (await this.#database()).transaction('games').store.index(index).openCursor(range);
    while (cursor) {
      rows.push([cursor.primaryKey, cursor.value]);
      cursor = await cursor.continue([...[cursor.key].flat().slice(0, parts), []]);
    }
    return this.#intact(rows);
  }

  replay(id: string): Promise<Replay> {
    return this.#readReplay(id, (text) => parseReplay(parseJson(text)));
  }

  replayText(entry: Entry): Promise<string> {
    return this.#readReplay(entry.id, (text) => intactReplay(entry, text));
  }

  /** The seed and the seats of each of these games, read without checking the rest of its replay. A damaged one is left out. */
  async lineUps(ids: readonly string[]): Promise<Map<string, LineUp>> {
    const found = new Map<string, LineUp>();
    for (let start = 0; start < ids.length; start += PAGE) {
      const { store } = (await this.#database()).transaction('replays');
      const read = async (id: string): Promise<void> => {
        const parsed = v.safeParse(LineUpSchema, await store.get(id));
        if (parsed.success) found.set(id, parsed.output.setup);
      };
      await Promise.all(ids.slice(start, start + PAGE).map(read));
    }
    return found;
  }

  /** All that has ever been found damaged. It first looks for entries so damaged that no index holds them. */
  async damaged(): Promise<unknown[]> {
    const database = await this.#database();
    const { store } = database.transaction('games');
    const [all, dated] = await Promise.all([store.count(), store.index('date').count()]);
    if (all !== dated) await this.all();
    return database.getAll('setAside');
  }

  async hasGamesOf(player: string): Promise<boolean> {
    return (await (await this.#database()).countFromIndex('games', 'player', player)) > 0;
  }

  /** Whether the device has only its first player, who has no name, no game and no dealings with the host. */
  async isUnused(): Promise<boolean> {
    const [first, ...others] = this.#needs.players.all.peek();
    if (others.length > 0 || first.name || first.isOnHost) return false;
    return (await this.count()) + (await (await this.#database()).count('saves')) === 0;
  }

  /** Before the first read, each game that has only a name gets a player. */
  async #database(): Promise<Database> {
    const database = await this.#needs.browser.database();
    this.#adopting ??= adoptGames(database, this.#needs.players).catch(this.#needs.notices.report);
    await this.#adopting;
    return database;
  }

  async #readReplay<T>(id: string, read: (text: string) => T): Promise<T> {
    const stored = await (await this.#database()).get('replays', id);
    if (stored === undefined) throw recordsProblem.noReplay(id);
    try {
      return read(String(stored));
    } catch (error) {
      if (isFromNewerVersion(error)) throw error;
      await this.#moveDamaged(id, ['replays']);
      throw recordsProblem.damagedRecord(error);
    }
  }

  /** The entries among these rows, under their players' present names. A damaged one is moved away and reported. */
  async #intact(rows: readonly Row[]): Promise<Entry[]> {
    const entries: Entry[] = [];
    const names = new Map<unknown, string>(this.#needs.players.all.peek().map(({ id, name }) => [id, name]));
    for (const [id, stored] of rows) {
      try {
        const entry = parseEntry(stored);
        entries.push({ ...entry, name: names.get(entry.player) ?? entry.name });
      } catch (error) {
        await this.#moveDamaged(id, ['games', 'replays']);
        this.#needs.notices.report(recordsProblem.damagedRecord(error));
      }
    }
    return entries;
  }

  /** Moves what these stores hold under an id to where nothing reads it, and the player can still download it. */
  async #moveDamaged(id: string, stores: readonly ('games' | 'replays')[]): Promise<void> {
    const transaction = (await this.#database()).transaction(['games', 'replays', 'setAside'], 'readwrite');
    await completing(transaction, async () => {
      const values = await Promise.all(stores.map((store) => transaction.objectStore(store).get(id)));
      // Another tab, or another query of this one, may have found it first.
      if (values.every((value) => value === undefined)) return;
      await transaction.objectStore('setAside').add({ id, stores, values });
      for (const store of stores) await transaction.objectStore(store).delete(id);
    });
    this.announceChange();
  }
}
