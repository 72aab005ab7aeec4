import { MOST_CELLS, type Piece, type Point, parseOffsets, type ShapeTable } from '../engine/piece.ts';

// A piece's rotations while they are being drawn, when each may have any number of cells.

/** The pieces whose drawings cannot be played yet, written as in a shape table. */
export type Sketches = Readonly<Partial<Record<Piece, readonly string[]>>>;

export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

export type Flaw =
  | { readonly kind: 'count'; readonly rotation: number; readonly cells: number }
  | { readonly kind: 'uneven'; readonly rotation: number; readonly cells: number; readonly first: number }
  | { readonly kind: 'three' };

export function cellsOf(text: string): Point[] {
  return text.trim() === '' ? [] : parseOffsets(text);
}

export function textOf(cells: readonly Point[]): string {
  return cells.join(' ');
}

export function hasCell(cells: readonly Point[], [x, y]: Point): boolean {
  return cells.some((cell) => cell[0] === x && cell[1] === y);
}

export function isSameDrawing(a: readonly Point[], b: readonly Point[]): boolean {
  return a.length === b.length && a.every((cell) => hasCell(b, cell));
}

export function boundsOf(cells: readonly Point[]): Bounds {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), bottom: Math.min(...ys), top: Math.max(...ys) };
}

/** Every place within the bounds, top row first. */
export function gridOf({ left, right, bottom, top }: Bounds): Point[][] {
  return Array.from({ length: top - bottom + 1 }, (_, row) =>
    Array.from({ length: right - left + 1 }, (_, column): Point => [left + column, top - row]),
  );
}

/** Whether these shapes turn around their origin. The others turn inside a box, with the origin at its corner. */
export function turnsOnOrigin(shapes: ShapeTable): boolean {
  return (shapes.T ?? Object.values(shapes).flat()).every((text) => hasCell(cellsOf(text), [0, 0]));
}

/** The cells after some clockwise quarter turns, around the origin or inside the least square that holds them. */
export function turned(cells: readonly Point[], quarters: number, isOnOrigin: boolean): readonly Point[] {
  const { left, right, bottom, top } = boundsOf(cells);
  const side = Math.max(right - left, top - bottom);
  const boxLeft = left - ((side - (right - left)) >> 1);
  const boxTop = top + ((side - (top - bottom)) >> 1);
  // A square would only wobble around one of its cells.
  const quarter = ([x, y]: Point): Point =>
    isOnOrigin && side > 1 ? [y, 0 - x] : [boxLeft + side - (boxTop - y), boxTop - (x - boxLeft)];
  let result = cells;
  for (let made = 0; made < quarters; made++) result = result.map(quarter);
  return result;
}

/** All the rotations that come of turning the first: four, or one if turning changes nothing. */
export function rotationsFrom(first: string, isOnOrigin: boolean): string[] {
  const all = [0, 1, 2, 3].map((quarters) => turned(cellsOf(first), quarters, isOnOrigin));
  return isSameDrawing(all[0], all[1]) ? [first] : all.map(textOf);
}

/** What keeps a drawing from being a piece. A flaw in the rotation `inView` is named before any other. */
export function flawOf(rotations: readonly string[], inView = 0): Flaw | null {
  for (const rotation of [inView, ...rotations.keys()]) {
    const [cells, first] = [rotation, 0].map((index) => cellsOf(rotations[index]).length);
    if (cells === 0 || cells > MOST_CELLS) return { kind: 'count', rotation, cells };
    if (cells !== first && first > 0) return { kind: 'uneven', rotation, cells, first };
  }
  return rotations.length === 3 ? { kind: 'three' } : null;
}
