import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { fileProblem } from '../i18n/problems/file.ts';
import { searchProblem } from '../i18n/problems/search.ts';
import { checkNotInUse } from '../node/replaceable.ts';
import { writeWhole } from '../node/write-whole.ts';
import { SHEET_NAME, xlsxFile } from '../present/spreadsheet.ts';
import { isFolder } from './writable.ts';

/** Called before the work. Only a workbook of ours is replaced, and not once a spreadsheet program has saved it. */
export function checkXlsxPath(path: string): void {
  if (isFolder(path || '.') || !isFolder(dirname(path))) throw searchProblem.cannotWrite().at(path);
  if (checkNotInUse(path) && !isOurWorkbook(path)) throw fileProblem.otherKind().at(path);
}

function isOurWorkbook(path: string): boolean {
  try {
    const parts = unzipSync(readFileSync(path), {
      filter: ({ name }) => /^(xl\/workbook|docProps\/app)\.xml$/.test(name),
    });
    return !parts['docProps/app.xml'] && strFromU8(parts['xl/workbook.xml']).includes(`name="${SHEET_NAME}"`);
  } catch {
    return false;
  }
}

export async function writeXlsx(path: string, rows: Parameters<typeof xlsxFile>[0]): Promise<void> {
  writeWhole(path, new Uint8Array(await (await xlsxFile(rows)).arrayBuffer()));
}
