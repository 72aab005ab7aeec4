import { type Kysely, sql } from 'kysely';
import type { MigratingSql, Migrations, Versioned } from './migrate.ts';

// Only SQL that SQLite and PostgreSQL share. JSON is kept as UTF-8 bytes, so damaged ones can be read and set aside.

export interface Tables extends Versioned {
  /** `table_key` and `rank_key` are `null` for a game that is not ranked. */
  games: { id: string; date: number; table_key: string | null; rank_key: string | null; entry: Uint8Array };
  replays: { id: string; replay: Uint8Array };
}

export type Sql = Kysely<Tables>;

type Step = (db: MigratingSql) => Promise<void>;

/** `importOldList` brings in the games from before there was a database, and `adoptGames` gives each a player. */
export const gameMigrations = (importOldList: Step, adoptGames: Step): Migrations => ({
  format: 'fangkuai-database',
  steps: [
    async ({ schema }) => {
      const withId = (name: string) => schema.createTable(name).addColumn('id', 'text', (id) => id.primaryKey());
      await withId('games')
        .addColumn('date', 'bigint', (column) => column.notNull())
        .addColumn('table_key', 'text')
        .addColumn('rank_key', 'text')
        .addColumn('entry', sql`bytea`, (column) => column.notNull())
        .execute();
      await schema.createIndex('games_by_date').on('games').columns(['date', 'id']).execute();
      await schema.createIndex('games_by_rank').on('games').columns(['table_key', 'rank_key']).execute();
      await withId('replays')
        .addColumn('replay', sql`bytea`, (column) => column.notNull())
        .execute();
      await withId('moved').execute();
    },
    async (db) => {
      await importOldList(db);
      await db.schema.dropTable('moved').execute();
    },
    adoptGames,
  ],
});
