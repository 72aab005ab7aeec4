import { randomBytes } from 'node:crypto';
import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, PostgresDialect, sql } from 'kysely';
import { hostProblem } from '../../i18n/problems/host.ts';
import { type MigratingSql, type Migrations, migrate, versionOf } from '../../node/migrate.ts';
import { sqliteDialect } from '../../node/sqlite.ts';
import { HALL_MIGRATIONS } from './migrations.ts';
import { isPostgres, placeName } from './place.ts';
import { type HallSql, type HallTables, PRIMARY_KEYS } from './schema.ts';

/** Shorter than a client's patience, so that the player hears why. */
const CONNECT_MS = 3000;
const QUERY_MS = 30_000;

/** Opens the records at a PostgreSQL URL or a SQLite file's path, and brings them up to date. */
export async function openHall(place: string): Promise<HallSql> {
  if (isPostgres(place)) {
    // A migration may take longer than any other query is given.
    const migrating = await openPostgres(place);
    await migrationsFor(migrating, place)
      .then((plan) => migrate(migrating, plan))
      .finally(() => migrating.destroy());
    return openPostgres(place, QUERY_MS);
  }
  const db = openSqlite(place);
  try {
    await migrate(db, HALL_MIGRATIONS);
    // A write-ahead log lets a backup read while games come in, and costs one flush a game where a journal costs three.
    for (const pragma of ['journal_mode = wal', 'synchronous = full', 'secure_delete = on'])
      await sql.raw(`pragma ${pragma}`).execute(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

async function migrationsFor(db: HallSql, place: string): Promise<Migrations> {
  if (!isPostgres(place)) return HALL_MIGRATIONS;
  const { rows } = await sql<{ schema: string }>`select current_schema() as schema`.execute(db);
  return { ...HALL_MIGRATIONS, schema: rows[0].schema, afterEachStep: orderTextByBytes };
}

/** Keys must sort as they do in SQLite. By default PostgreSQL follows a language, and Danish puts `aa` after `z`. */
async function orderTextByBytes(db: MigratingSql): Promise<void> {
  const { rows } = await sql<{ table_name: string; column_name: string }>`
    select table_name, column_name from information_schema.columns
    where table_schema = current_schema() and table_name in (${sql.join(Object.keys(PRIMARY_KEYS))})
      and data_type = 'text' and collation_name is distinct from 'C'`.execute(db);
  for (const { table_name, column_name } of rows) {
    await sql`alter table ${sql.id(table_name)} alter ${sql.id(column_name)} type text collate "C"`.execute(db);
  }
}

export async function usingHall<T>(place: string, work: (db: HallSql) => Promise<T>): Promise<T> {
  const db = await openHall(place);
  return work(db).finally(() => db.destroy());
}

/** Opens records that a host has made, as they are: nothing is created, and nothing upgraded. */
export async function readingHall<T>(place: string, work: (db: HallSql, version: number) => Promise<T>): Promise<T> {
  if (!isPostgres(place) && !existsSync(place)) throw hostProblem.noHall().at(place);
  const db = isPostgres(place) ? await openPostgres(place, QUERY_MS) : openSqlite(place, 'r');
  try {
    const plan = await migrationsFor(db, place);
    const tables = await db.introspection.getTables();
    const isHall = tables.some(({ name, schema }) => name === 'bests' && schema === plan.schema);
    const version = isHall ? await versionOf(db as unknown as MigratingSql, plan) : 0;
    if (version === 0) throw hostProblem.noHall().at(placeName(place));
    return await work(db, version);
  } finally {
    await db.destroy();
  }
}

/** `usingHall`, for work that has no meaning in a new database. */
export async function usingExistingHall<T>(place: string, work: (db: HallSql) => Promise<T>): Promise<T> {
  await readingHall(place, async () => {});
  return usingHall(place, work);
}

export function openSqlite(path: string, flags: 'a' | 'r' = 'a'): HallSql {
  // libsql does not say why a file cannot be opened, so Node tries first.
  mkdirSync(dirname(path), { recursive: true });
  closeSync(openSync(path, flags));
  return new Kysely<HallTables>({ dialect: sqliteDialect(path) });
}

async function openPostgres(connectionString: string, queryMs?: number): Promise<HallSql> {
  const { Pool } = (await import('pg')).default;
  const pool = new Pool({ connectionString, connectionTimeoutMillis: CONNECT_MS, query_timeout: queryMs });
  // A connection that breaks also fails its query, if it has one. With no listener it would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return new Kysely<HallTables>({ dialect: new PostgresDialect({ pool }) });
}

/** Makes a change whole or not at all. Changes take turns, across processes too, by locking one row first. */
export function changing<T>(db: HallSql, work: (change: HallSql) => Promise<T>): Promise<T> {
  return db.transaction().execute(async (change) => {
    await change.updateTable('schema_version').set({ version: 1 }).where('version', '=', 1).execute();
    return work(change);
  });
}

/** Rewriting a larger file would keep other players waiting. There, `secure_delete` alone overwrites what was deleted. */
const MOST_PAGES_REWRITTEN = 10_000;

/** Leaves no byte of what has been deleted in a SQLite file or its log. PostgreSQL reuses such space in its own time. */
export async function eraseDeleted(db: HallSql, place: string): Promise<void> {
  if (isPostgres(place)) return;
  const { rows } = await sql<{ page_count: number }>`pragma page_count`.execute(db);
  if (rows[0].page_count <= MOST_PAGES_REWRITTEN) await sql`vacuum`.execute(db);
  await sql`pragma wal_checkpoint(truncate)`.execute(db);
}

export function randomId(): string {
  return randomBytes(8).toString('hex');
}
