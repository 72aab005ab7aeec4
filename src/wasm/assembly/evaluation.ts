import { highestLane, loadLanes, sumOfLanes } from './bits';
import { Columns, end, FIRST } from './columns';
import { Rotation } from './piece';
import { findSlot, NO_SLOT, SLOT_SHAPES } from './slots';
import { spotColumn, spotRotation, spotRow } from './spots';
import { surfaceValue } from './surface';
import * as weights from './weights';

// Judges a stack as a weighted sum of features. Higher is better. docs/computer.md lists them.

/** The height above which a stack is in danger, in eighths of a row. */
let safeHeight = 0;
/** The stacks that one T-spin and a second would leave. */
const afterSpins: StaticArray<Columns> = [new Columns(), new Columns()];

export function prepareEvaluation(safeEighths: i32): void {
  safeHeight = safeEighths;
  afterSpins[0].reset();
  afterSpins[1].reset();
}

/**
 * A first look at a placement: the cost of the holes that it leaves, or 0 if it leaves none, slides under a roof, or may
 * be the roof of a T-slot. Most placements get no more than this, so it has no branch that depends on the stack.
 */
export function glance(heights: StaticArray<i32>, rotation: Rotation, column: i32, row: i32): i32 {
  const left = FIRST + column;
  const width = rotation.width;
  const underside = rotation.underside;
  const none = i32x4.splat(0);
  let sums = none;
  let deepest = none;
  let roofs = 0;
  let tucked = rotation.usedColumns ^ ((1 << width) - 1);
  for (let index = 0; index < width; index += 4) {
    const lowest = loadLanes(underside, index);
    const all = i32x4.sub(i32x4.add(lowest, i32x4.splat(row)), loadLanes(heights, left + index));
    const gaps = v128.andnot(all, i32x4.shr_s(lowest, 31));
    sums = i32x4.add(sums, gaps);
    deepest = i32x4.max_s(deepest, gaps);
    tucked |= i32x4.bitmask(gaps);
    roofs += popcnt(i32x4.bitmask(i32x4.sub(none, gaps)));
  }
  const cells = sumOfLanes(sums);
  // A slot opens beside its roof: two rows below it for a double, and one for a triple.
  const drop = select(2, 1, cells === 1);
  const first = row + underside[0];
  const last = row + underside[width - 1];
  const missesLeft = ((first - heights[left]) ^ cells) | ((first - heights[left - 1]) ^ drop);
  const missesRight = ((last - heights[left + width - 1]) ^ cells) | ((last - heights[left + width]) ^ drop);
  const isSlot =
    (min<u32>(missesLeft, missesRight) | min<u32>(cells ^ 1, cells ^ 4) | (roofs ^ 1) | i32(weights.slot2 === 0)) === 0;
  const cost = weights.holes * cells + weights.roofs * roofs + weights.holeRows * highestLane(deepest);
  return select(0, cost, tucked | i32(isSlot));
}

/** What a stack promises, once garbage has lifted it by `lift` rows, and with a T due in `wait` pieces. */
export function stackValue(given: Columns, lift: i32, wait: i32): i32 {
  let value = dangerValue(given, lift);
  let stack = given;
  // A finished slot is judged by the stack that its spin will leave, or its roof would count as a hole.
  for (let slots = 0; slots < 2 && weights.slot2 !== 0; slots++) {
    const slot = findSlot(stack);
    if (slot === NO_SLOT) break;
    const lines = afterSpins[slots].place(stack, SLOT_SHAPES[spotRotation(slot)], spotColumn(slot), spotRow(slot));
    value += (slotValue(lines) + weights.slotWait * wait) >> slots;
    if (lines < 2) break;
    stack = afterSpins[slots];
  }
  value += holesValue(stack);
  if (weights.holeGaps !== 0) value += weights.holeGaps * holeGaps(stack);
  if (weights.wells !== 0) value += weights.wells * wellCells(stack.cells);
  return value + weights.height * stack.height + surfaceValue(stack);
}

function slotValue(lines: i32): i32 {
  if (lines < 2) return lines === 0 ? weights.slot0 : weights.slot1;
  return lines === 2 ? weights.slot2 : weights.slot3;
}

function dangerValue(stack: Columns, lift: i32): i32 {
  const excess = max(0, 8 * (stack.height + lift) - safeHeight);
  const heights = stack.heights;
  const middle = (FIRST + end) >> 1;
  const underSpawn = max(max(heights[middle - 2], heights[middle - 1]), max(heights[middle], heights[middle + 1]));
  const middleExcess = max(0, excess - 8 * (stack.height - underSpawn));
  return (weights.danger * excess * excess + weights.middleDanger * middleExcess * middleExcess) >> 6;
}

function holesValue(stack: Columns): i32 {
  const cells = stack.cells;
  const heights = stack.heights;
  let count = 0;
  let depth = 0;
  let roofs = 0;
  let overhangs = 0;
  let holeRows = 0;
  // The row of the highest hole, and in the low five bits the cells above it. It is the next to be dug out.
  let highest = 0;
  for (let left = stack.holed; left !== 0; left &= left - 1) {
    const x = ctz(left);
    const height = heights[x];
    const holes = ~cells[x] & ((1 << height) - 1);
    const top = 32 - clz(holes);
    const wayIn = min(max(heights[x - 1], heights[x - 2]), max(heights[x + 1], heights[x + 2]));
    count += popcnt(holes);
    roofs += popcnt(holes & ~(holes >> 1));
    depth += height - ctz(holes);
    overhangs += popcnt(holes >> wayIn);
    holeRows |= holes;
    highest = max(highest, (top << 5) | (height - top));
  }
  const value = weights.holes * count + weights.holeDepth * (depth - count) + weights.roofs * roofs;
  return value + weights.overhangs * overhangs + weights.holeRows * popcnt(holeRows) + weights.cover * (highest & 31);
}

/** The runs of empty cells along rows that holes add to those of the skyline. */
function holeGaps(stack: Columns): i32 {
  const cells = stack.cells;
  let sum = 0;
  for (let left = stack.holed; left !== 0; left &= left - 1) {
    const x = ctz(left);
    const holes = ~cells[x] & ((1 << stack.heights[x]) - 1);
    sum += popcnt(holes & cells[x - 1]) - popcnt(holes >> stack.heights[x + 1]);
  }
  return sum;
}

/** Dellacherie's wells: the empty cells walled on both sides, each counted by its depth. */
function wellCells(cells: StaticArray<i32>): i32 {
  let sum = 0;
  for (let x = FIRST; x < end; x++) {
    for (let well = ~cells[x] & cells[x - 1] & cells[x + 1]; well !== 0; well &= well >> 1) sum += popcnt(well);
  }
  return sum;
}
