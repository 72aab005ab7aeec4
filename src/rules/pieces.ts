import { PIECES, type Piece, type Point, piecesOf, type Shape, type ShapeTable, shapesOf } from '../engine/piece.ts';

// What sort of pieces a rule set has, for the features that depend on it.

/** Four different cells are all joined exactly when at least three pairs of them share an edge. */
function isTetromino({ cells }: Shape): boolean {
  const touches = (a: Point, b: Point): boolean => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
  return cells.length === 4 && cells.flatMap((a) => cells.filter((b) => touches(a, b))).length >= 2 * 3;
}

/** Whether a piece has one of the seven's letters and four joined cells, however they lie. */
export function isUsualPiece(table: ShapeTable, piece: Piece): boolean {
  return PIECES.includes(piece) && piece in table && shapesOf(table)[piece].every(isTetromino);
}

const known = new WeakMap<ShapeTable, boolean>();

/** Fumen, the perfect-clear solver and the bot protocol know no other pieces. */
export function hasSevenPieces(table: ShapeTable): boolean {
  const hasSeven =
    known.get(table) ??
    (piecesOf(table).length === PIECES.length && PIECES.every((piece) => isUsualPiece(table, piece)));
  known.set(table, hasSeven);
  return hasSeven;
}

/** The most rows or columns that any piece spans. */
export function longestSpan(table: ShapeTable): number {
  const shapes = Object.values(shapesOf(table)).flat();
  return 1 + Math.max(...shapes.map(({ left, right, bottom, top }) => Math.max(right - left, top - bottom)));
}
