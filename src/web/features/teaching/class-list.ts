import Papa from 'papaparse';
import { decodeText } from '../../../data/text.ts';
import { classListProblem } from '../../../i18n/problems/class-list.ts';
import { dataProblem } from '../../../i18n/problems/data.ts';
import { CLASS_LIMITS, type ListedPupil } from '../../../net/class-calls.ts';
import { cleanLine, cleanName } from '../../../records/name.ts';

// A class list as teachers have it: pasted, or in a file, with a title above it and other columns beside it.

const MOST_MEGABYTES = 1;
const NAME_HEADER = /^((full|student|pupil)?name|student|pupil|(学生)?(姓名|名字))$/;
const PART_HEADERS = [/^(first|given)name$/, /^((last|family)name|surname)$/];
/** Best first: `No.` often only counts the rows. */
const NUMBER_HEADERS = [
  /^((student|pupil)(number|no|id)|学号|学籍号)$/,
  /^(id|number|编号|考号)$/,
  /^(no|#|座号|序号)$/,
];
const NUMBER = /^[A-Z]{0,4}[\d-]+[A-Z]?$/i;

type Rows = readonly (readonly string[])[];

export async function readClassFile(file: File): Promise<ListedPupil[]> {
  if (file.size > MOST_MEGABYTES * 1_000_000) throw dataProblem.tooLarge(`${MOST_MEGABYTES} MB`);
  if (!/\.xlsx?$/i.test(file.name)) return parseClassText(decodeText(await file.arrayBuffer()));
  const { readSheet } = await import('read-excel-file/universal');
  // Left as text, a number of 18 digits keeps them all.
  const rows = await readSheet(file, { parseNumber: (text) => text }).catch(() =>
    Promise.reject(classListProblem.notAWorkbook()),
  );
  return pupilsIn(rows.map((row) => row.map((cell) => String(cell ?? ''))));
}

export function parseClassText(typed: string): ListedPupil[] {
  const text = typed.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  // A title has no separator and a name may have a comma, so it is the first that most lines have.
  const delimiter = ['\t', ';', ',', '，'].find(
    (mark) => 2 * lines.filter((line) => line.includes(mark)).length >= lines.length,
  );
  if (delimiter) return pupilsIn(Papa.parse<string[]>(text, { delimiter }).data);
  return pupilsIn(text.split('\n').map(splitAtSpaces));
}

/** A name may have spaces in it, so only a number at either end is a cell of its own. */
function splitAtSpaces(line: string): string[] {
  const words = line.trim().split(/\s+/);
  if (words.length < 2) return words;
  if (words.some((word) => NUMBER_HEADERS.some((header) => header.test(headerKey(word))))) return words;
  if (isNumber(words[0])) return [words[0], words.slice(1).join(' ')];
  return isNumber(words[words.length - 1])
    ? [words.slice(0, -1).join(' '), words[words.length - 1]]
    : [words.join(' ')];
}

const headerKey = (cell: string): string =>
  cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s._:]/g, '');
const isNumber = (cell: string): boolean => NUMBER.test(cell.normalize('NFKC'));

function pupilsIn(all: Rows): ListedPupil[] {
  const rows = all.map((row) => row.map((cell) => cell.trim()));
  const { first, names, number } = headedColumns(rows) ?? guessedColumns(rows);
  const pupils: ListedPupil[] = [];
  for (const [at, row] of rows.entries()) {
    const pupil = {
      number: cleanLine((row[number] ?? '').normalize('NFKC').replace(/^'|^="|"$/g, ''), CLASS_LIMITS.numberLength),
      name: cleanName(names.map((column) => row[column] ?? '').join(' ')),
    };
    if (at < first || (pupil.name === '' && !isNumber(pupil.number))) continue;
    if (pupil.name === '') throw classListProblem.noName(at + 1);
    if (pupil.number && pupils.some((other) => other.number === pupil.number))
      throw classListProblem.numberTwice(pupil.number);
    if (pupils.push(pupil) > CLASS_LIMITS.pupils) throw classListProblem.tooManyPupils(CLASS_LIMITS.pupils);
  }
  if (pupils.length === 0) throw classListProblem.noPupils();
  return pupils;
}

interface Columns {
  /** The first row of pupils. */
  readonly first: number;
  readonly names: readonly number[];
  /** -1 if there is none. */
  readonly number: number;
}

function headedColumns(rows: Rows): Columns | null {
  for (const [at, row] of rows.entries()) {
    const find = (header: RegExp): number => row.findIndex((cell) => header.test(headerKey(cell)));
    const names = [[NAME_HEADER], PART_HEADERS]
      .map((headers) => headers.map(find))
      .find((found) => !found.includes(-1));
    if (names) return { first: at + 1, names, number: NUMBER_HEADERS.map(find).find((column) => column >= 0) ?? -1 };
  }
  return null;
}

/** With no header there must be one column of names, and at most one of numbers. */
function guessedColumns(rows: Rows): Columns {
  const width = (row: readonly string[]): number => row.filter(Boolean).length;
  const first = Math.max(
    0,
    rows.findIndex((row) => width(row) > 1),
  );
  const filled = rows.slice(first).filter((row) => width(row) > 0);
  const columns = [...new Set(filled.flatMap((row) => row.flatMap((cell, column) => (cell ? column : []))))];
  const numbers = columns.filter((column) => filled.every((row) => !row[column] || isNumber(row[column])));
  const names = columns.filter((column) => !numbers.includes(column));
  // More than a title above the first numbered row would be pupils with no numbers.
  if (names.length > 1 || numbers.length > 1 || rows.slice(0, first).filter(width).length > 1)
    throw classListProblem.unclearColumns();
  if (names.length === 0) throw classListProblem.noPupils();
  return { first, names, number: numbers.at(0) ?? -1 };
}

/** Those of a list who are not in the class yet, or whose name has changed. Pupils with no number are counted by name. */
export function newsIn(list: readonly ListedPupil[], present: readonly ListedPupil[]): ListedPupil[] {
  const unmatched = [...present];
  return list.filter(({ number, name }) => {
    const at = unmatched.findIndex((other) => other.number === number && other.name === name);
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
}
