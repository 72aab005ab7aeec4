import { solverProblem } from '../i18n/problems/solver.ts';
import { countBits, lowestBit } from '../movegen/bits.ts';

// The region of a perfect clear is the bottom `height` rows. Its empty cells are what the pieces must fill.

export const WIDTH = 10;
export const FULL_ROW = 2 ** WIDTH - 1;
export const MAX_HEIGHT = 12;
/** The most rows that `Cells` holds. A taller region is searched with less pruning, until enough rows have cleared. */
export const TILED_HEIGHT = 8;
/** Six lines from an empty board. */
export const MAX_PIECES = 15;

type Rows = ArrayLike<number>;

/** A set of the region's cells in three words, column after column: cell (x, y) is bit `x × height + y`. */
export type Cells = Int32Array;

/** Writes the cells that are set in `rows`, or with `flip` those that are not, into `out`. */
export function cellsOf(rows: Rows, height: number, out: Cells, flip = 0): Cells {
  out[0] = out[1] = out[2] = 0;
  for (let y = 0; y < height; y++) {
    for (let row = rows[y] ^ flip; row !== 0; row &= row - 1) {
      const cell = lowestBit(row) * height + y;
      out[cell >> 5] |= 1 << cell;
    }
  }
  return out;
}

/** How many cells are empty, in all columns or in those of a mask. */
export function countEmpty(rows: Rows, height: number, columns = FULL_ROW): number {
  let count = 0;
  for (let y = 0; y < height; y++) count += countBits(~rows[y] & columns);
  return count;
}

/**
 * Where no row is empty on both sides of the line between two columns, no piece will ever lie across it.
 * Returns the columns left of the first such wall that shuts in a count of cells that pieces cannot fill, or 0.
 */
export function walledOff(rows: Rows, height: number): number {
  let crossings = 0;
  for (let y = 0; y < height; y++) crossings |= ~rows[y] & ~(rows[y] << 1);
  for (let walls = FULL_ROW & ~crossings & ~1; walls !== 0; walls &= walls - 1) {
    const columns = (walls & -walls) - 1;
    if (countEmpty(rows, height, columns) % 4 !== 0) return columns;
  }
  return 0;
}

function stackOf(rows: readonly number[]): number {
  return rows.findLastIndex((row) => row !== 0) + 1;
}

/** The heights, lowest first, that hold the stack and leave a whole number of pieces to place. */
export function possibleHeights(rows: readonly number[], most = MAX_HEIGHT): number[] {
  return Array.from({ length: most }, (_, index) => index + 1).filter(
    (height) => height >= stackOf(rows) && countEmpty(rows, height) % 4 === 0,
  );
}

/** Four where the board and the pieces allow it, or else the lowest height that the board does. */
export function usualHeight(rows: readonly number[], pieces: number): number {
  const heights = possibleHeights(rows);
  if (heights.length > 0) return heights.includes(4) && countEmpty(rows, 4) <= 4 * pieces ? 4 : heights[0];
  throw oddBoard(rows) ?? solverProblem.highClear(MAX_HEIGHT);
}

/** How many pieces the perfect clear takes. Says why if it cannot be asked for with `pieces` of them. */
export function piecesNeeded(rows: readonly number[], height: number, pieces: number): number {
  if (stackOf(rows) > height) throw solverProblem.stackTooHigh(stackOf(rows), height);
  const cells = countEmpty(rows, height);
  if (cells % 4 !== 0) {
    const heights = possibleHeights(rows);
    throw (
      oddBoard(rows) ??
      solverProblem.oddCells(
        cells,
        height,
        heights.findLast((other) => other <= height + 1),
      )
    );
  }
  if (cells > 4 * MAX_PIECES) throw solverProblem.manyPieces(cells / 4, MAX_PIECES);
  if (cells > 4 * pieces) throw solverProblem.fewPieces(cells / 4, pieces);
  return cells / 4;
}

/** Rows and pieces both hold an even number of cells, so an odd stack stays odd for ever. */
function oddBoard(rows: readonly number[]): Error | null {
  const filled = rows.reduce((sum, row) => sum + countBits(row), 0);
  return filled % 2 === 1 ? solverProblem.oddBoard(filled) : null;
}
