import { type Board, fits, isBlocked, landingY, parseBoard, place } from '../../../engine/board.ts';
import { cellsAt, type Piece, type Point, piecesOf, type Shape, shapesOf } from '../../../engine/piece.ts';
import type { Rules } from '../../../engine/rules.ts';

export interface Sample {
  readonly board: Board;
  readonly falling: { readonly piece: Piece; readonly cells: readonly Point[] };
}

/** A moment from a tidy game under these rules, to show what they look like. */
export function sampleOf(rules: Rules): Sample {
  const { width, height } = rules.field;
  const shapes = shapesOf(rules.shapes);
  const board = parseBoard(rules.field, rules.start ?? []);
  const pieces = piecesOf(shapes);
  const step = pieces.length % 3 === 0 ? 1 : 3;
  const pieceAt = (count: number): Piece => pieces[(count * step + rules.name.charCodeAt(0)) % pieces.length];
  const count = Math.floor(
    (width * height) / (3.25 * Math.max(...pieces.map((piece) => shapes[piece][0].cells.length))),
  );
  for (let index = 0; index < count; index++) placeLowest(board, pieceAt(index), shapes[pieceAt(index)], height - 3);
  const piece = pieceAt(count);
  const [shape] = shapes[piece];
  const x = Math.floor((width - shape.left - shape.right - 1) / 2);
  return { board, falling: { piece, cells: cellsAt(shape, x, Math.floor(height * 0.8) - shape.top) } };
}

/** Drops a piece where it lies low and covers no gap, keeping the last column open. */
function placeLowest(board: Board, piece: Piece, rotations: readonly Shape[], from: number): void {
  const options = rotations.flatMap((shape) =>
    Array.from({ length: board.width - 1 - shape.right + shape.left }, (_, column) => column - shape.left)
      .filter((x) => fits(board, shape, x, from))
      .map((x) => {
        const y = landingY(board, shape, x, from);
        const cells = cellsAt(shape, x, y);
        const undersides = cells.filter(([cx, cy]) => !cells.some((other) => other[0] === cx && other[1] < cy));
        const gaps = undersides.filter(([cx, cy]) => !isBlocked(board, cx, cy - 1));
        return { shape, x, y, cost: cells.reduce((sum, cell) => sum + cell[1], gaps.length * 9) };
      }),
  );
  const [best] = options.sort((a, b) => a.cost - b.cost);
  if (best) place(board, piece, best.shape, best.x, best.y);
}
