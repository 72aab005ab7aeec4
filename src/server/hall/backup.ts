import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdtempSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { fileProblem } from '../../i18n/problems/file.ts';
import { hostProblem } from '../../i18n/problems/host.ts';
import { migrate } from '../../node/migrate.ts';
import { checkNotInUse, realPath } from '../../node/replaceable.ts';
import { changing, openSqlite, readingHall, usingHall } from './database.ts';
import { HALL_MIGRATIONS } from './migrations.ts';
import { isPostgres } from './place.ts';
import { type HallSql, PRIMARY_KEYS, type TableName } from './schema.ts';

// A backup is a SQLite file, whichever database it came from, so it also moves records from one kind to the other.

/** Few enough that a page of the longest replays fits in memory. */
const PAGE = 50;

/** Writes all records as they stand at one moment, while the host runs on. The file appears only once it is whole. */
export function backUp(place: string, path: string): Promise<void> {
  return readingHall(place, async (db, version) => {
    const hasRecords = await checkBackupPlace(path);
    const target = realPath(path);
    await inScratchFolder(dirname(target), async (draft) => {
      if (isPostgres(place)) await copyToSqlite(db, version, draft);
      else await sql`vacuum into ${draft}`.execute(db);
      if (hasRecords && (await readingHall(draft, isEmpty))) throw hostProblem.emptyOverBackup().at(path);
      const file = openSync(draft, 'r+');
      fsyncSync(file);
      closeSync(file);
      if (existsSync(target)) chmodSync(draft, statSync(target).mode);
      renameSync(draft, target);
    });
  });
}

/** Refuses to replace anything but an earlier backup. Says whether there is one with records. */
async function checkBackupPlace(path: string): Promise<boolean> {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw fileProblem.notAFile().at(path);
  if (!checkNotInUse(path)) return false;
  if (hasWriteAheadLog(path)) throw fileProblem.inUse().at(path);
  const hasRecords = await holdsRecords(path);
  if (hasRecords === null) throw fileProblem.otherKind().at(path);
  return hasRecords;
}

/** A host's own database is in this mode, by whatever name it is reached, and a backup never is. */
function hasWriteAheadLog(path: string): boolean {
  const header = Buffer.alloc(19);
  const file = openSync(path, 'r');
  readSync(file, header);
  closeSync(file);
  return header.toString('latin1').startsWith('SQLite format 3') && header[18] === 2;
}

/** `null` for a file that is no database of a host. */
function holdsRecords(path: string): Promise<boolean | null> {
  return readingHall(path, async (db) => !(await isEmpty(db))).catch((error: unknown) => {
    if (['noHall', 'SQLITE_NOTADB', 'SQLITE_CORRUPT', 'damagedDatabase'].includes(Object(error).code)) return null;
    throw error;
  });
}

/** The copy has the version of its source, which may belong to an older host that is still running. */
async function copyToSqlite(db: HallSql, version: number, path: string): Promise<void> {
  const copy = openSqlite(path);
  try {
    await migrate(copy, { ...HALL_MIGRATIONS, steps: HALL_MIGRATIONS.steps.slice(0, version) });
    const snapshot = db.transaction().setIsolationLevel('repeatable read');
    await snapshot.execute((from) => changing(copy, (to) => copyAll(from, to)));
  } finally {
    await copy.destroy();
  }
}

export function restore(path: string, place: string): Promise<void> {
  // Opening brings a database up to date, and the backup must stay as it is.
  return inScratchFolder(tmpdir(), async (copy) => {
    copyFileSync(path, copy);
    chmodSync(copy, 0o600);
    // If it is a host's own database, its latest games are in this log.
    if (existsSync(`${realPath(path)}-wal`)) copyFileSync(`${realPath(path)}-wal`, `${copy}-wal`);
    if (!(await holdsRecords(copy))) throw hostProblem.noRecords().at(path);
    await usingHall(copy, async (from) => {
      await usingHall(place, (db) =>
        changing(db, async (to) => {
          if (!(await isEmpty(to))) throw hostProblem.notEmpty();
          await copyAll(from, to);
        }),
      );
    });
  });
}

/** A database of an earlier version lacks some. */
async function tablesOf(db: HallSql): Promise<TableName[]> {
  const present = (await db.introspection.getTables()).map(({ name }) => name);
  return (Object.keys(PRIMARY_KEYS) as TableName[]).filter((name) => present.includes(name));
}

async function isEmpty(db: HallSql): Promise<boolean> {
  for (const name of await tablesOf(db)) {
    if (await db.selectFrom(name).selectAll().limit(1).executeTakeFirst()) return false;
  }
  return true;
}

async function copyAll(from: HallSql, to: HallSql): Promise<void> {
  for (const name of await tablesOf(to)) {
    const columns: readonly string[] = PRIMARY_KEYS[name];
    const key = sql.join(columns.map((column) => sql.ref(column)));
    const first = from.selectFrom(name).selectAll().orderBy(key).limit(PAGE);
    for (let rows = await first.execute(); rows.length > 0; ) {
      await to.insertInto(name).values(rows).execute();
      const last: Record<string, unknown> = rows[rows.length - 1];
      rows = await first.where(sql<boolean>`(${key}) > (${sql.join(columns.map((column) => last[column]))})`).execute();
    }
  }
}

async function inScratchFolder(parent: string, work: (path: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(parent, '.fangkuai-'));
  await work(join(folder, 'host.db')).finally(() => rmSync(folder, { recursive: true, force: true }));
}
