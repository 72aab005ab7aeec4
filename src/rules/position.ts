import { type Board, parseBoard } from '../engine/board.ts';
import { EngineError } from '../engine/error.ts';
import { type Piece, parseQueue } from '../engine/piece.ts';
import type { Field } from '../engine/rules.ts';
import type { InputError } from '../i18n/problem.ts';
import { boardProblem } from '../i18n/problems/board.ts';

// Boards and queues that come from outside are read here, where the engine's error codes get their words.

export function explainEngineErrors<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    const { code, facts }: EngineError = error;
    throw (boardProblem[code] as (...known: typeof facts) => InputError)(...facts);
  }
}

export function readBoard(field: Field, rows: readonly string[]): Board {
  return explainEngineErrors(() => parseBoard(field, rows));
}

export function readQueue(text: string): Piece[] {
  return explainEngineErrors(() => parseQueue(text));
}
