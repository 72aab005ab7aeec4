import { compareTables, rankedOnly } from '../../records/standing.ts';
import type { Table } from '../../records/table.ts';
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
