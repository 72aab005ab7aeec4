import { constants } from 'node:os';
import { hallWords } from '../i18n/hall.ts';
import type { Language } from '../i18n/language.ts';
import { recordsProblem } from '../i18n/problems/records.ts';
import { readGames } from '../node/database.ts';
import { checkReplaceable } from '../node/replaceable.ts';
import { loadStore, PROGRESS_STORES } from '../node/store-file.ts';
import { Draft, PRIVATE } from '../node/write-whole.ts';
import { playersStore } from '../records/players.ts';
import { exportGames } from '../records/transfer.ts';
import { print, printPart } from './output.ts';
import { watching } from './progress.ts';
import { reportIn } from './scores.ts';

// `scores export` and `scores replay`.

export async function exportScores(path: string | undefined, language: Language): Promise<void> {
  if (path !== undefined) checkReplaceable(path, 'fangkuai-scores');
  const count = await readGames(reportIn(language), async (store, { list }) => {
    const total = await store.count();
    const progress = PROGRESS_STORES.flatMap((kind) => {
      const value = loadStore(kind, reportIn(language));
      return value === kind.empty ? [] : [[kind.key, kind.make(value)]];
    });
    const head = {
      ...(list.all.length > 0 && { players: playersStore.make(playersStore.forExport?.(list) ?? list) }),
      ...Object.fromEntries(progress),
    };
    const work = (write: (text: string) => unknown): Promise<number> =>
      watching(total, '', reportIn(language), (watcher) => exportGames(store, head, write, watcher));
    return writing(path, work, PRIVATE);
  });
  if (path !== undefined) print(hallWords[language].exported(count));
}

export async function exportReplay(id: string, path: string | undefined, language: Language): Promise<void> {
  if (path !== undefined) checkReplaceable(path, 'fangkuai-replay');
  const text = await readGames(reportIn(language), async (store) => {
    const entry = await store.entry(id.trim().toLowerCase());
    if (!entry) throw recordsProblem.noSuchGame(id);
    return store.replayText(entry);
  });
  await writing(path, async (write) => write(text));
}

/** Writes to standard output, or to a file that appears only once it is whole. */
async function writing<T>(
  path: string | undefined,
  work: (write: (text: string) => unknown) => Promise<T>,
  mode?: number,
): Promise<T> {
  if (path === undefined) return work(printPart);
  const draft = new Draft(path, mode);
  process.on('exit', () => draft.discard());
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  const result = await work((text) => draft.write(text));
  draft.finish();
  return result;
}
