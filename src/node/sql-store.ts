import { decodeText } from '../data/text.ts';
import { isFromNewerVersion, parseJson } from '../data/validate.ts';
import { InputError } from '../i18n/problem.ts';
import { recordsProblem } from '../i18n/problems/records.ts';
import { type Entry, type GameRecord, makeEntry, parseEntry } from '../records/entry.ts';
import { compareTables, rankedOnly, TOP, type TopTen } from '../records/standing.ts';
import { type GameStore, intactReplay, type Report } from '../records/store.ts';
import { type Table, tableKey } from '../records/table.ts';
import type { Players } from './players.ts';
import { rankText, resultText } from './rank-text.ts';
import type { Sql, Tables } from './schema.ts';

const PAGE = 500;

/** Keeps damaged bytes under a name, and returns where. It returns `null` if there is nowhere to put them. */
export type BackUp = (name: string, bytes: Uint8Array) => string | null;

type Row = Pick<Tables['games'], 'id' | 'entry'>;

function entryBytes(entry: Entry): Uint8Array {
  return Buffer.from(JSON.stringify(makeEntry(entry)));
}

/** Says whether the game was new. `replay` is the text of its file, if it has one. */
export async function insertGame(change: Sql, entry: Entry, replay: string | null): Promise<boolean> {
  const { id, date, rankValues, table } = entry;
  if (replay !== null) {
    const row = { id, replay: Buffer.from(replay) };
    await change
      .insertInto('replays')
      .values(row)
      .onConflict((known) => known.doNothing())
      .execute();
  }
  const { numInsertedOrUpdatedRows } = await change
    .insertInto('games')
    .values({
      id,
      date,
      table_key: rankValues && tableKey(table),
      rank_key: rankValues && rankText(entry),
      entry: entryBytes(entry),
    })
    .onConflict((known) => known.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

/** The games in an SQL database, in any dialect. */
export class SqlStore implements GameStore {
  readonly #db: Sql;
  readonly #backUp: BackUp;
  readonly #report: Report;
  readonly #players: Players | undefined;

  /** With `players`, each new game gets one, and goes by that player's present name. */
  constructor(db: Sql, backUp: BackUp, report: Report, players?: Players) {
    this.#players = players;
    this.#db = db;
    this.#backUp = backUp;
    this.#report = report;
  }

  async add(records: readonly GameRecord[]): Promise<number> {
    const owned = await this.#withOwners(records);
    return this.#db.transaction().execute(async (change) => {
      const store = new SqlStore(change, this.#backUp, this.#report);
      let added = 0;
      for (const { entry, replay: text } of owned) {
        const isNew = await insertGame(change, entry, text);
        if (isNew || (await store.#repair(entry, text))) added++;
      }
      return added;
    });
  }

  /** A game that is here already adds no player, even if its name has changed since. */
  async #withOwners(records: readonly GameRecord[]): Promise<readonly GameRecord[]> {
    const players = this.#players;
    if (!players) return records;
    const known = new Set<string>();
    const unowned = records.filter(({ entry }) => !players.find(entry.player)).map(({ entry }) => entry.id);
    for (let start = 0; start < unowned.length; start += PAGE) {
      const found = this.#db
        .selectFrom('games')
        .select('id')
        .where('id', 'in', unowned.slice(start, start + PAGE));
      for (const { id } of await found.execute()) known.add(id);
    }
    const fresh = records.filter(({ entry }) => !known.has(entry.id));
    const ids = players.adoptImported(fresh.map(({ entry }) => entry));
    const owned = fresh.map(({ entry, replay }, at) => ({ entry: { ...entry, player: ids[at] }, replay }));
    return [...owned, ...records.filter(({ entry }) => known.has(entry.id))];
  }

  /** Puts back whatever part of a known game is damaged. Says whether its entry was. */
  async #repair(entry: Entry, text: string): Promise<boolean> {
    await this.entry(entry.id);
    await this.replayText(entry).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      this.#report(error);
    });
    return insertGame(this.#db, entry, text);
  }

  async delete(id: string): Promise<void> {
    await this.#db.transaction().execute(async (change) => {
      for (const table of ['games', 'replays'] as const) await change.deleteFrom(table).where('id', '=', id).execute();
    });
  }

  async count(): Promise<number> {
    return Number((await this.#counting().executeTakeFirstOrThrow()).count);
  }

  async entry(id: string): Promise<Entry | null> {
    return (await this.#intact(await this.#games().where('id', '=', id).execute())).at(0) ?? null;
  }

  oldestFirst(): AsyncIterable<Entry> {
    return this.#byDate('asc');
  }

  newestFirst(): AsyncIterable<Entry> {
    return this.#byDate('desc');
  }

  /** No lock is held between pages, so a slow reader keeps no writer waiting. */
  async *#byDate(order: 'asc' | 'desc'): AsyncGenerator<Entry> {
    const first = this.#games().select('date').orderBy('date', order).orderBy('id', order).limit(PAGE);
    for (let rows = await first.execute(); rows.length > 0; ) {
      yield* await this.#intact(rows);
      const { date, id } = rows[rows.length - 1];
      rows = await first
        .where((is) => is(is.refTuple('date', 'id'), order === 'asc' ? '>' : '<', is.tuple(date, id)))
        .execute();
    }
  }

  best(table: Table, count: number): Promise<Entry[]> {
    return this.#bestOf(tableKey(table), count);
  }

  async #bestOf(key: string, count: number): Promise<Entry[]> {
    const rows = await this.#games().where('table_key', '=', key).orderBy('rank_key').limit(count).execute();
    return rankedOnly(await this.#intact(rows));
  }

  /** Steps through the index from table to table, and so reads no game that is in no top ten. */
  async topTens(): Promise<TopTen[]> {
    const keys = this.#db.selectFrom('games').select('table_key').orderBy('table_key').limit(1);
    const after = async (key: string) => (await keys.where('table_key', '>', key).executeTakeFirst())?.table_key;
    const topTens: TopTen[] = [];
    for (let key = await after(''); key; key = await after(key)) {
      const entries = await this.#bestOf(key, TOP);
      if (entries.length > 0) topTens.push({ table: entries[0].table, entries });
    }
    return topTens.sort((a, b) => compareTables(a.table, b.table));
  }

  async rank(entry: Entry): Promise<number> {
    const better = this.#counting()
      .where('table_key', '=', tableKey(entry.table))
      .where('rank_key', '<', resultText(entry));
    return Number((await better.executeTakeFirstOrThrow()).count) + 1;
  }

  async replayText(entry: Entry): Promise<string> {
    const { id } = entry;
    const row = await this.#db.selectFrom('replays').select('replay').where('id', '=', id).executeTakeFirst();
    if (!row) throw recordsProblem.noReplay(id);
    try {
      return intactReplay(entry, decodeText(Buffer.from(row.replay)));
    } catch (error) {
      if (!(error instanceof InputError) || isFromNewerVersion(error)) throw error;
      throw await this.#discard('replays', id, row.replay, error);
    }
  }

  #games() {
    return this.#db.selectFrom('games').select(['id', 'entry']);
  }

  #counting() {
    return this.#db.selectFrom('games').select(({ fn }) => fn.countAll().as('count'));
  }

  async #intact(rows: readonly Row[]): Promise<Entry[]> {
    const entries: Entry[] = [];
    for (const { id, entry } of rows) {
      try {
        const stored = parseEntry(parseJson(decodeText(Buffer.from(entry))));
        entries.push({ ...stored, name: this.#players?.find(stored.player)?.name ?? stored.name });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.#report(await this.#discard('games', id, entry, error));
      }
    }
    return entries;
  }

  /** Removes a damaged row once its bytes are safe elsewhere, and returns what to tell the player. */
  async #discard(table: 'games' | 'replays', id: string, bytes: Uint8Array, cause: InputError): Promise<InputError> {
    const place = this.#backUp(`${id}.json`, Buffer.from(bytes));
    if (place === null) return recordsProblem.damaged(cause).at(id);
    // If the database cannot be changed just now, the row is found again the next time.
    await Promise.allSettled([this.#db.deleteFrom(table).where('id', '=', id).execute()]);
    return recordsProblem.backedUp(cause, place).at(id);
  }
}
