import { loadLanes, storeLanes } from './bits';
import { indexOf, Piece, pieces, Rotation, rows, TALLEST, UP } from './piece';
import { race } from './race';
import { movable, turnsInto } from './turns';

// Finds every place that one piece can reach, a whole row of spots at a time. Falls and shifts spread downward in one
// sweep, for all rotations at once. Then only the pockets that it missed ask whether some turn leads into them.

/** For each rotation in turn, the spots of each row that the stack blocks. */
const STRIDE = TALLEST + 4;
const blockedByStack = new StaticArray<i32>(4 * STRIDE);
/** The rows that have spots which fit but are not reached, from the top: `row << 4`, and a bit for each rotation. */
const pockets = new StaticArray<i32>(TALLEST + 1);

/** Floods a stack of `height` rows, above which the piece can take every rotation in every column. */
export function floodFromSky(letter: i32, height: i32): void {
  const piece = pieces[letter];
  const top = findFits(piece, height);
  for (let row = piece.skyFrom - 1; row >= height; row--) {
    const lanes = loadLanes(piece.inField, indexOf(row, 0));
    storeLanes(piece.fits, indexOf(row, 0), lanes);
    storeLanes(piece.reached, indexOf(row, 0), lanes);
  }
  piece.skyFrom = height;
  fillPockets(piece, sweep(piece, height, -1, i32x4.splat(0)), top);
}

/** Floods from one spot, or the one below if it `stepsDown`. With `rowsPerTap`, the piece falls that far between taps. */
export function floodFrom(letter: i32, rotation: i32, column: i32, row: i32, stepsDown: bool, rowsPerTap: i32): void {
  const piece = pieces[letter];
  const top = piece.fieldRows;
  findFits(piece, top);
  piece.skyFrom = top;
  const spot = piece.fits[indexOf(row, rotation)] & (1 << column);
  const start = stepsDown && (piece.fits[indexOf(row - 1, rotation)] & spot) !== 0 ? row - 1 : row;
  if (rowsPerTap > 0) {
    race(piece, indexOf(start, rotation), spot, row - piece.rotations[rotation].bottom, rowsPerTap);
  } else {
    const seed = v128.and(i32x4.splat(spot), i32x4.eq(i32x4(0, 1, 2, 3), i32x4.splat(rotation)));
    fillPockets(piece, sweep(piece, top, start, seed), start);
  }
}

/** Finds where each rotation fits, four rows at a time, up to row `top` at least. Returns the row where it stopped. */
function findFits(piece: Piece, top: i32): i32 {
  for (let number = 0; number < piece.rotationCount; number++) findBlocked(piece.rotations[number], top);
  const fits = piece.fits;
  const inField = piece.inField;
  let row = 0;
  for (; row < top; row += 4) {
    // From four rows of each rotation to four rotations of each row.
    const a = loadLanes(blockedByStack, row);
    const b = loadLanes(blockedByStack, STRIDE + row);
    const c = loadLanes(blockedByStack, 2 * STRIDE + row);
    const d = loadLanes(blockedByStack, 3 * STRIDE + row);
    const lowAB = i32x4.shuffle(a, b, 0, 4, 1, 5);
    const lowCD = i32x4.shuffle(c, d, 0, 4, 1, 5);
    const highAB = i32x4.shuffle(a, b, 2, 6, 3, 7);
    const highCD = i32x4.shuffle(c, d, 2, 6, 3, 7);
    const at = indexOf(row, 0);
    storeFits(fits, inField, at, i32x4.shuffle(lowAB, lowCD, 0, 1, 4, 5));
    storeFits(fits, inField, at + UP, i32x4.shuffle(lowAB, lowCD, 2, 3, 6, 7));
    storeFits(fits, inField, at + 2 * UP, i32x4.shuffle(highAB, highCD, 0, 1, 4, 5));
    storeFits(fits, inField, at + 3 * UP, i32x4.shuffle(highAB, highCD, 2, 3, 6, 7));
  }
  return row;
}

function storeFits(fits: StaticArray<i32>, inField: StaticArray<i32>, at: i32, blocked: v128): void {
  storeLanes(fits, at, v128.andnot(loadLanes(inField, at), blocked));
}

function findBlocked(rotation: Rotation, top: i32): void {
  const cells = rotation.cells;
  const out = rotation.number * STRIDE;
  for (let row = 0; row < top; row += 4) {
    let lanes = v128.or(
      v128.or(blockedAt(cells, 0, row), blockedAt(cells, 1, row)),
      v128.or(blockedAt(cells, 2, row), blockedAt(cells, 3, row)),
    );
    for (let cell = 4; cell < rotation.cellCount; cell++) lanes = v128.or(lanes, blockedAt(cells, cell, row));
    storeLanes(blockedByStack, out + row, lanes);
  }
}

function blockedAt(cells: StaticArray<i32>, cell: i32, row: i32): v128 {
  return i32x4.shr_u(loadLanes(rows, row + cells[2 * cell + 1]), cells[2 * cell]);
}

/** Lets every rotation fall and shift below row `top`, from above and from the `seed`. Returns how many pockets are left. */
function sweep(piece: Piece, top: i32, seedRow: i32, seed: v128): i32 {
  const fits = piece.fits;
  const reached = piece.reached;
  const aloft = i32x4.splat(piece.movesAloft);
  const grounded = i32x4.splat(piece.movesGrounded);
  let count = 0;
  let spots = loadLanes(reached, indexOf(top, 0));
  for (let row = top - 1; row >= 0; row--) {
    const at = indexOf(row, 0);
    const free = loadLanes(fits, at);
    spots = row === seedRow ? seed : v128.and(spots, free);
    const canMove = v128.bitselect(aloft, grounded, loadLanes(fits, at - UP));
    // Two steps go before each test, since a test that the processor guesses wrong costs more than a step.
    for (;;) {
      const once = shifted(spots, canMove, free);
      spots = shifted(once, canMove, free);
      if (!v128.any_true(v128.xor(once, spots))) break;
    }
    storeLanes(reached, at, spots);
    const missed = i32x4.bitmask(i32x4.eq(spots, free)) ^ 15;
    pockets[count] = (row << 4) | missed;
    count += i32(missed !== 0);
  }
  return count;
}

function shifted(spots: v128, canMove: v128, free: v128): v128 {
  const moving = v128.and(spots, canMove);
  return v128.or(spots, v128.and(v128.or(i32x4.shl(moving, 1), i32x4.shr_u(moving, 1)), free));
}

/** Tries every move into the pockets, until nothing more is gained. No spot above row `highest` is reached yet. */
function fillPockets(piece: Piece, count: i32, highest: i32): void {
  const fits = piece.fits;
  const reached = piece.reached;
  let hasGained = true;
  while (hasGained && count > 0) {
    hasGained = false;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const row = pockets[index] >> 4;
      let missed = pockets[index] & 15;
      for (let left = row > highest + piece.lift ? 0 : missed; left !== 0; left &= left - 1) {
        const number = ctz(left);
        const at = indexOf(row, number);
        const free = fits[at];
        const before = reached[at];
        let now = before | (reached[at + UP] & free);
        if (now !== before) now = spread(piece, at, now);
        const turned = now === free ? 0 : turnsInto(piece, piece.rotations[number], row, free & ~now, false);
        if (turned !== 0) now = spread(piece, at, now | turned);
        if (now === before) continue;
        reached[at] = now;
        hasGained = true;
        highest = max(highest, row);
        if (now === free) missed ^= 1 << number;
      }
      pockets[kept] = (row << 4) | missed;
      kept += i32(missed !== 0);
    }
    count = kept;
  }
}

/** Shifts spots left and right along their row as far as they go. */
function spread(piece: Piece, at: i32, spots: i32): i32 {
  const free = piece.fits[at];
  const canMove = movable(piece, at);
  let all = 0;
  for (let wider = spots; wider !== all; wider |= (((all & canMove) << 1) | ((all & canMove) >> 1)) & free) all = wider;
  return all;
}
