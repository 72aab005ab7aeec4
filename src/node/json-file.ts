import { closeSync, openSync, readSync } from 'node:fs';
import { kindFromStart, START_BYTES } from '../data/file-start.ts';
import { parseTypedJson } from '../data/json.ts';
import type { FileKind } from '../i18n/facts.ts';
import { InputError } from '../i18n/problem.ts';
import { dataProblem } from '../i18n/problems/data.ts';
import { readTextFile, sizeOf } from './files.ts';

/** The data of a file that a person names, which should be of one of these kinds. The caller adds the path to errors. */
export async function readJsonFile(path: string, limitMegabytes: number, ...kinds: FileKind[]): Promise<unknown> {
  try {
    return await parseTypedJson(readTextFile(path, limitMegabytes));
  } catch (error) {
    if (!(error instanceof InputError) || error.code === 'noSuchFile' || error.code === 'notAFile') throw error;
    // That it is the wrong file matters more than its size or its syntax.
    const kind = kindOfFile(path);
    throw kind && !kinds.includes(kind) ? dataProblem.wrongFormat(kinds[0], kind) : error;
  }
}

/** What a file says that it is, from its first bytes alone. */
export function kindOfFile(path: string): FileKind | undefined {
  const bytes = new Uint8Array(Math.min(START_BYTES, sizeOf(path)));
  const file = openSync(path, 'r');
  try {
    return kindFromStart(bytes.subarray(0, readSync(file, bytes)));
  } finally {
    closeSync(file);
  }
}
