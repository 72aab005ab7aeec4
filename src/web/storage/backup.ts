import { signal } from '@preact/signals';
import type { InputError } from '../../i18n/problem.ts';
import { recordsProblem } from '../../i18n/problems.ts';
import { hallWords } from '../../i18n/words.ts';
import { describeCopy, formatDay } from '../../present/hall.ts';
import { CopyFinder } from '../../records/copies.ts';
import { type ExportFile, openExport } from '../../records/export-file.ts';
import { type ExportedProfile, makeProfile, mergedProfile, type Profile, parseProfile } from '../../records/profile.ts';
import { exportGames, importGames } from '../../records/transfer.ts';
import { language, say } from '../language.ts';
import { notify, reportProblem } from '../notices.ts';
import { progress as lessonProgress } from '../screens/lessons/progress.ts';
import { settings } from '../state.ts';
import { training } from '../training/progress.ts';
import { download } from '../ui/share.ts';
import { announceGames } from './games.ts';
import { ownRules, saveOwnRules } from './own-rules.ts';
import { browserStore } from './store.ts';

/** An import verifies games for this long at a stretch, and then stores them, which lets the page breathe. */
const STRETCH_MS = 40;
const READ_BYTES = 250_000;

/** How many games the import or export under way has done. */
export const transfer = signal<{ readonly kind: 'importing' | 'exporting'; readonly done: number } | null>(null);

/** What the latest imported file held, for the hall of fame to say. */
export const lastImport = signal<
  (ExportedProfile & { readonly games: number; readonly copies: readonly string[] }) | null
>(null);

function profile(): Profile {
  return {
    settings: settings.peek(),
    ownRules: ownRules.peek(),
    lessons: lessonProgress.current.peek(),
    training: training.current.peek(),
  };
}

export async function exportEverything(): Promise<void> {
  // The browser can keep blobs on its disk, so the page never holds the whole text.
  const parts: Blob[] = [];
  try {
    const count = await exportGames(browserStore, makeProfile(profile()), (text) => parts.push(new Blob([text])), {
      report: reportProblem,
      progress: (done) => {
        transfer.value = { kind: 'exporting', done };
      },
    });
    download(`fangkuai-scores-${formatDay(Date.now())}.json`, new Blob(parts));
    notify(say(hallWords).exported(count));
  } finally {
    transfer.value = null;
  }
}

async function* bytesOf(file: Blob): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < file.size; start += READ_BYTES) {
    yield new Uint8Array(await file.slice(start, start + READ_BYTES).arrayBuffer());
  }
}

export async function importEverything(file: Blob): Promise<void> {
  const games = await openExport(() => bytesOf(file));
  const arriving = parseProfile(games.head, reportProblem);
  const merged = mergedProfile(profile(), arriving);
  lastImport.value = { ...arriving, games: games.count, copies: [] };
  lessonProgress.update(() => merged.lessons);
  training.update(() => merged.training);
  for (const rules of merged.ownRules.slice(ownRules.peek().length)) saveOwnRules(rules);
  try {
    await storeGames(games);
  } catch (error) {
    throw recordsProblem.notSaving(error);
  } finally {
    transfer.value = null;
    announceGames();
  }
}

async function storeGames(file: ExportFile): Promise<void> {
  let firstRefusal: InputError | undefined;
  const copies = new CopyFinder(browserStore);
  const { added, known, refused } = await importGames(
    browserStore,
    file,
    STRETCH_MS,
    {
      report: (problem) => {
        firstRefusal ??= problem;
      },
      progress: (done) => {
        transfer.value = { kind: 'importing', done };
      },
    },
    copies,
  );
  const resembling: string[] = [];
  for await (const copy of copies.find()) resembling.push(describeCopy(copy, language.peek()));
  if (lastImport.value) lastImport.value = { ...lastImport.value, copies: resembling };
  notify(say(hallWords).imported(added, known));
  if (refused > 0) reportProblem(recordsProblem.gamesRefused(refused, firstRefusal));
}
