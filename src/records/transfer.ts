import { InputError } from '../i18n/problem.ts';
import type { CopyFinder } from './copies.ts';
import type { GameRecord } from './entry.ts';
import {
  BETWEEN_GAMES,
  EXPORT_END,
  type ExportFile,
  exportStart,
  makeExportedGame,
  parseExportedGame,
} from './export-file.ts';
import type { GameStore, Report } from './store.ts';

// Import and export, for any store.

/** An export is handed on in pieces of about this many characters. */
const PIECE_LENGTH = 250_000;

export interface Watcher {
  /** Called for each game that is left out, with the reason. */
  readonly report: Report;
  readonly progress: (done: number) => void;
}

export interface ImportCounts {
  added: number;
  known: number;
  refused: number;
}

/** Verifies games for `stretchMs` at a time, and stores each stretch's games as one change. */
export async function importGames(
  store: GameStore,
  file: ExportFile,
  stretchMs: number,
  { report, progress }: Watcher,
  copies?: CopyFinder,
): Promise<ImportCounts> {
  const counts = { added: 0, known: 0, refused: 0 };
  const waiting: GameRecord[] = [];
  let done = 0;
  let stretchEnd = performance.now() + stretchMs;
  const storeWaiting = async (): Promise<void> => {
    const added = await store.add(waiting);
    if (added > 0) for (const record of waiting) copies?.note(record);
    counts.added += added;
    counts.known += waiting.splice(0).length - added;
    progress(done);
    stretchEnd = performance.now() + stretchMs;
  };
  for await (const stated of file.games()) {
    try {
      waiting.push(await parseExportedGame(stated));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      counts.refused++;
      report(error.at(`games[${done}]`));
    }
    done++;
    if (performance.now() >= stretchEnd) await storeWaiting();
  }
  await storeWaiting();
  return counts;
}

/** Gives `write` the text of an export, one game a line, and returns how many games that was. */
export async function exportGames(
  store: GameStore,
  profile: object,
  write: (text: string) => unknown,
  { report, progress }: Watcher,
): Promise<number> {
  let text = exportStart(profile);
  let count = 0;
  for await (const entry of store.oldestFirst()) {
    try {
      const game = makeExportedGame(entry, await store.replayText(entry));
      text += count++ === 0 ? game : BETWEEN_GAMES + game;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report(error);
    }
    if (text.length < PIECE_LENGTH) continue;
    await write(text);
    text = '';
    progress(count);
  }
  await write(text + EXPORT_END);
  return count;
}
