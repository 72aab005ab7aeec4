import stringWidth from 'string-width';
import type { Rules } from '../engine/rules.ts';
import { gameWords } from '../i18n/game.ts';
import type { Language } from '../i18n/language.ts';
import { markingWords } from '../i18n/marking.ts';
import { answerTo, makeInput, makeOutput, parseOutput } from '../marking/case.ts';
import type { Marking } from '../marking/mark.ts';
import { csvText } from '../present/csv.ts';
import { describeFailure, movesText } from '../present/failure.ts';
import { rulesTitle } from '../present/figures.ts';
import { printColumns } from './columns.ts';
import { print, printable, printPart } from './output.ts';
import { writeXlsx } from './xlsx.ts';

export interface CheckOutput {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly xlsx?: string;
}

type Row = Marking & { readonly name: string };
type Failure = NonNullable<Marking['failure']>;

interface Marks {
  readonly rules: Rules;
  readonly seed: number;
  readonly rows: readonly Row[];
}

/** How much is kept of what a program printed. */
const MOST_OUTPUT = { characters: 10_000, columns: 40 };

export async function reportMarks(marks: Marks, as: CheckOutput, language: Language): Promise<void> {
  if (as.json) print(jsonOf(marks, language));
  else if (as.csv) await printPart(csvText(sheetOf(marks, language)));
  else printMarks(marks, language);
  if (as.xlsx !== undefined) await writeXlsx(as.xlsx, sheetOf(marks, language));
}

function linesOf({ reply }: Failure): string[] {
  return reply.output.slice(0, MOST_OUTPUT.characters).replaceAll('\t', ' ').split(/\r?\n/).map(printable);
}

function jsonOf({ rules, seed, rows }: Marks, language: Language): string {
  const programs = rows.map(({ name, mark, groups, failure, error }) => ({
    name,
    mark,
    groups,
    failure: failure && {
      input: makeInput(failure.test),
      expected: makeOutput(answerTo(rules, failure.test)),
      got: linesOf(failure).join('\n'),
      reason: printable(describeFailure(rules, failure, language)),
    },
    error: error && printable(error.describe(language)),
  }));
  return JSON.stringify({ rules: rules.name, seed, programs });
}

function noteOf(rules: Rules, { failure, error }: Row, language: Language): string {
  return printable(error?.describe(language) ?? (failure ? describeFailure(rules, failure, language) : ''));
}

function sheetOf({ rules, seed, rows }: Marks, language: Language): (string | number)[][] {
  const words = markingWords[language];
  // A cell such as 5/12 would turn into a date, so the totals are in the header.
  const groups = rows[0].groups.map(({ name, total }) => `${name} (${total})`);
  return [
    [words.program, words.mark, ...groups, words.note, words.seed],
    ...rows.map((row) => [
      row.name,
      row.mark,
      ...row.groups.map(({ passed }) => passed),
      noteOf(rules, row, language),
      seed,
    ]),
  ];
}

/** The table comes last, where it stays in view. */
function printMarks({ rules, seed, rows }: Marks, language: Language): void {
  const words = markingWords[language];
  for (const { name, failure } of rows) if (failure) printFailure(rules, name, failure, language);
  print(printable(`${rulesTitle(rules.name, gameWords[language])} · ${words.seed} ${seed}`));
  const header = [words.program, words.mark, ...rows[0].groups.map(({ name }) => name), ''];
  const cells = rows.map(({ name, mark, groups, error }) => [
    name,
    String(mark),
    ...groups.map(({ passed, total }) => (passed === total ? words.passed : `${passed}/${total}`)),
    error?.describe(language) ?? '',
  ]);
  printColumns([header, ...cells], `l${'r'.repeat(header.length - 2)}l`);
}

function printFailure(rules: Rules, name: string, failure: Failure, language: Language): void {
  const words = markingWords[language];
  const { test, reply } = failure;
  const expected = makeOutput(answerTo(rules, test)).trimEnd().split('\n');
  const answer = parseOutput(reply.output, test);
  const got = 'kind' in answer ? linesOf(failure) : makeOutput(answer).split('\n');
  const lines = expected.map((line, at) => {
    const own = [...(got[at] ?? '')].slice(0, MOST_OUTPUT.columns).join('');
    return [test.rows[at] ?? '', line, own, own === line || 'kind' in answer ? '' : '<'];
  });
  // A long run of rows that are empty in all three is shown as one line.
  const isEmpty = (at: number): boolean => lines[at] !== undefined && /^\.+$/.test(lines[at].join(''));
  const isInRun = (at: number): boolean => isEmpty(at - 1) && isEmpty(at) && isEmpty(at + 1);
  const shown = lines.flatMap((line, at) => {
    const row = at < test.rows.length ? String(test.rows.length - 1 - at) : '';
    return isInRun(at) ? (isInRun(at - 1) ? [] : [[':', '', '', '', '']]) : [[row, ...line]];
  });
  print(printable(`${name}: ${describeFailure(rules, failure, language)}`));
  const width = Math.max(stringWidth(words.pieces), stringWidth(words.moves));
  const label = (text: string): string => `  ${text}${' '.repeat(width - stringWidth(text))}  `;
  print(label(words.pieces) + test.queue.join(''));
  print(label(words.moves) + (movesText(test.moves) || '-'));
  printColumns([['y', words.start, words.expected, words.got, ''], ...shown], 'rllll');
  print('');
}
