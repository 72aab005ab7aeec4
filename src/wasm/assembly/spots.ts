import { loadLanes, sumOfLanes } from './bits';
import { indexOf, NO_SPINS, Piece, pieces, TALLEST, UP, WIDEST } from './piece';
import { spinsInto } from './turns';

// Where a flooded piece can lock. A spot is a placement packed into one integer, as in src/movegen/spot.ts.

export const spots = new StaticArray<i32>(4 * WIDEST * TALLEST);

/** Spots that differ only in their column: one with column 0, and a mask of the columns. */
const groupSpots = new StaticArray<i32>(12 * TALLEST + 2);
const groupColumns = new StaticArray<i32>(12 * TALLEST + 2);

export function makeSpot(rotation: i32, column: i32, row: i32, spin: i32): i32 {
  return column | (rotation << 5) | (spin << 8) | (row << 10);
}

export function spotColumn(spot: i32): i32 {
  return spot & 31;
}

export function spotRotation(spot: i32): i32 {
  return (spot >> 5) & 7;
}

export function spotRow(spot: i32): i32 {
  return spot >> 10;
}

/** How many different sets of cells the piece can lock in, on a stack of `height` rows. */
export function countSpots(letter: i32, height: i32): i32 {
  const piece = pieces[letter];
  const none = i32x4.splat(0);
  let counts = none;
  for (let row = 0; row <= height; row++) {
    const at = indexOf(row, 0);
    const resting = v128.andnot(loadLanes(piece.reached, at), loadLanes(piece.fits, at - UP));
    const byTwins = v128.or(
      v128.and(i32x4.shuffle(none, resting, 3, 4, 5, 6), loadLanes(piece.twins, 0)),
      v128.or(
        v128.and(i32x4.shuffle(none, resting, 2, 3, 4, 5), loadLanes(piece.twins, 4)),
        v128.and(i32x4.shuffle(none, resting, 1, 2, 3, 4), loadLanes(piece.twins, 8)),
      ),
    );
    counts = i16x8.add(counts, i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(v128.andnot(resting, byTwins))));
  }
  return sumOfLanes(i32x4.extadd_pairwise_i16x8_u(counts));
}

/** Writes one spot for each set of cells to `spots`, with its best spin. Returns how many. */
export function listSpots(letter: i32, height: i32): i32 {
  const piece = pieces[letter];
  let lowest = 0;
  while (lowest < height && !v128.any_true(loadLanes(piece.reached, indexOf(lowest, 0)))) lowest++;
  let groups = 0;
  for (let outline = 0; outline < piece.rotationCount; outline++) {
    let twins = 0;
    for (let number = outline; number < piece.rotationCount; number++) {
      twins |= i32(piece.rotations[number].outline === outline) << number;
    }
    if (twins !== 0) groups = groupOutline(piece, twins, lowest, height, groups);
  }
  // One loop over all the groups has no branch for the processor to guess wrong.
  groupColumns[groups] = 0;
  let count = 0;
  for (let group = 0, left = groupColumns[0]; left !== 0; count++) {
    const next = groupColumns[group + 1];
    spots[count] = groupSpots[group] | ctz(left);
    left &= left - 1;
    group += i32(left === 0);
    left = select(left, next, left);
  }
  return count;
}

/** Adds the groups of one outline, whose rotations are the bits of `twins`. Returns how many groups there are then. */
function groupOutline(piece: Piece, twins: i32, lowest: i32, highest: i32, groups: i32): i32 {
  const fits = piece.fits;
  const reached = piece.reached;
  for (let row = lowest; row <= highest; row++) {
    const first = indexOf(row, 0);
    let listed = 0;
    for (let spin = piece.spins !== NO_SPINS && hasSpin(piece, twins, row) ? 2 : 0; spin >= 0; spin--) {
      for (let left = twins; left !== 0; left &= left - 1) {
        const number = ctz(left);
        let found = reached[first + number] & ~(fits[first + number - UP] | listed);
        if (spin > 0) found = spinsInto(piece, piece.rotations[number], row, found, spin === 2);
        listed |= found;
        groupColumns[groups] = found;
        groupSpots[groups] = makeSpot(number, 0, row, spin);
        groups += i32(found !== 0);
      }
    }
  }
  return groups;
}

function hasSpin(piece: Piece, twins: i32, row: i32): bool {
  for (let left = twins; left !== 0; left &= left - 1) {
    const at = indexOf(row, ctz(left));
    const resting = piece.reached[at] & ~piece.fits[at - UP];
    if (resting !== 0 && spinsInto(piece, piece.rotations[ctz(left)], row, resting, false) !== 0) return true;
  }
  return false;
}
