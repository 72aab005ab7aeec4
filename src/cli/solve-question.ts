import { type FinderOptions, parseFinderOptions } from '../coach/fumen/finder-options.ts';
import { type Page, parseFumen, parseQuiz } from '../coach/fumen/pages.ts';
import { positionOfPage } from '../coach/fumen/position.ts';
import { rowsWithPiece } from '../coach/picture.ts';
import { type Board, splitRows } from '../engine/board.ts';
import type { Rules } from '../engine/rules.ts';
import { within } from '../i18n/problem.ts';
import { solverProblem } from '../i18n/problems/solver.ts';
import { usageProblem } from '../i18n/problems/usage.ts';
import { readBoard } from '../rules/position.ts';
import { modern } from '../rules/sets/modern.ts';
import { parseWholeNumber } from '../session/typed-options.ts';
import { type Pattern, parsePattern, queueLength } from '../solver/pattern.ts';
import { FULL_ROW, MAX_HEIGHT, piecesNeeded, usualHeight, WIDTH } from '../solver/region.ts';

export interface SolveOptions {
  readonly board?: string;
  readonly height?: string;
  readonly fumen?: string | true;
  readonly page?: string;
  readonly all?: boolean;
  readonly json?: boolean;
}

export interface Question {
  readonly rules: Rules;
  /** Without its full rows. */
  readonly board: Board;
  /** The lines still to clear. */
  readonly height: number;
  /** The lines that were asked for, which count the full rows too. */
  readonly lines: number;
  readonly pattern: Pattern;
}

/** Published counts leave out half turns. */
const RULES: Rules = { ...modern, turns: ['cw', 'ccw'] };
const FULL = /^[IOTSZJLXG#]{10}$/i;

/** What is typed comes before what the fumen says. */
export function readQuestion(text: string | undefined, options: SolveOptions): Question {
  const { fumen, board: typedRows, height: typedLines } = options;
  if (typeof fumen === 'string' && typedRows !== undefined) throw solverProblem.twoBoards();
  if (typeof fumen !== 'string' && options.page !== undefined) throw usageProblem.needsOption('--page', '--fumen TEXT');
  const page = typeof fumen === 'string' ? readPage(fumen, options.page) : null;
  const source = page ? '--fumen' : '--board';
  const { board, rows } = within(source, () => readRows(page?.rows ?? splitRows(typedRows ?? '')));
  const isPlayedOut = text === undefined && page?.isPlayedOut;
  const pattern = isPlayedOut ? [[]] : parsePattern(text ?? page?.pattern ?? '');
  const stated = typedLines ?? page?.height;
  const lines =
    stated === undefined
      ? usualHeight(rows, queueLength(pattern))
      : within(typedLines === undefined ? '--fumen: --clear-line' : '--height', () =>
          parseWholeNumber(stated, 1, MAX_HEIGHT),
        );
  piecesNeeded(rows, lines, queueLength(pattern));
  const height = lines - rows.filter((row) => row === FULL_ROW).length;
  return { rules: { ...RULES, hold: page?.hold ?? true }, board, height, lines, pattern };
}

/** The board once its full rows have cleared, and its rows before that. */
function readRows(texts: readonly string[]): { board: Board; rows: number[] } {
  const isFull = texts.map((row) => FULL.test(row.trim()));
  const parse = (rows: readonly string[]): Board => readBoard(RULES, rows);
  const { rows } = parse(texts.map((row, at) => (isFull[at] ? 'X'.padEnd(WIDTH, '.') : row)));
  return {
    board: parse(texts.filter((_, at) => !isFull[at])),
    rows: rows.map((row, y) => (isFull[texts.length - 1 - y] ? FULL_ROW : row)),
  };
}

interface PageQuestion extends FinderOptions {
  readonly rows: readonly string[];
  /** Whether the page's piece was the last that the fumen has. */
  readonly isPlayedOut: boolean;
}

function readPage(fumen: string, number = '1'): PageQuestion {
  const pages = within('--fumen', () => parseFumen(fumen));
  const index = within('--page', () => parseWholeNumber(number, 1, pages.length)) - 1;
  const page = pages[index];
  const piece = page.isUnlocked ? null : page.piece;
  const options = within('--fumen', () => parseFinderOptions(page.comment));
  const pattern = options.pattern ?? piecesAfter(pages, index);
  const rows = rowsWithPiece({ ...page, piece }, WIDTH);
  return { ...options, pattern, rows, isPlayedOut: piece !== null && pattern === '' };
}

/** The pieces that are left once the page's own has locked: the rest of its quiz, or those of the later pages. */
function piecesAfter(pages: readonly Page[], index: number): string {
  const { comment, piece, isUnlocked } = pages[index];
  const pieces = parseQuiz(comment)
    ? comment
        .split(';')[0]
        .toUpperCase()
        .replace(/[^IOTSZJL*]/g, '')
    : positionOfPage(pages, index).queue.join('');
  // It is the first or, by way of hold, the second.
  return piece && !isUnlocked ? pieces.slice(0, 2).replace(piece.piece, '') + pieces.slice(2) : pieces;
}
