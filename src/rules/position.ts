import { type Board, parseBoard } from '../engine/board.ts';
import { EngineError } from '../engine/error.ts';
import { PIECES, type Piece, parseQueue, piecesOf } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import type { Position } from '../engine/state.ts';
import { type InputError, within } from '../i18n/problem.ts';
import { boardProblem } from '../i18n/problems/board.ts';

// Boards and queues that come from outside are read here, where the engine's error codes get their words.

function explainEngineErrors<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    const { code, facts }: EngineError = error;
    throw (boardProblem[code] as (...known: typeof facts) => InputError)(...facts);
  }
}

/** A board may have the colours of the seven pieces under any rules, since other tools' boards do. */
export function readBoard({ field, shapes }: Pick<Rules, 'field' | 'shapes'>, rows: readonly string[]): Board {
  return explainEngineErrors(() => parseBoard(field, rows, [...PIECES, ...piecesOf(shapes)]));
}

export function readQueue(text: string, pieces = PIECES): Piece[] {
  return explainEngineErrors(() => parseQueue(text, pieces));
}

/** Refuses a piece that these rules lack. */
export function checkPieces({ shapes }: Pick<Rules, 'shapes'>, pieces: readonly Piece[]): void {
  const unknown = pieces.find((piece) => !shapes[piece]);
  if (unknown) throw boardProblem.unknownPiece(unknown, piecesOf(shapes));
}

export function checkPosition(rules: Rules, { board, queue, hold }: Position): void {
  within('board', () => readBoard(rules, board));
  within('queue', () => checkPieces(rules, queue));
  within('hold', () => checkPieces(rules, hold ? [hold] : []));
}
