import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { FileKind } from '../i18n/facts.ts';
import { InputError } from '../i18n/problem.ts';
import { fileProblem } from '../i18n/problems/file.ts';
import { dataPath } from './data-folder.ts';
import { kindOfFile } from './json-file.ts';

// A command that writes a file of the user's naming replaces only an earlier file of the same kind.

const DATABASE_PART = /-(wal|shm|journal)$/i;
const DATA_FILE =
  /^((scores|host)\.db|scores\.jsonl|(identity|players|hosts|settings|practice|lessons|saved-game.*)\.json)$/i;

/** Where a write to this path lands, once every link is followed. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return existsSync(dirname(path)) ? join(realpathSync(dirname(path)), basename(path)) : path;
}

/** Refuses a path that Fangkuai or a database uses, or may come to use. Says whether there is anything to lose there. */
export function checkNotInUse(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) return false;
  const real = realPath(path);
  const whole = real.replace(DATABASE_PART, '');
  const isOwn = dirname(real) === realPath(dataPath()) && DATA_FILE.test(basename(whole));
  if (isOwn || (whole !== real && existsSync(whole))) throw fileProblem.inUse().at(path);
  return Boolean(stats?.size);
}

export function checkReplaceable(path: string, kind: 'fangkuai-replay' | 'fangkuai-scores'): void {
  if (checkNotInUse(path) && statedKind(path) !== kind) throw fileProblem.otherKind().at(path);
}

function statedKind(path: string): FileKind | undefined {
  try {
    const kind = kindOfFile(path);
    return kind === 'fangkuai-match' ? 'fangkuai-replay' : kind;
  } catch (error) {
    // It is not text.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
