import { createReadStream, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { orReport } from '../data/salvage.ts';
import { hallWords } from '../i18n/hall.ts';
import type { Language } from '../i18n/language.ts';
import { InputError, withinAsync } from '../i18n/problem.ts';
import { fileProblem } from '../i18n/problems/file.ts';
import { changeGames } from '../node/database.ts';
import { sizeOf } from '../node/files.ts';
import { kindOfFile } from '../node/json-file.ts';
import { replayFile, replayPath } from '../node/replay-files.ts';
import type { SqlStore } from '../node/sql-store.ts';
import { changeStore, PROGRESS_STORES } from '../node/store-file.ts';
import { explained } from '../node/system-error.ts';
import { describeCopy } from '../present/hall.ts';
import { CopyFinder } from '../records/copies.ts';
import type { GameRecord } from '../records/entry.ts';
import { type ExportFile, openExport } from '../records/export-file.ts';
import { type PlayerList, playersStore } from '../records/players.ts';
import type { Report } from '../records/store.ts';
import { importGames } from '../records/transfer.ts';
import { addReplays, readReplayFile } from './import-replays.ts';
import { EXIT, print, printError } from './output.ts';
import { Progress, watching } from './progress.ts';
import { reportIn } from './scores.ts';
import { isFolder } from './writable.ts';

/** Longer stretches would wait less for the disk, but hold more games in memory. */
const STRETCH_MS = 100;

/** `scores import`. Of several files, one that cannot be read is reported, and the rest go on. */
export async function importScores(paths: readonly string[], language: Language): Promise<void> {
  const report = reportIn(language);
  const exports: (readonly [string, ExportFile])[] = [];
  const replays: GameRecord[] = [];
  let isAnyUnreadable = false;
  for (const path of paths.flatMap(filesAt)) {
    try {
      const file = await withinAsync(path, () => readEither(path));
      if ('entry' in file) replays.push(file);
      else exports.push([path, file]);
    } catch (error) {
      const problem = explained(error);
      if (!(problem instanceof InputError)) throw error;
      report(problem);
      if (problem.code === 'falseResult') process.exitCode = EXIT.failedCheck;
      else isAnyUnreadable = true;
    }
  }
  if (exports.length + replays.length > 0) {
    const { added, known } = await changeGames(report, async (store, players) => {
      const total = { added: 0, known: 0 };
      const copies = new CopyFinder(store);
      for (const [path, file] of exports) {
        const arriving = playersIn(file, (problem) => report(problem.at('players').at(path)));
        if (arriving) players.merge(arriving);
        importProgress(file, (problem) => report(problem.at(path)));
        const counts = await watching(file.count, path, report, (watcher) =>
          importGames(store, file, STRETCH_MS, watcher, copies),
        );
        total.added += counts.added;
        total.known += counts.known;
      }
      const added = await addReplays(store, replays, copies);
      for await (const copy of copies.find()) printError(describeCopy(copy, language));
      const counts = { added: total.added + added, known: total.known + replays.length - added };
      if (counts.known > 0) await repairReplayFiles(store);
      return counts;
    });
    print(hallWords[language].imported(added, known));
  }
  if (isAnyUnreadable) process.exitCode = EXIT.badInput;
}

/** If the list cannot be read, the games still say whose they are. */
function playersIn({ head }: ExportFile, report: Report): PlayerList | null {
  return 'players' in head ? orReport(() => playersStore.parse(head.players), null, report) : null;
}

function importProgress({ head }: ExportFile, report: Report): void {
  for (const store of PROGRESS_STORES) {
    const stated: unknown = Reflect.get(head, store.key);
    const note: Report = (problem) => report(problem.at(store.key));
    const merge = (here: unknown): unknown => store.merge?.(here, store.parse(stated, note)) ?? here;
    if (stated !== undefined) orReport(() => changeStore(store, merge, note), null, note);
  }
}

/** An export may be too large to hold whole, so it is not read as a replay would be. */
async function readEither(path: string): Promise<GameRecord | ExportFile> {
  if (isFolder(path)) throw fileProblem.noJsonFiles();
  const kind = kindOfFile(path);
  if (kind === 'fangkuai-replay' || kind === 'fangkuai-match') return readReplayFile(path);
  const isOtherKind = (error: unknown): boolean => error instanceof InputError && error.code === 'wrongFormat';
  return checkExport(path).catch((asExport: unknown) => {
    if (kind || !isOtherKind(asExport)) throw asExport;
    // Another program may have put a replay's keys in another order.
    return readReplayFile(path).catch((asReplay: unknown) =>
      Promise.reject(isOtherKind(asReplay) ? asExport : asReplay),
    );
  });
}

/** A folder stands for the JSON files in and under it, but for the hidden ones that systems and archives leave. */
function filesAt(path: string): string[] {
  if (!isFolder(path)) return [path];
  const files = readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.json$/i.test(name) && !/(^|[\\/])\./.test(name))
    .sort();
  // An empty folder stands for itself, to be reported among the files that cannot be read.
  return files.length > 0 ? files.map((name) => join(path, name)) : [path];
}

/** The first reading of a large file takes a while too, so it has a bar of its own, in kilobytes. */
async function checkExport(path: string): Promise<ExportFile> {
  let bar: Progress | null = new Progress(Math.ceil(sizeOf(path) / 1000));
  let read = 0;
  try {
    return await openExport(async function* () {
      for await (const bytes of createReadStream(path) as AsyncIterable<Uint8Array>) {
        read += bytes.length;
        bar?.show(Math.floor(read / 1000));
        yield bytes;
      }
    });
  } finally {
    bar.clear();
    bar = null;
  }
}

/** A script may still hold the path of a copy that has been damaged. */
async function repairReplayFiles(store: SqlStore): Promise<void> {
  for await (const entry of store.oldestFirst()) {
    const text = existsSync(replayPath(entry.id)) && (await store.replayText(entry).catch(() => null));
    if (text) replayFile(entry.id, text);
  }
}
