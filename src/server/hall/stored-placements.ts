import { sql } from 'kysely';
import { parseJson } from '../../data/validate.ts';
import { InputError } from '../../i18n/problem.ts';
import type { MigratingSql } from '../../node/migrate.ts';
import { placementsOf } from '../../records/placements.ts';
import { parseReplay } from '../../replay/format.ts';
import { runAtOnce } from '../../replay/steps.ts';

/** Few enough that a page of the longest replays fits in memory. */
const PAGE = 10;

/** Part of a migration: lets the games that a host already has take part in the check for copies. */
export async function addPlacementsOfStoredGames(db: MigratingSql): Promise<void> {
  const after = async (id: string) =>
    (
      await sql<{
        id: string;
        data: string;
      }>`select id, data from replays where id > ${id} order by id limit ${PAGE}`.execute(db)
    ).rows;
  for (let rows = await after(''); rows.length > 0; rows = await after(rows[rows.length - 1].id)) {
    for (const { id, data } of rows) {
      try {
        const replay = parseReplay(parseJson(data));
        const { text } = runAtOnce(placementsOf(replay));
        await sql`insert into placements (id, seed, text) values (${id}, ${replay.setup.seed}, ${text})`.execute(db);
      } catch (error) {
        // A damaged replay cannot be copied, and must not keep the database from opening.
        if (!(error instanceof InputError)) throw error;
      }
    }
  }
}
