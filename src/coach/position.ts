import { makeBoard } from '../engine/board.ts';
import { OTHER_LETTERS, piecesOf } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import { activePiece, type Game, type Position } from '../engine/state.ts';

/**
 * A game's board and pieces as a start under other rules, or `null` if their field cannot hold the stack.
 * A wider field has room on the right. With no hold, the held piece comes next.
 */
export function positionUnder({ field, shapes, hold: hasHold }: Rules, game: Game): Position | null {
  const isKnown = (cell: string): boolean => cell in shapes || !OTHER_LETTERS.includes(cell);
  const rows = makeBoard(game.board).map((row) => row.replace(/\w/g, (cell) => (isKnown(cell) ? cell : 'X')));
  const board = rows.map((row) => row.slice(0, field.width).padEnd(field.width, '.'));
  const isCut = rows.some((row) => /[^.]/.test(row.slice(field.width)));
  if (isCut || board.length > field.height + field.hidden || board.some((row) => !row.includes('.'))) return null;
  // Another set of pieces is dealt afresh.
  if (piecesOf(shapes).join() !== piecesOf(game.shapes).join())
    return { board, queue: [], hold: null, afterQueue: 'random' };
  const queue = [activePiece(game)?.piece, hasHold ? null : game.hold, ...game.queue].flatMap((piece) => piece ?? []);
  return { board, queue, hold: hasHold ? game.hold : null, afterQueue: 'random' };
}
