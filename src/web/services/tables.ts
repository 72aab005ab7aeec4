import type { Entry } from '../../records/entry.ts';
import { compareTables, rankedOnly } from '../../records/standing.ts';
import { firstRanked } from '../../records/store.ts';
import { type Table, tableKey } from '../../records/table.ts';
import { startingWith } from '../platform/database.ts';
import type { Records } from './records.ts';

// The tables of this device's hall of fame.

/** One table for each rule set and mode that has a ranked game. */
export async function loadSeries(records: Records): Promise<Table[]> {
  const firsts = await records.firstOfEach('series', null, 2);
  const tables = await Promise.all(
    firsts.map(({ table, rankValues }) => (rankValues ? [table] : loadTables(records, table))),
  );
  return tables.flatMap((ofSeries) => ofSeries.slice(0, 1)).sort(compareTables);
}

/** The tables of a rule set and mode: one for each day of the daily, or for each chosen seed. */
export async function loadTables(records: Records, { fingerprint, mode }: Table): Promise<Table[]> {
  const prefix = `${fingerprint}/${mode}/`;
  const bests = rankedOnly(await records.firstOfEach('rank', IDBKeyRange.bound([prefix], [`${prefix}\uffff`]), 1));
  return bests.map(({ table }) => table).sort(compareTables);
}

export interface TableProgress {
  /** Oldest first. */
  readonly entries: readonly Entry[];
  /** The best of the games before those. */
  readonly earlierBest: Entry | null;
}

/** A player's ranked games in a table: the latest `count`, or else all. */
export async function loadProgress(
  records: Records,
  table: Table,
  player: string,
  count: number | null,
): Promise<TableProgress> {
  const range = startingWith(table.fingerprint, table.mode);
  const ofTable = (entries: Entry[]): Entry[] =>
    rankedOnly(entries).filter((entry) => entry.player === player && tableKey(entry.table) === tableKey(table));
  if (count === null) return { entries: ofTable(await records.first('series', range)), earlierBest: null };
  // Other days, seeds and players share the index, so it may take more than `count` games to find that many.
  for (let reach = count; ; reach *= 8) {
    const latest = await records.last('series', range, reach);
    const entries = ofTable(latest).slice(0, count).reverse();
    if (entries.length < count && latest.length === reach) continue;
    const shown = new Set(entries.map(({ id }) => id));
    const isEarlier = (entry: Entry): boolean => entry.player === player && !shown.has(entry.id);
    const earlierBest = entries.length < count ? null : await firstRanked(records, table, isEarlier);
    return { entries, earlierBest };
  }
}
