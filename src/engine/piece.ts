import { EngineError } from './error.ts';

/** A piece's letter: a capital other than G and X, which mean garbage. */
export type Piece = string;

/** The seven pieces of the built-in sets. `piecesOf` gives those of any set. */
export const PIECES: readonly Piece[] = [...'IOTSZJL'];
export const OTHER_LETTERS: readonly Piece[] = [...'ABCDEFHKMNPQRUVWY'];
/** Every letter that a piece may have. Dealing depends on this order. */
export const LETTERS: readonly Piece[] = [...PIECES, ...OTHER_LETTERS];

/** The most cells in a piece, and so the most lines in a clear. */
export const MOST_CELLS = 8;

/** `[x, y]`. Everywhere in the engine x runs right, y runs up, and row 0 is the floor. */
export type Point = readonly [x: number, y: number];

/** A piece's rotations in clockwise order, each as its cells' offsets from the origin: `"0,0 1,0 0,-1 1,-1"`. */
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

/** A table's pieces, in the same order however it was written. */
export function piecesOf(table: Readonly<Record<Piece, unknown>>): Piece[] {
  return LETTERS.filter((piece) => table[piece] !== undefined);
}

export function byPiece<From, To>(
  table: Readonly<Record<Piece, From>>,
  make: (value: From, piece: Piece) => To,
): Record<Piece, To> {
  return Object.fromEntries(piecesOf(table).map((piece) => [piece, make(table[piece], piece)]));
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
    shapes = byPiece(table, (rotations) => rotations.map(parseShape));
    parsedTables.set(table, shapes);
  }
  return shapes;
}

export function cellsAt(shape: Shape, x: number, y: number): Point[] {
  return shape.cells.map((cell) => [x + cell[0], y + cell[1]]);
}

export function isOneOfSeven(letter: string): boolean {
  return PIECES.includes(letter);
}

/** The letters of a typed queue, whether or not they are pieces. */
export function lettersIn(text: string): string[] {
  return [...text.normalize('NFKC').replace(/[\s,、]/g, '')];
}

/** Reads `TIO`, in either case and with any spaces or commas. */
export function parseQueue(text: string, pieces = PIECES): Piece[] {
  return lettersIn(text).map((letter) => {
    const piece = letter.toUpperCase();
    if (!pieces.includes(piece)) throw new EngineError('unknownPiece', letter, pieces);
    return piece;
  });
}
