import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { decodeText } from '../data/text.ts';
import { checkFormat, isFromNewerVersion, parseJson } from '../data/validate.ts';
import { InputError, within } from '../i18n/problem.ts';
import { dataProblem } from '../i18n/problems/data.ts';
import { recordsProblem } from '../i18n/problems/records.ts';
import { type Entry, parseEntry } from '../records/entry.ts';
import { intactReplay, type Report } from '../records/store.ts';
import { dataPath, readStored, trySettingAside } from './data-folder.ts';
import type { MigratingSql } from './migrate.ts';
import { replayPath } from './replay-files.ts';
import type { Sql } from './schema.ts';
import { insertGame } from './sql-store.ts';

// Before the database, games were listed in `scores.jsonl`: a header, then one entry a line, with the replays in
// `replays/`. One migration reads both, and leaves them as they are.

const FILE = 'scores.jsonl';
const FORMAT = 'fangkuai-ledger';
const VERSION = 1;

/** The list's bytes, or `null` if there is none. One from a newer version or in another encoding is refused. */
export function readOldList(): Buffer | null {
  const list = readStored(dataPath(FILE));
  if (list === null) return null;
  within(dataPath(FILE), () => {
    const [first] = linesOf(list);
    if (isInAnotherEncoding(list)) throw dataProblem.notUtf8();
    if (first) isHeader(first);
  });
  return list;
}

function* linesOf(list: Buffer): Generator<Buffer> {
  for (let start = 0, end = 0; start < list.length; start = end) {
    end = list.indexOf('\n', start) + 1 || list.length;
    if (list.toString('utf8', start, end).trim() !== '') yield list.subarray(start, end);
  }
}

/** A line that was cut in the middle of a character is not UTF-8 either, but it is only a damaged line. */
function isInAnotherEncoding(list: Buffer): boolean {
  const isUtf16 = list.subarray(0, 8).includes('{\0"');
  const isWhole = (line: Buffer): boolean => /^\{"id":.*\]\}$/s.test(line.toString('latin1').trim());
  return isUtf16 || (!isUtf8(list) && [...linesOf(list)].some((line) => !isUtf8(line) && isWhole(line)));
}

function isHeader(line: Buffer): boolean {
  try {
    checkFormat(parseJson(decodeText(line)), FORMAT, VERSION);
    return true;
  } catch (error) {
    if (isFromNewerVersion(error)) throw error;
    return false;
  }
}

/** Copies the list's games into a database of version 1, but for those that its `moved` table says came before. */
export async function importOldList(db: MigratingSql, report: Report): Promise<void> {
  const list = readOldList();
  if (list === null) return;
  const moved = new Set((await sql<{ id: string }>`select id from moved`.execute(db)).rows.map(({ id }) => id));
  // A list that came over whole is there by its digest.
  if (moved.has(createHash('sha256').update(list).digest('hex'))) return;
  const damaged: Buffer[] = [];
  for (const line of linesOf(list)) {
    const entry = entryOn(line);
    if (!entry && !isHeader(line)) damaged.push(line);
    if (entry && !moved.has(entry.id)) await insertGame(db as unknown as Sql, entry, oldReplay(entry, report));
  }
  if (damaged.length > 0) {
    const place = trySettingAside(FILE, Buffer.concat(damaged)) ?? dataPath(FILE);
    report(recordsProblem.linesBackedUp(damaged.length, place).at(dataPath(FILE)));
  }
}

function entryOn(line: Buffer): Entry | null {
  try {
    return parseEntry(parseJson(decodeText(line)));
  } catch {
    return null;
  }
}

/** A game whose replay is missing or damaged still moves, and an import can give it one again. */
function oldReplay(entry: Entry, report: Report): string | null {
  const path = replayPath(entry.id);
  const bytes = readStored(path);
  try {
    return bytes && intactReplay(entry, decodeText(bytes));
  } catch (error) {
    if (!(bytes && error instanceof InputError)) throw error;
    if (isFromNewerVersion(error)) return decodeText(bytes);
    const place = trySettingAside(path, bytes);
    report((place ? recordsProblem.backedUp(error, place) : recordsProblem.damaged(error)).at(path));
    return null;
  }
}
