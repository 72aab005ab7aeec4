import type { InputError } from '../i18n/problem.ts';
import { fileProblem } from '../i18n/problems/file.ts';

/** The system's and SQLite's ways of saying that nothing can be written here. */
const UNWRITABLE: Readonly<Record<string, () => InputError>> = {
  ENOSPC: fileProblem.diskFull,
  EDQUOT: fileProblem.diskFull,
  SQLITE_FULL: fileProblem.diskFull,
  EFBIG: fileProblem.sizeLimit,
  EACCES: fileProblem.denied,
  EPERM: fileProblem.denied,
  SQLITE_CANTOPEN: fileProblem.denied,
  EROFS: fileProblem.readOnly,
  SQLITE_READONLY: fileProblem.readOnly,
  EIO: fileProblem.diskFailed,
  SQLITE_IOERR: fileProblem.diskFailed,
};

const CAUSES: typeof UNWRITABLE = {
  ...UNWRITABLE,
  ENOENT: fileProblem.noSuchPlace,
  ENOTDIR: fileProblem.notAFolder,
  EISDIR: fileProblem.notAFile,
  SQLITE_BUSY: fileProblem.busy,
  SQLITE_CORRUPT: fileProblem.damagedDatabase,
  SQLITE_NOTADB: fileProblem.damagedDatabase,
};

/** SQLite's extended codes, such as `SQLITE_IOERR_WRITE`, count as their primary ones. */
function codeOf(error: unknown): string {
  return String(Object(error).code).split('_', 2).join('_');
}

export function isUnwritable(error: unknown): boolean {
  return codeOf(error) in UNWRITABLE;
}

/** An error of the system or of SQLite in plain words, at the path that it names or else at `place`. */
export function explained(error: unknown, place = ''): unknown {
  const isSystems = error instanceof Error && ('syscall' in error || codeOf(error).startsWith('SQLITE_'));
  if (!isSystems) return error;
  const problem = CAUSES[codeOf(error)]?.() ?? fileProblem.failed(error.message);
  return problem.at((error as NodeJS.ErrnoException).path ?? place);
}
