import { contestWords } from '../i18n/contest.ts';
import { gameWords } from '../i18n/game.ts';
import { hallWords } from '../i18n/hall.ts';
import type { Language } from '../i18n/language.ts';
import type { Entry } from '../records/entry.ts';
import { withTags } from '../records/name.ts';
import { entryName, formatDay, tableModeTitle, tableRulesTitle, versionsIn } from './hall.ts';

type Cell = string | number;

/** Without it, Excel reads the file in the system's old encoding. */
const BOM = '\ufeff';

/** What a spreadsheet may take for a formula. Chinese and Japanese ones take the wide forms too. */
const FORMULA = /^([\t\r\n]|\s*[=+\-@＝＋－＠])/;

function cellText(cell: Cell): string {
  if (typeof cell === 'number' || cell === '') return String(cell);
  // All text is quoted, because some countries' spreadsheets split at semicolons.
  return `"${FORMULA.test(cell) ? "'" : ''}${cell.replaceAll('"', '""')}"`;
}

/** A file for spreadsheets, in which text stays text. */
export function csvText(rows: readonly (readonly Cell[])[]): string {
  return BOM + rows.map((row) => `${row.map(cellText).join(',')}\r\n`).join('');
}

/** A game of this device or of a host. One that is not ranked has no place. */
export type ScoreRow = Pick<Entry, 'id' | 'player' | 'name' | 'tag' | 'date' | 'table' | 'result'> & {
  readonly place: number | null;
};

export function scoresCsv(rows: readonly ScoreRow[], language: Language): string {
  const { figures } = gameWords[language];
  const hall = hallWords[language];
  const { place, rules, mode, seconds, id } = contestWords[language];
  const versions = versionsIn(rows);
  const counts = ['score', 'lines', 'level', 'pieces'] as const;
  return csvText([
    [place, hall.name, rules, mode, seconds, ...counts.map((name) => figures[name]), figures.grade, hall.date, id],
    ...withTags(rows).map(({ table, result, ...row }) => [
      row.place ?? '',
      entryName(row, language),
      tableRulesTitle(table, language, versions),
      tableModeTitle(table, language),
      result.time / 1000,
      ...counts.map((name) => result[name]),
      result.grade ?? '',
      `${formatDay(row.date)} ${new Date(row.date).toTimeString().slice(0, 8)}`,
      row.id,
    ]),
  ]);
}
