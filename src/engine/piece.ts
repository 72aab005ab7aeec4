import { EngineError } from './error.ts';

export const PIECES = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
export type Piece = (typeof PIECES)[number];

/** `[x, y]`. Everywhere in the engine x runs right, y runs up, and row 0 is the floor. */
export type Point = readonly [x: number, y: number];

/** A piece's rotations in clockwise order, each four offsets from its origin: `"0,0 1,0 0,-1 1,-1"`. */
export type ShapeTable = Readonly<Record<Piece, readonly string[]>>;

/** One rotation of a piece, ready for testing against a board. */
export interface Shape {
  readonly cells: readonly Point[];
  /** The extreme offsets of its cells. */
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
  /** One mask a row from `bottom` up, where bit 0 is column `left`. */
  readonly masks: readonly number[];
}

export type Shapes = Readonly<Record<Piece, readonly Shape[]>>;

/** A piece somewhere on the field: its rotation, and the position of its origin. */
export interface Location {
  piece: Piece;
  rotation: number;
  x: number;
  y: number;
}

export function byPiece<T>(make: (piece: Piece) => T): Record<Piece, T> {
  return Object.fromEntries(PIECES.map((piece) => [piece, make(piece)])) as Record<Piece, T>;
}

export function parseOffsets(text: string): Point[] {
  return text
    .trim()
    .split(/\s+/)
    .map((pair) => {
      const [dx, dy] = pair.split(',').map(Number);
      // `| 0` keeps "-0" from turning positions into floating point.
      return [dx | 0, dy | 0];
    });
}

export function parseShape(text: string): Shape {
  const cells = parseOffsets(text);
  const xs = cells.map(([dx]) => dx);
  const ys = cells.map(([, dy]) => dy);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [bottom, top] = [Math.min(...ys), Math.max(...ys)];
  const masks = Array.from({ length: top - bottom + 1 }, () => 0);
  for (const [dx, dy] of cells) masks[dy - bottom] |= 1 << (dx - left);
  return { cells, left, right, bottom, top, masks };
}

const parsedTables = new WeakMap<ShapeTable, Shapes>();

export function shapesOf(table: ShapeTable): Shapes {
  let shapes = parsedTables.get(table);
  if (!shapes) {
    shapes = byPiece((piece) => table[piece].map(parseShape));
    parsedTables.set(table, shapes);
  }
  return shapes;
}

export function cellsAt(shape: Shape, x: number, y: number): Point[] {
  return shape.cells.map((cell) => [x + cell[0], y + cell[1]]);
}

export function isPiece(letter: string): letter is Piece {
  return (PIECES as readonly string[]).includes(letter);
}

/** Reads `TIO`, in either case and with any spaces or commas. */
export function parseQueue(text: string): Piece[] {
  return Array.from(text.normalize('NFKC').replace(/[\s,、]/g, ''), (letter) => {
    const piece = letter.toUpperCase();
    if (!isPiece(piece)) throw new EngineError('unknownPiece', letter);
    return piece;
  });
}
