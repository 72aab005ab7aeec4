import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Kysely, sql } from 'kysely';
import { isFromNewerVersion } from '../data/validate.ts';
import type { InputError } from '../i18n/problem.ts';
import type { Report } from '../records/store.ts';
import { adoptGames } from './adopt-games.ts';
import { dataPath, trySettingAside } from './data-folder.ts';
import { migrate } from './migrate.ts';
import { importOldList, readOldList } from './old-list.ts';
import { type Players, withPlayers } from './players.ts';
import { gameMigrations, type Sql, type Tables } from './schema.ts';
import { SqlStore } from './sql-store.ts';
import { sqliteDialect } from './sqlite.ts';
import { explained, isUnwritable } from './system-error.ts';

// The data folder's database. This file brings in SQLite, so it is always loaded late.

const FILE = 'scores.db';

/** The temporary copy of a database that could not be opened in its place. It lasts as long as the process. */
let copy: string | undefined;

type Work<T> = (store: SqlStore, players: Players) => Promise<T>;

/** Opens the data folder's games for some work that changes them. */
export function changeGames<T>(report: Report, work: Work<T>): Promise<T> {
  return explaining(async () => use(await openOwn(report), report, work));
}

/** Opens them to be read, which works in a folder that is read-only or full too. */
export function readGames<T>(report: Report, work: Work<T>): Promise<T> {
  return explaining(async () => {
    if (!existsSync(dataPath(FILE)) && !readOldList()) return use(await open(':memory:', report), report, work);
    // Opening may have to write: to migrate, or to undo a change that was killed. A copy can do that too.
    const db =
      (await unlessUnwritable(openOwn(report))) ??
      (await unlessUnwritable(openCopy(report))) ??
      (await open(':memory:', report, copyIntoMemory));
    return use(db, report, work);
  });
}

function unlessUnwritable(opening: Promise<Sql>): Promise<Sql | null> {
  return opening.catch((error: unknown) => {
    if (isUnwritable(error)) return null;
    throw error;
  });
}

async function openCopy(report: Report): Promise<Sql> {
  if (copy) return open(copy, report);
  const folder = mkdtempSync(join(tmpdir(), 'fangkuai-'));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  process.once('exit', remove);
  try {
    for (const path of [dataPath(FILE), dataPath(`${FILE}-journal`)].filter(existsSync)) {
      copyFileSync(path, join(folder, basename(path)));
      chmodSync(join(folder, basename(path)), 0o600);
    }
    const db = await open(join(folder, FILE), report);
    copy = join(folder, FILE);
    return db;
  } catch (error) {
    // It may have taken the last of the room.
    remove();
    throw error;
  }
}

/** For when no disk has room. */
async function copyIntoMemory(db: Sql): Promise<void> {
  if (!statSync(dataPath(FILE), { throwIfNoEntry: false })?.size) return;
  await sql`attach ${dataPath(FILE)} as own`.execute(db);
  const parts = sql<Record<'type' | 'name' | 'sql', string>>`select * from own.sqlite_master where sql is not null`;
  for (const part of (await parts.execute(db)).rows) {
    await sql.raw(part.sql).execute(db);
    const table = sql.id(part.name);
    if (part.type === 'table') await sql`insert into main.${table} select * from own.${table}`.execute(db);
  }
  await sql`detach own`.execute(db);
}

async function openOwn(report: Report): Promise<Sql> {
  const path = dataPath(FILE);
  // libsql does not say why a file cannot be opened, so Node tries first.
  if (existsSync(path)) accessSync(path, constants.R_OK);
  else {
    // A list that is refused leaves the folder as it was.
    readOldList();
    mkdirSync(dataPath(), { recursive: true });
    closeSync(openSync(path, 'a'));
  }
  return open(path, report);
}

async function open(path: string, report: Report, fill?: (db: Sql) => Promise<void>): Promise<Sql> {
  const db = new Kysely<Tables>({ dialect: sqliteDialect(path) });
  try {
    await fill?.(db);
    await migrate(
      db,
      gameMigrations(
        (change) => importOldList(change, report),
        (change) => withPlayers(report, (players) => adoptGames(change, players)),
      ),
    );
    return db;
  } catch (error) {
    await db.destroy();
    const isOwn = isFromNewerVersion(error) && !(error as InputError).message.includes(dataPath());
    throw isOwn ? (error as InputError).at(dataPath(FILE)) : error;
  }
}

function use<T>(db: Sql, report: Report, work: Work<T>): Promise<T> {
  const withStore = (players: Players): Promise<T> => work(new SqlStore(db, trySettingAside, report, players), players);
  return withPlayers(report, withStore).finally(() => db.destroy());
}

function explaining<T>(work: () => Promise<T>): Promise<T> {
  return work().catch((error: unknown) => {
    throw explained(error, dataPath(FILE));
  });
}
