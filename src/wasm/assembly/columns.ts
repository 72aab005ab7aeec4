import { highestLane, loadLanes, storeLanes, sumOfLanes, swapHalves, swapPairs } from './bits';
import { WIDEST } from './piece';

/** A column's mask holds so many rows. A taller stack is judged by its top part. */
export const COLUMN_ROWS = 30;
const WALL = (1 << COLUMN_ROWS) - 1;
/** Columns of wall stand on each side, so that looking at a neighbour needs no bounds check. */
export const FIRST = 4;
const SIZE = WIDEST + 2 * FIRST;
const NO_PIECE = new StaticArray<i32>(2 * WIDEST);

/** The index of the right wall. */
export let end = 0;
/** All ones for each column of the field. */
const inField = new StaticArray<i32>(SIZE);

export function setWidth(width: i32): void {
  end = FIRST + width;
  inField.fill(0).fill(-1, FIRST, end);
}

/**
 * A stack as one mask a column, where bit y is row y. Heights and holes then cost the same however tall it is. The
 * field's column x has the index `FIRST + x`.
 */
export class Columns {
  cells: StaticArray<i32> = new StaticArray<i32>(SIZE);
  heights: StaticArray<i32> = new StaticArray<i32>(SIZE);
  height: i32 = 0;
  /** Bit i is set if the column with index i has a hole. */
  holed: i32 = 0;
  /** The index of the lowest column, and of several the last. */
  well: i32 = FIRST;
  /** The sums of the steps between neighbouring columns, and of their squares. */
  bumps: i32 = 0;
  bumpsSquared: i32 = 0;
  /** Bit y is set if row y has two empty cells or more. */
  loose: i32 = 0;

  reset(): void {
    this.cells.fill(WALL);
    this.heights.fill(COLUMN_ROWS);
  }

  /** Takes the rows of `from` from `floor` up to `height`. */
  load(from: StaticArray<i32>, floor: i32, height: i32): void {
    for (let x = FIRST; x < end; x += 4) {
      const bits = i32x4.shl(i32x4(1, 2, 4, 8), x - FIRST);
      let masks = i32x4.splat(0);
      for (let y = height - 1; y >= floor; y--) {
        masks = i32x4.sub(i32x4.shl(masks, 1), i32x4.eq(v128.and(i32x4.splat(from[y]), bits), bits));
      }
      storeLanes(this.cells, x, v128.bitselect(masks, i32x4.splat(WALL), loadLanes(inField, x)));
    }
    this.survey(this.cells, NO_PIECE, 0, 0);
  }

  /** Becomes `source` with a piece in it, given by its `columnMasks`. Returns how many rows that clears. */
  place(source: Columns, piece: StaticArray<i32>, column: i32, row: i32): i32 {
    const full = this.survey(source.cells, piece, column, row);
    if (full === 0) return 0;
    for (let x = FIRST; x < end; x += 4) {
      const before = loadLanes(this.cells, x);
      let masks = before;
      for (let left = full; left !== 0; ) {
        const below = (1 << (31 - clz(left))) - 1;
        masks = v128.bitselect(masks, i32x4.shr_u(masks, 1), i32x4.splat(below));
        left &= below;
      }
      storeLanes(this.cells, x, v128.bitselect(masks, before, loadLanes(inField, x)));
    }
    this.survey(this.cells, NO_PIECE, 0, 0);
    return popcnt(full);
  }

  /** Copies and measures four columns at a time, and returns the full rows. It runs for every placement. */
  private survey(from: StaticArray<i32>, piece: StaticArray<i32>, column: i32, row: i32): i32 {
    const cells = this.cells;
    const heights = this.heights;
    const offset = WIDEST - FIRST - column;
    const none = i32x4.splat(0);
    const ones = i32x4.splat(-1);
    let previous = i32x4.splat(32 - clz(from[FIRST] | (piece[FIRST + offset] << row)));
    let keys = i32x4(31 - FIRST, 30 - FIRST, 29 - FIRST, 28 - FIRST);
    let lowest = ones;
    let highest = none;
    let open = none;
    let loose = none;
    let steps = none;
    let holed = 0;
    for (let x = FIRST; x < end; x += 4) {
      const isInField = loadLanes(inField, x);
      const masks = v128.or(loadLanes(from, x), i32x4.shl(loadLanes(piece, x + offset), row));
      // A vector has no count of leading zeros, but a float's exponent gives it. A clear second bit stops rounding up.
      const exponents = i32x4.shr_u(f32x4.convert_i32x4_s(v128.andnot(masks, i32x4.shr_u(masks, 1))), 23);
      const tops = i16x8.sub_sat_u(exponents, i32x4.splat(126));
      const step = v128.and(i32x4.abs(i32x4.sub(tops, i32x4.shuffle(previous, tops, 3, 4, 5, 6))), isInField);
      storeLanes(cells, x, masks);
      storeLanes(heights, x, tops);
      highest = i32x4.max_s(highest, v128.and(tops, isInField));
      lowest = i32x4.min_u(lowest, v128.or(v128.or(i32x4.shl(tops, 5), keys), v128.xor(isInField, ones)));
      loose = v128.or(loose, v128.andnot(open, masks));
      open = v128.or(open, v128.xor(masks, ones));
      holed |= (i32x4.bitmask(i32x4.eq(v128.and(masks, i32x4.sub(masks, ones)), none)) ^ 15) << x;
      // The low ten bits sum the steps, and those above sum their squares.
      steps = i32x4.add(steps, i32x4.add(step, i32x4.shl(i16x8.mul(step, step), 10)));
      keys = i32x4.sub(keys, i32x4.splat(4));
      previous = tops;
    }
    loose = v128.or(v128.or(loose, swapHalves(loose)), v128.and(open, swapHalves(open)));
    open = v128.or(open, swapHalves(open));
    loose = v128.or(v128.or(loose, swapPairs(loose)), v128.and(open, swapPairs(open)));
    lowest = i32x4.min_u(lowest, swapHalves(lowest));
    const sums = sumOfLanes(steps);
    this.height = highestLane(highest);
    this.holed = holed;
    this.well = 31 - (i32x4.extract_lane(i32x4.min_u(lowest, swapPairs(lowest)), 0) & 31);
    this.bumps = sums & 1023;
    this.bumpsSquared = sums >> 10;
    this.loose = i32x4.extract_lane(loose, 0);
    return ~i32x4.extract_lane(v128.or(open, swapPairs(open)), 0);
  }
}
