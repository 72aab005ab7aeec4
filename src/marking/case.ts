import { textRows } from '../bot/text-protocol.ts';
import { cellsAt, type Piece } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import { activePiece, type Game, type GameEvent, isOver } from '../engine/state.ts';
import { InputError } from '../i18n/problem.ts';
import type { Move } from '../scenario/moves.ts';
import { runScenario } from '../scenario/run.ts';

/** What a student's program reads. */
export interface Case {
  /** The whole field, top row first, in `.` and `#`. */
  readonly rows: readonly string[];
  readonly queue: readonly Piece[];
  readonly moves: readonly Move[];
}

/** What it prints. */
export interface Answer {
  /** With the falling piece as `@`. */
  readonly rows: readonly string[];
  readonly score: number;
  readonly lines: number;
  readonly over: boolean;
}

/** Why some output is no answer. `row` counts from 1. */
export type Malformed =
  | { readonly kind: 'empty' }
  | { readonly kind: 'badRow'; readonly row: number; readonly text: string }
  | { readonly kind: 'badFigures'; readonly text: string };

/** No case is longer, so a student's arrays can have a fixed size. */
export const CASE_LIMITS = { pieces: 99, moves: 5000 } as const;

export function makeInput({ rows, queue, moves }: Case): string {
  return [`${rows[0].length} ${rows.length}`, ...rows, queue.join(''), moves.length, moves.join(' '), ''].join('\n');
}

export function playCase(rules: Rules, { rows, queue, moves }: Case, events: GameEvent[] | null = null): Game {
  const top = rows.findIndex((row) => row.includes('#'));
  const board = top < 0 ? [] : rows.slice(top);
  return runScenario(rules, { board, queue, moves: moves.map((move) => ({ move, times: 1 })) }, events);
}

/** Whether it has only moves that the rules have, and enough pieces. */
export function isPlayable(rules: Rules, test: Case): boolean {
  try {
    return Boolean(playCase(rules, test));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function answerTo(rules: Rules, test: Case): Answer {
  const game = playCase(rules, test);
  const rows = textRows(game.board).map((row) => [...row]);
  const piece = activePiece(game);
  for (const [x, y] of piece ? cellsAt(piece.shape, piece.x, piece.y) : []) rows[rows.length - 1 - y][x] = '@';
  return { rows: rows.map((row) => row.join('')), score: game.score, lines: game.lines, over: isOver(game) };
}

export function makeOutput({ rows, score, lines, over }: Answer): string {
  return [...rows, `${score} ${lines} ${Number(over)}`, ''].join('\n');
}

/** Any white space separates items. */
export function parseOutput(text: string, { rows: field }: Case): Answer | Malformed {
  const items = text.match(/\S+/g) ?? [];
  if (items.length === 0) return { kind: 'empty' };
  const rows = field.map((_, at) => items.at(at) ?? '');
  const bad = rows.findIndex((row) => row.length !== field[0].length || /[^.#@]/.test(row));
  if (bad >= 0) return { kind: 'badRow', row: bad + 1, text: rows[bad] };
  const figures = items.slice(rows.length, rows.length + 8).join(' ');
  if (!/^-?\d+ -?\d+ [01]$/.test(figures)) return { kind: 'badFigures', text: figures };
  const [score, lines, over] = figures.split(' ').map(Number);
  return { rows, score, lines, over: over === 1 };
}
