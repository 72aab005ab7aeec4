import type { Setup } from '../../modes/setup.ts';
import type { Entry } from '../../records/entry.ts';
import { compareTables, rankedOnly, TOP } from '../../records/standing.ts';
import { personalBest } from '../../records/store.ts';
import { type Table, tableKey, tableOf } from '../../records/table.ts';
import { database, startingWith } from './database.ts';
import { intactEntries, type Row } from './games.ts';

// Questions about the stored games. Each walks an index, and reads only the entries that it returns.

const PAGE = 500;

type Index = 'rank' | 'series' | 'date';

async function firstOf(index: Index, range: IDBKeyRange | null, count?: number): Promise<Entry[]> {
  const found = (await database()).transaction('games').store.index(index);
  const [ids, values] = await Promise.all([found.getAllKeys(range, count), found.getAll(range, count)]);
  return intactEntries(ids.map((id, at) => [id, values[at]]));
}

/** Newest first. */
async function lastOf(index: Index, range: IDBKeyRange | null, count: number): Promise<Entry[]> {
  const rows: Row[] = [];
  let cursor = await (await database()).transaction('games').store.index(index).openCursor(range, 'prev');
  for (; cursor && rows.length < count; cursor = await cursor.continue()) rows.push([cursor.primaryKey, cursor.value]);
  return intactEntries(rows);
}

/** The first entry of each run of keys that share their first `parts`. */
async function firstOfEach(index: Index, range: IDBKeyRange | null, parts: number): Promise<Entry[]> {
  const rows: Row[] = [];
  let cursor = await (await database()).transaction('games').store.index(index).openCursor(range);
  while (cursor) {
    rows.push([cursor.primaryKey, cursor.value]);
    cursor = await cursor.continue([...[cursor.key].flat().slice(0, parts), []]);
  }
  return intactEntries(rows);
}

/** One table for each rule set and mode that has a ranked game. */
export async function loadSeries(): Promise<Table[]> {
  const firsts = await firstOfEach('series', null, 2);
  const tables = await Promise.all(firsts.map(({ table, rankValues }) => (rankValues ? [table] : loadTables(table))));
  return tables.flatMap((ofSeries) => ofSeries.slice(0, 1)).sort(compareTables);
}

/** The tables of a rule set and mode: one for each day of the daily, or for each chosen seed. */
export async function loadTables({ fingerprint, mode }: Table): Promise<Table[]> {
  const prefix = `${fingerprint}/${mode}/`;
  const bests = rankedOnly(await firstOfEach('rank', IDBKeyRange.bound([prefix], [`${prefix}\uffff`]), 1));
  return bests.map(({ table }) => table).sort(compareTables);
}

export async function loadTopTen(table: Table, count = TOP): Promise<Entry[]> {
  return rankedOnly(await firstOf('rank', startingWith(tableKey(table)), count));
}

export interface TableProgress {
  /** Oldest first. */
  readonly entries: readonly Entry[];
  /** The best of the games before those. */
  readonly earlierBest: Entry | null;
}

/** The ranked games of a table: the latest `count`, or else all. */
export async function loadProgress(table: Table, count: number | null): Promise<TableProgress> {
  const range = startingWith(table.fingerprint, table.mode);
  const ofTable = (entries: Entry[]): Entry[] =>
    rankedOnly(entries).filter((entry) => tableKey(entry.table) === tableKey(table));
  if (count === null) return { entries: ofTable(await firstOf('series', range)), earlierBest: null };
  // Other days and seeds share the index, so it may take more than `count` games to find that many.
  for (let reach = count; ; reach *= 8) {
    const latest = await lastOf('series', range, reach);
    const entries = ofTable(latest).slice(0, count).reverse();
    if (entries.length < count && latest.length === reach) continue;
    const shown = new Set(entries.map(({ id }) => id));
    const earlierBest = (await loadTopTen(table, count + 1)).find(({ id }) => !shown.has(id)) ?? null;
    return { entries, earlierBest };
  }
}

export async function loadEntry(id: string): Promise<Entry | null> {
  const stored = await (await database()).get('games', id);
  return stored === undefined ? null : ((await intactEntries([[id, stored]])).at(0) ?? null);
}

export function loadHistory(count: number): Promise<Entry[]> {
  return lastOf('date', null, count);
}

export async function loadAllEntries(): Promise<Entry[]> {
  const { store } = (await database()).transaction('games');
  const [ids, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return intactEntries(ids.map((id, at) => [id, values[at]]));
}

/** Sets aside any entry so damaged that no index holds it, and returns all that has ever been set aside. */
export async function loadSetAside(): Promise<unknown[]> {
  const opened = await database();
  const { store } = opened.transaction('games');
  const [all, dated] = await Promise.all([store.count(), store.index('date').count()]);
  if (all !== dated) await loadAllEntries();
  return opened.getAll('setAside');
}

export async function loadRank(entry: Entry): Promise<number> {
  const key = tableKey(entry.table);
  const better = IDBKeyRange.bound([key], [key, ...(entry.rankValues ?? [])]);
  return (await (await database()).countFromIndex('games', 'rank', better)) + 1;
}

/** Every game, oldest first. */
export async function* allEntries(): AsyncGenerator<Entry> {
  const ids = await (await database()).getAllKeysFromIndex('games', 'date');
  for (let start = 0; start < ids.length; start += PAGE) {
    const { store } = (await database()).transaction('games');
    const page = ids.slice(start, start + PAGE);
    const rows = await Promise.all(page.map(async (id): Promise<Row> => [id, await store.get(id)]));
    // Another tab may have deleted some since.
    yield* await intactEntries(rows.filter(([, stored]) => stored !== undefined));
  }
}

/** The splits of the player's best game that ranks with this one, if there is any. */
export async function bestSplits(setup: Setup, name: string): Promise<readonly number[]> {
  return (await personalBest({ best: loadTopTen }, tableOf(setup), name))?.splits ?? [];
}
