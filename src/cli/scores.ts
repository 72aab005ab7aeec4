import { hallWords } from '../i18n/hall.ts';
import type { Language } from '../i18n/language.ts';
import { InputError } from '../i18n/problem.ts';
import { readGames } from '../node/database.ts';
import { replayFile, replayPath } from '../node/replay-files.ts';
import type { SqlStore } from '../node/sql-store.ts';
import { explained } from '../node/system-error.ts';
import { scoresCsv } from '../present/csv.ts';
import { entryCells, entryFigure, entryName, formatDay, hallColumns, tableTitle, versionsIn } from '../present/hall.ts';
import type { Entry } from '../records/entry.ts';
import { withTags } from '../records/name.ts';
import { compareTables, placesOf, ranksAbove, type TopTen } from '../records/standing.ts';
import type { Report } from '../records/store.ts';
import { tableKey } from '../records/table.ts';
import { printColumns } from './columns.ts';
import { print, printable, printError, printPart } from './output.ts';

export function reportIn(language: Language): Report {
  return (problem) => printError(problem.describe(language));
}

export async function showTopTens(language: Language, asJson: boolean): Promise<void> {
  const report = reportIn(language);
  if (asJson) return readGames(report, (store) => printTopTensJson(store, report));
  const topTens = await readGames(report, (store) => store.topTens());
  if (topTens.length === 0) print(hallWords[language].noRankedGames);
  printTopTens(topTens, language);
}

export function printTopTens(topTens: readonly TopTen[], language: Language): void {
  topTens.forEach(({ table, entries }, place) => {
    if (place > 0) print('');
    print(printable(tableTitle(table, language, versionsIn(topTens))));
    const places = placesOf(entries);
    const rows = withTags(entries).map((entry, index) => [
      String(places[index]),
      ...entryCells(entry, language),
      entry.id,
    ]);
    printColumns([['#', ...hallColumns(table, language), 'ID'], ...rows], 'rlrrrrll');
  });
}

export async function showHistory(language: Language, asJson: boolean): Promise<void> {
  const report = reportIn(language);
  if (asJson) return readGames(report, (store) => printHistoryJson(store, report));
  const entries: Entry[] = [];
  await readGames(report, async (store) => {
    for await (const entry of store.newestFirst()) entries.push(entry);
  });
  const versions = versionsIn(entries);
  const rows = withTags(entries).map((entry) => {
    const title = tableTitle(entry.table, language, versions);
    return [formatDay(entry.date), title, entryFigure(entry), entryName(entry, language), entry.id];
  });
  if (rows.length === 0) print(hallWords[language].noGames);
  printColumns(rows, 'llrll');
}

/** Every game, table by table and best first. Those that do not rank come last in their table, with no place. */
export async function showCsv(language: Language): Promise<void> {
  const tables = new Map<string, Entry[]>();
  await readGames(reportIn(language), async (store) => {
    for await (const entry of store.oldestFirst()) {
      const key = tableKey(entry.table);
      tables.get(key)?.push(entry) ?? tables.set(key, [entry]);
    }
  });
  const isUnranked = ({ rankValues }: Entry): number => Number(rankValues === null);
  const rows = [...tables.values()]
    .sort(([a], [b]) => compareTables(a.table, b.table))
    .flatMap((entries) => {
      const places = placesOf(entries.sort((a, b) => isUnranked(a) - isUnranked(b) || (ranksAbove(a, b) ? -1 : 1)));
      return entries.map((entry, at) => ({ ...entry, place: entry.rankValues && places[at] }));
    });
  await printPart(scoresCsv(rows, language));
}

async function printTopTensJson(store: SqlStore, report: Report): Promise<void> {
  const tables: object[] = [];
  for (const topTen of await store.topTens()) {
    const entries: object[] = [];
    const places = placesOf(topTen.entries);
    for (const entry of topTen.entries) {
      entries.push({ rank: places[entries.length], ...(await entryJson(store, entry, report)) });
    }
    tables.push({ ...topTen.table, entries });
  }
  print(JSON.stringify({ tables }));
}

async function printHistoryJson(store: SqlStore, report: Report): Promise<void> {
  await printPart('{"games":[');
  let comma = '';
  for await (const entry of store.newestFirst()) {
    const game = { ...entry.table, ranked: entry.rankValues !== null, ...(await entryJson(store, entry, report)) };
    await printPart(comma + JSON.stringify(game));
    comma = ',';
  }
  print(']}');
}

/** A game whose replay is lost, or has no room for a file, is reported and still listed. */
async function entryJson(store: SqlStore, entry: Entry, report: Report): Promise<object> {
  const { id, player, name, date, result } = entry;
  let replay = replayPath(id);
  try {
    replay = replayFile(id, await store.replayText(entry));
  } catch (error) {
    const problem = explained(error, replay);
    if (!(problem instanceof InputError)) throw error;
    report(problem);
  }
  return { id, player, name, date: new Date(date).toISOString(), ...result, replay };
}
