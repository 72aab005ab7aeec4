import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../data/text.ts';
import { dataProblem } from '../i18n/problems/data.ts';
import { fileProblem } from '../i18n/problems/file.ts';

/** A file's text, refused before it is read if it is over the limit. The caller adds the path to errors. */
export function readTextFile(path: string, limitMegabytes: number): string {
  if (sizeOf(path) > limitMegabytes * 1_000_000) throw dataProblem.tooLarge(`${limitMegabytes} MB`);
  return decodeText(readFileSync(path));
}

/** All of standard input as text, refused as soon as it passes the limit. */
export async function readStandardInput(limitMegabytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > limitMegabytes * 1_000_000) throw dataProblem.tooLarge(`${limitMegabytes} MB`);
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}

/** Refuses all but a regular file. */
export function sizeOf(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw fileProblem.noSuchFile();
  if (!stats.isFile()) throw fileProblem.notAFile();
  return stats.size;
}
