import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../data/text.ts';
import { dataProblem } from '../i18n/problems/data.ts';
import { fileProblem } from '../i18n/problems/file.ts';

/** A file's text, refused before it is read if it is over the limit. The caller adds the path to errors. */
export function readTextFile(path: string, limitMegabytes: number): string {
  if (sizeOf(path) > limitMegabytes * 1_000_000) throw dataProblem.tooLarge(`${limitMegabytes} MB`);
  return decodeText(readFileSync(path));
}

/** Refuses all but a regular file. */
export function sizeOf(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw fileProblem.noSuchFile();
  if (!stats.isFile()) throw fileProblem.notAFile();
  return stats.size;
}
