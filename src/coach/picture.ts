import type { Piece, Point } from '../engine/piece.ts';

export interface PlacedPiece {
  readonly piece: Piece;
  readonly cells: readonly Point[];
}

/** A board as rows of text, top first, and the piece that is about to join it. */
export interface Picture {
  readonly board: readonly string[];
  readonly piece: PlacedPiece | null;
}

/** The rows with the piece written into them, as `letter` if that is given. */
export function rowsWithPiece({ board, piece }: Picture, width: number, letter: string = piece?.piece ?? ''): string[] {
  const rows = board.map((row) => [...row]).reverse();
  for (const [x, y] of piece?.cells ?? []) {
    if (x < 0 || x >= width || y < 0) continue;
    while (rows.length <= y) rows.push([...'.'.repeat(width)]);
    rows[y][x] = letter;
  }
  return rows.map((row) => row.join('')).reverse();
}
