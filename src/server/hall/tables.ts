import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { modeNamed, modeNamesFor } from '../../modes/mode.ts';
import { createSetup } from '../../modes/setup.ts';
import { HALL_LIMITS, type HallAnswer, type HallRequest } from '../../net/hall-calls.ts';
import { compareTables } from '../../records/standing.ts';
import { tableOf } from '../../records/table.ts';
import { BUILT_IN } from '../../rules/built-in.ts';
import { allTime, Ranking } from './ranking.ts';
import type { HallSql } from './schema.ts';

/** The tables that the menus lead to: each built-in rule set's modes on random pieces, and today's Dailies. */
function standardRankings(now: number): string[] {
  return Object.values(BUILT_IN).flatMap((rules) => {
    const table = tableOf(createSetup(rules, 0));
    return modeNamesFor(rules).map((mode) => {
      const named = modeNamed(mode, rules, now);
      return allTime({ ...table, mode, day: 'date' in named ? named.date : null });
    });
  });
}

/** Anyone can make tables without end, by seeds, rule sets or past days, so those must not push the others out. */
export async function listTables(
  db: HallSql,
  { rows, after }: HallRequest<'tables'>,
  now: number,
): Promise<HallAnswer<'tables'>> {
  const all = db.selectFrom('tables').selectAll();
  const query =
    after === undefined
      ? all
          .orderBy((is) => is('ranking', 'in', standardRankings(now)), 'desc')
          .orderBy(sql`(select sum(size) from spans where spans.ranking = tables.ranking)`, 'desc')
          .orderBy('played', 'desc')
      : all.where('ranking', '>', after === null ? '' : allTime(after)).orderBy('ranking');
  const tables: HallAnswer<'tables'> = [];
  for (const { ranking, data } of await query.limit(HALL_LIMITS.tables).execute()) {
    tables.push({ table: JSON.parse(data), rows: rows > 0 ? (await new Ranking(db, ranking).page(rows)).rows : [] });
    // Other calls get a turn.
    if (rows > 0 && tables.length % 50 === 0) await nextTurn();
  }
  return after === undefined ? tables.sort((a, b) => compareTables(a.table, b.table)) : tables;
}
