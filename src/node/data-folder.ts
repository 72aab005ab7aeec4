import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import envPaths from 'env-paths';
import { decodeText } from '../data/text.ts';
import { isFromNewerVersion, parseJson } from '../data/validate.ts';
import { digest } from '../engine/hash.ts';
import { InputError, within } from '../i18n/problem.ts';
import { recordsProblem } from '../i18n/problems/records.ts';
import type { Report } from '../records/store.ts';
import { explained } from './system-error.ts';
import { PRIVATE, writeWhole } from './write-whole.ts';

/** A lock is held for a few milliseconds, so one that outlasts this was left by a process that was killed. */
const LOCK_WAIT_MS = 2000;

export function dataPath(...parts: string[]): string {
  return resolve(process.env.FANGKUAI_HOME || envPaths('fangkuai', { suffix: '' }).data, ...parts);
}

/** A stored file's bytes, or `null` if there is none. */
export function readStored(path: string): Buffer | null {
  try {
    return readFileSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
    throw error;
  }
}

export function writeStored(path: string, data: string | Uint8Array, mode?: number): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw explained(error);
  }
  writeWhole(path, data, { mode });
}

/** Keeps damaged bytes from a file, and returns where. The name comes from the bytes, so it replaces no others. */
export function backUp(path: string, bytes: Uint8Array): string {
  const aside = dataPath('set-aside', `${digest(Buffer.from(bytes).toString('latin1'))}-${basename(path)}`);
  writeStored(aside, bytes, PRIVATE);
  return aside;
}

/** `backUp`, or `null` in a folder that is full or read-only. */
export function trySettingAside(path: string, bytes: Uint8Array): string | null {
  try {
    return backUp(path, bytes);
  } catch {
    return null;
  }
}

/**
 * What a stored JSON file holds, or `null`. A damaged file is set aside and reported. One from a newer
 * version, or not in UTF-8, is an error, and stays as it is.
 */
export function loadStored<T>(path: string, parse: (json: unknown) => T, report: Report): T | null {
  const bytes = readStored(path);
  if (bytes === null) return null;
  const text = within(path, () => decodeText(bytes));
  try {
    return parse(parseJson(text));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (isFromNewerVersion(error)) throw error.at(path);
    const aside = backUp(path, bytes);
    rmSync(path, { force: true });
    report(recordsProblem.backedUp(error, aside).at(path));
    return null;
  }
}

/** `loadStored` for what a game can do without: any failure is reported, and gives `null`. */
export function loadOptional<T>(path: string, parse: (json: unknown) => T, report: Report): T | null {
  try {
    return loadStored(path, parse, report);
  } catch (error) {
    report(error instanceof InputError ? error : recordsProblem.unreadable(explained(error)).at(path));
    return null;
  }
}

/** Rewrites a stored JSON file from what it holds now. One from a newer version is an error, and stays as it is. */
export function changeStored<T>(
  path: string,
  parse: (json: unknown) => T,
  change: (now: T | null) => object,
  report: Report,
): void {
  writeStored(path, `${JSON.stringify(change(loadStored(path, parse, report)))}\n`);
}

/** Runs a short change to a file while no other process changes it. */
export function whileLocked<T>(path: string, work: () => T): T {
  const lock = dataPath(`.${basename(path)}.lock`);
  mkdirSync(dataPath(), { recursive: true });
  for (const until = performance.now() + LOCK_WAIT_MS; performance.now() < until; ) {
    try {
      writeFileSync(lock, '', { flag: 'wx' });
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
  try {
    return work();
  } finally {
    rmSync(lock, { force: true });
  }
}
