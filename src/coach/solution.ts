import { type Board, cellAt, copyBoard, makeBoard, place, removeRows } from '../engine/board.ts';
import { cellsAt, type Location, type Shapes } from '../engine/piece.ts';
import type { Tile } from '../solver/build-graph.ts';
import type { Picture, PlacedPiece } from './picture.ts';

export function placedPiece(shapes: Shapes, { piece, rotation, x, y }: Location): PlacedPiece {
  return { piece, cells: cellsAt(shapes[piece][rotation], x, y) };
}

/** One picture for each placement: the board as that piece finds it, and the piece. */
export function picturesOf(shapes: Shapes, start: Board, placements: readonly Location[]): Picture[] {
  const board = copyBoard(start);
  return placements.map((placement) => {
    const { piece, rotation, x, y } = placement;
    const picture = { board: makeBoard(board), piece: placedPiece(shapes, placement) };
    removeRows(board, place(board, piece, shapes[piece][rotation], x, y));
    return picture;
  });
}

/** A whole solution in one picture, top first, as if no row cleared. Its pieces may be set apart by small letters. */
export function filledRows(board: Board, tiles: readonly Tile[], inSmallLetters = false): string[] {
  const letterAt = (x: number, y: number): string => {
    const piece = tiles.find(({ rows }) => rows[y] & (1 << x))?.piece;
    return (inSmallLetters ? piece?.toLowerCase() : piece) ?? cellAt(board, x, y);
  };
  const rows = tiles.at(0)?.rows ?? [];
  return rows.map((_, y) => Array.from({ length: board.width }, (_, x) => letterAt(x, y)).join('')).reverse();
}
