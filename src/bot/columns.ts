import type { Shape } from '../engine/piece.ts';
import { lowestBit } from '../movegen/bits.ts';

/** A column's mask holds so many rows. A taller stack is judged by its top part. */
export const COLUMN_ROWS = 30;
const WALL = 2 ** COLUMN_ROWS - 1;
/** Two columns of wall stand on each side, so that looking at a neighbour needs no bounds check. */
export const FIRST = 2;
/** No field is wider. */
const WIDEST = 24;
const NO_PIECE = new Int32Array(2 * WIDEST);

/**
 * A stack as one mask a column, where bit y is row y. Heights and holes then cost the same however tall it is. The
 * field's column x has the index `FIRST + x`.
 */
export class Columns {
  readonly cells: Int32Array;
  readonly heights: Int32Array;
  /** The index of the right wall. */
  readonly end: number;
  height = 0;
  /** Bit i is set if the column with index i has a hole. */
  holed = 0;
  /** The index of the lowest column, and of several the last. */
  well = FIRST;
  /** The sums of the steps between neighbouring columns, and of their squares. */
  bumps = 0;
  bumpsSquared = 0;
  /** Bit y is set if row y has two empty cells or more. */
  loose = 0;

  constructor(width: number) {
    this.end = FIRST + width;
    this.cells = new Int32Array(width + 2 * FIRST).fill(WALL);
    this.heights = new Int32Array(width + 2 * FIRST).fill(COLUMN_ROWS);
  }

  /** Takes the rows from `floor` up to `height`. */
  load(rows: Int32Array, floor: number, height: number): void {
    const { cells, end } = this;
    const fullRow = (1 << (end - FIRST)) - 1;
    for (let x = FIRST; x < end; x++) cells[x] = (1 << (height - floor)) - 1;
    for (let y = floor; y < height; y++) {
      for (let free = fullRow ^ rows[y]; free !== 0; free &= free - 1)
        cells[FIRST + lowestBit(free)] ^= 1 << (y - floor);
    }
    this.#survey(cells, NO_PIECE, 0, 0);
  }

  /** Becomes `source` with a piece in it, given by its `columnsOf`. Returns how many rows that clears. */
  place(source: Columns, piece: Int32Array, column: number, row: number): number {
    const full = this.#survey(source.cells, piece, column, row);
    return full === 0 ? 0 : this.#clear(full);
  }

  /**
   * Copies and measures in one pass, and returns the full rows. It runs for every placement, so it has no branch for
   * the processor to guess wrong: `n >> 31` is all ones if n is negative, and else 0.
   */
  #survey(from: Int32Array, piece: Int32Array, column: number, row: number): number {
    const { cells, heights, end } = this;
    const offset = WIDEST - FIRST - column;
    let previous = 32 - Math.clz32(from[FIRST] | (piece[FIRST + offset] << row));
    let lowest = WALL;
    let any = 0;
    let open = 0;
    let loose = 0;
    let holed = 0;
    let bumps = 0;
    let squares = 0;
    for (let x = FIRST; x < end; x++) {
      const mask = from[x] | (piece[(x + offset) | 0] << row);
      const height = 32 - Math.clz32(mask);
      const step = height - previous;
      const lower = (((height << 5) | (31 ^ x)) - lowest) | 0;
      cells[x] = mask;
      heights[x] = height;
      any |= mask;
      loose |= open & ~mask;
      open |= ~mask;
      holed |= ((0 - (mask & (mask + 1))) >>> 31) << x;
      bumps = (bumps + (step ^ (step >> 31)) - (step >> 31)) | 0;
      squares = (squares + Math.imul(step, step)) | 0;
      lowest = (lowest + (lower & (lower >> 31))) | 0;
      previous = height;
    }
    this.height = 32 - Math.clz32(any);
    this.holed = holed;
    this.well = 31 ^ (lowest & 31);
    this.bumps = bumps;
    this.bumpsSquared = squares;
    this.loose = loose;
    return ~open;
  }

  #clear(full: number): number {
    const { cells, end } = this;
    let lines = 0;
    for (let left = full; left !== 0; lines++) {
      const below = (1 << (31 - Math.clz32(left))) - 1;
      for (let x = FIRST; x < end; x++) cells[x] = (cells[x] & below) | ((cells[x] >> 1) & ~below);
      left &= below;
    }
    this.#survey(cells, NO_PIECE, 0, 0);
    return lines;
  }
}

/** A shape as one mask a column, with a field's width of empty columns on each side. */
export function columnsOf({ cells, left, bottom }: Shape): Int32Array {
  const columns = new Int32Array(2 * WIDEST);
  for (const [dx, dy] of cells) columns[WIDEST + dx - left] |= 1 << (dy - bottom);
  return columns;
}

/** For each column of a shape, how far its lowest cell lies above the shape's bottom. Empty if a column has none. */
export function undersideOf(shape: Shape): Int32Array {
  const columns = columnsOf(shape).slice(WIDEST, WIDEST + shape.right - shape.left + 1);
  return columns.includes(0) ? new Int32Array(0) : columns.map(lowestBit);
}
