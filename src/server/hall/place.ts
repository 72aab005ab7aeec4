import { hostProblem } from '../../i18n/problems/host.ts';
import { dataPath } from '../../node/data-folder.ts';

export function isPostgres(place: string): boolean {
  return /^postgres(ql)?:\/\//i.test(place);
}

/** Where a host keeps its records, given its `--database`. */
export function hallPlace(database: string | undefined): string {
  if (database === undefined) return dataPath('host.db');
  if (!isPostgres(database.trim())) throw hostProblem.notPostgres().at('--database');
  return database.trim();
}

/** The place as it may be shown: a URL can hold a password. */
export function placeName(place: string): string {
  return isPostgres(place) ? place.replace(/\/\/.*@/, '//').replace(/\?.*/, '') : place;
}
