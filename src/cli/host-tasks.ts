import { hallWords } from '../i18n/hall.ts';
import type { Language } from '../i18n/language.ts';
import { InputError, within } from '../i18n/problem.ts';
import { hostProblem } from '../i18n/problems/host.ts';
import { sizeOf } from '../node/files.ts';
import { explained } from '../node/system-error.ts';
import { backUp, restore } from '../server/hall/backup.ts';
import { eraseDeleted, usingExistingHall } from '../server/hall/database.ts';
import { removeEntry, removePlayerOf } from '../server/hall/moderation.ts';
import { hallPlace, placeName } from '../server/hall/place.ts';
import { print, printable } from './output.ts';
import { serveWords } from './words/serve.ts';

// These go straight to the database, so they need no password, and work whether the host runs or not.

const tidyId = (id: string): string => id.trim().toLowerCase();

/** Each returns the name or path that its message speaks of. */
const TASKS = {
  'remove-entry': (place: string, id: string) => usingExistingHall(place, (db) => removeEntry(db, tidyId(id))),
  'remove-player': (place: string, id: string) =>
    usingExistingHall(place, (db) => removePlayerOf(db, tidyId(id)).finally(() => eraseDeleted(db, place))),
  async backup(place: string, path: string) {
    await backUp(place, path);
    return path;
  },
  async restore(place: string, path: string) {
    within(path, () => sizeOf(path));
    await restore(path, place);
    return path;
  },
};

export async function runTask(
  task: keyof typeof TASKS,
  value: string,
  database: string | undefined,
  language: Language,
): Promise<void> {
  const place = hallPlace(database);
  const subject = await TASKS[task](place, value).catch((error: unknown) => {
    const problem = explained(error);
    throw problem instanceof InputError
      ? problem
      : hostProblem.noDatabase(Object(error).message || Object(error).code).at(placeName(place));
  });
  print(printable(serveWords[language].done[task](subject || hallWords[language].anonymous)));
}
