import { Columns, FIRST } from './columns';
import { WIDEST } from './piece';
import { makeSpot } from './spots';

// Recognises the two notches that players build for a T-spin. Patterns are columns, with the lowest cell on the right.

function shapeOf(first: i32, second: i32, third: i32): StaticArray<i32> {
  const columns = new StaticArray<i32>(2 * WIDEST);
  columns[WIDEST] = first;
  columns[WIDEST + 1] = second;
  columns[WIDEST + 2] = third;
  return columns;
}

/** The T that fills a slot, by the rotation of the slot's spot: pointing down, right and left. */
export const SLOT_SHAPES: StaticArray<StaticArray<i32>> = [
  shapeOf(0b10, 0b11, 0b10),
  shapeOf(0b111, 0b10, 0),
  shapeOf(0b10, 0b111, 0),
];

export const NO_SLOT = -1;

/** The spot of an open T-slot. Every slot has a roof, so only the columns with a hole are looked at. */
export function findSlot(stack: Columns): i32 {
  for (let roofs = stack.holed; roofs !== 0; roofs &= roofs - 1) {
    for (let side = -1; side <= 1; side += 2) {
      const slot = slotBeside(stack.cells, stack.heights, ctz(roofs), side);
      if (slot !== NO_SLOT) return slot;
    }
  }
  return NO_SLOT;
}

/** Each pattern is one test of many differences, since the processor would often guess a test of one wrong. */
function slotBeside(cells: StaticArray<i32>, heights: StaticArray<i32>, roof: i32, side: i32): i32 {
  const entrance = roof + side;
  const floor = heights[entrance];
  const beyond = heights[entrance + side];
  // Three cells wide with a notch below, roofed on one side and open on the other.
  if (((beyond ^ (floor + 1)) | (((cells[roof] >> floor) & 0b111) ^ 0b101)) === 0) {
    return makeSpot(0, entrance - 1 - FIRST, floor, 2);
  }
  // The T slides under the roof and kicks two rows down, into a shaft with a side pocket.
  const row = floor - 3;
  if ((((cells[entrance] >> row) ^ 0b101) | (((cells[roof] >> row) & 0b11111) ^ 0b10000)) !== 0) return NO_SLOT;
  if (row < 0 || beyond > floor || ((cells[roof - side] >> row) & 0b1101) !== 0b1101) return NO_SLOT;
  return side > 0 ? makeSpot(1, roof - FIRST, row, 2) : makeSpot(2, entrance - FIRST, row, 2);
}
