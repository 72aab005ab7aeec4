import { DEFAULT_MIGRATION_TABLE, type Kysely, type Migration, Migrator, sql } from 'kysely';
import { dataProblem } from '../i18n/problems/data.ts';

export interface Versioned {
  /** The format's version is the highest here. Every release looks at it first, and refuses a higher one. */
  schema_version: { version: number };
}

/** Its tables are those of the step's own time, so a step reads and writes rows in plain SQL. */
export type MigratingSql = Kysely<Versioned>;
type Step = (db: MigratingSql) => Promise<void>;

/** Version n is what the first n steps make. Add to the end, and never change one. */
export interface Migrations {
  readonly format: string;
  readonly steps: readonly Step[];
  /** The PostgreSQL schema that holds the tables. Tables of the same names in other schemas are not ours. */
  readonly schema?: string;
  readonly afterEachStep?: Step;
}

/** Brings a database up to date. One that is up to date is only read, and one from a newer version is refused. */
export async function migrate<Tables extends Versioned>(database: Kysely<Tables>, plan: Migrations): Promise<void> {
  const db = database as unknown as MigratingSql;
  if ((await versionOf(db, plan)) === plan.steps.length) return;
  const migrations = plan.steps.map((_, at) => [String(at + 1).padStart(4, '0'), migrationTo(at + 1, plan)]);
  const provider = { getMigrations: async () => Object.fromEntries(migrations) };
  const { error } = await new Migrator({ db, provider, migrationTableSchema: plan.schema }).migrateToLatest();
  if (error) throw error;
}

function migrationTo(version: number, plan: Migrations): Migration {
  return {
    async up(db: MigratingSql) {
      // A database of version 1 may have no table of Kysely's, which then takes the first step for a new one.
      if ((await versionOf(db, plan)) < version) {
        if (version === 1) await db.schema.createTable('schema_version').addColumn('version', 'integer').execute();
        await plan.steps[version - 1](db);
        await db.insertInto('schema_version').values({ version }).execute();
      }
      await plan.afterEachStep?.(db);
    },
  };
}

/** 0 for a database that has none of our tables. It only reads, and refuses a newer version. */
export async function versionOf(db: MigratingSql, { format, steps, schema }: Migrations): Promise<number> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  const rowsOf = async (name: string) =>
    tables.some((table) => table.name === name && table.schema === schema)
      ? (await sql<{ version: number }>`select * from ${sql.id(name)}`.execute(db)).rows
      : [];
  const stated = (await rowsOf('schema_version')).map((row) => row.version);
  const version = Math.max(...stated, (await rowsOf(DEFAULT_MIGRATION_TABLE)).length);
  if (version > steps.length) throw dataProblem.newerVersion(format, version, steps.length);
  return version;
}
