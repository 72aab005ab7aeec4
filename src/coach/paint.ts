import { type Cell, fullRow, setCell } from '../engine/board.ts';
import { copyGame } from '../engine/copy.ts';
import { cellsAt, OTHER_LETTERS, type Point } from '../engine/piece.ts';
import { spawnNext } from '../engine/spawn.ts';
import { activePiece, type Game } from '../engine/state.ts';

/** The game with these cells painted. The piece in play is left alone, and so is the last gap of a row. */
export function painted(start: Game, points: readonly Point[], cell: Cell): Game {
  const game = copyGame(start);
  const { board } = game;
  // A brush may be left over from another rule set's pieces.
  const known = OTHER_LETTERS.includes(cell) && !game.shapes[cell] ? 'X' : cell;
  const piece = activePiece(game);
  const taken = piece ? cellsAt(piece.shape, piece.x, piece.y) : [];
  for (const [x, y] of points) {
    const isInside = x >= 0 && x < board.width && y >= 0 && y < board.rows.length;
    if (!isInside || taken.some((own) => own[0] === x && own[1] === y)) continue;
    if (cell === '.' || (board.rows[y] | (1 << x)) !== fullRow(board)) setCell(board, x, y, known);
  }
  // Rubbing out the top of a lost game lets it go on.
  if (!piece) spawnNext(game);
  return game;
}

/** The cells along a straight stroke, without its first. A fast pointer skips over most of them. */
export function strokeBetween([fromX, fromY]: Point, [toX, toY]: Point): Point[] {
  const length = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
  return Array.from({ length }, (_, index) => [
    Math.round(fromX + ((toX - fromX) * (index + 1)) / length),
    Math.round(fromY + ((toY - fromY) * (index + 1)) / length),
  ]);
}
