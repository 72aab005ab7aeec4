import { setImmediate, setTimeout } from 'node:timers/promises';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type QueryResult,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
} from 'kysely';
import type Database from 'libsql';
import { fileProblem } from '../i18n/problems/file.ts';
import { explained } from './system-error.ts';

// SQLite keeps its default rollback journal. With a write-ahead log, even reading needs a folder with room to write.

/** How long to wait for a writer that is held up. Its lock is never taken from it, and ends when it dies. */
const PATIENCE_MS = 120_000;
const RETRY_MS = 10;

/** Kysely's dialect for the database at `path`. */
export function sqliteDialect(path: string): Dialect {
  const config = { database: () => openDatabase(path) };
  return Object.assign(new SqliteDialect(config), {
    createDriver: () => new PatientDriver(config, path),
    createAdapter: () => new TransactionalAdapter(),
  });
}

/** SQLite can change tables in a transaction. Kysely's migrations are then whole, and take turns across processes. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

type Config = ConstructorParameters<typeof SqliteDriver>[0];
type KyselyDatabase = Exclude<Config['database'], () => unknown>;

/** It is loaded late, since some systems have no binary of it. */
async function loadLibsql(): Promise<typeof Database> {
  const { default: libsql } = await import('libsql').catch(() => {
    throw fileProblem.noSqlite(`${process.platform}-${process.arch}`);
  });
  return libsql;
}

/** Statements are prepared once, since libsql frees them only when they are collected. */
async function openDatabase(path: string): Promise<KyselyDatabase> {
  const database = new (await loadLibsql())(path);
  const statements = new Map<string, Database.Statement>();
  return {
    close: () => database.close(),
    get inTransaction() {
      return database.inTransaction;
    },
    prepare(sql) {
      const statement = statements.get(sql) ?? database.prepare(sql);
      statements.set(sql, statement);
      return statement as ReturnType<KyselyDatabase['prepare']>;
    },
  };
}

/** Waits for a busy database without blocking, so that a game plays on meanwhile. */
class PatientDriver extends SqliteDriver {
  readonly #path: string;

  constructor(config: Config, path: string) {
    super(config);
    this.#path = path;
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    // Frames, signals and libsql's finalizers all need a turn of the event loop.
    await setImmediate();
    const connection = await super.acquireConnection();
    return {
      executeQuery: <Row>(query: CompiledQuery) =>
        patiently(() => connection.executeQuery<Row>(query)).catch((error: unknown) => {
          // As an input error, a damaged page costs an export only the replays that are on it.
          throw Object(error).code === 'SQLITE_CORRUPT' ? explained(error, this.#path) : error;
        }),
      streamQuery: (query, size) => connection.streamQuery(query, size),
    };
  }

  /** Takes the write lock first. Two transactions that each began by reading would wait for each other. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

async function patiently<Row>(execute: () => Promise<QueryResult<Row>>): Promise<QueryResult<Row>> {
  // Tries are counted, not time, so that a process which was itself suspended does not give up on waking.
  for (let tries = PATIENCE_MS / RETRY_MS; ; tries--) {
    try {
      return await execute();
    } catch (error) {
      if ((error as { code?: string }).code !== 'SQLITE_BUSY' || tries === 0) throw error;
      await setTimeout(RETRY_MS * 2 * Math.random());
    }
  }
}
