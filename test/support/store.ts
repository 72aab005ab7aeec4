import { Kysely } from 'kysely';
import { migrate } from '../../src/node/migrate.ts';
import { gameMigrations } from '../../src/node/schema.ts';
import { insertGame, SqlStore } from '../../src/node/sql-store.ts';
import { sqliteDialect } from '../../src/node/sqlite.ts';

export const databaseAt = (path) => new Kysely({ dialect: sqliteDialect(path) });

/** An SQL store of its own that holds these entries, with all that it sets aside and reports. */
export async function storeOf(entries = []) {
  const db = databaseAt(':memory:');
  await migrate(
    db,
    gameMigrations(
      async () => {},
      async () => {},
    ),
  );
  for (const entry of entries) await insertGame(db, entry, null);
  const [aside, reported] = [[], []];
  const store = new SqlStore(
    db,
    (_, bytes) => `place ${aside.push(bytes)}`,
    ({ message }) => reported.push(message),
  );
  return { db, store, aside, reported };
}
