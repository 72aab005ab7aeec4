import { slide } from './bits';
import { indexOf, Piece, Rotation, rows, UP, WHEN_HELD_FAST } from './piece';

/** The spots at an index from which the piece may shift or turn. */
export function movable(piece: Piece, at: i32): i32 {
  const aloft = piece.fits[at - UP];
  return (aloft & piece.movesAloft) | (~aloft & piece.movesGrounded);
}

/** Those of a row's `targets` at which a turn from some reached spot ends. */
export function turnsInto(piece: Piece, rotation: Rotation, row: i32, targets: i32, onlyDeep: bool): i32 {
  const fits = piece.fits;
  const reached = piece.reached;
  const kicks = rotation.kicks;
  const at = indexOf(row, rotation.number);
  let left = targets;
  for (let index = 0, count = rotation.kickCount; index < count; index++) {
    const kick = kicks[index];
    let sources = slide(left, -kick.dx) & reached[at + kick.back];
    if (sources === 0 || (onlyDeep && !kick.isDeep)) continue;
    // A kick is used only where every earlier one failed.
    const first = index - kick.earlier;
    for (let earlier = first; earlier < index; earlier++) {
      sources &= ~slide(fits[at + UP * (kicks[earlier].dy - kick.dy)], -kicks[earlier].dx);
    }
    if (kick.hasCentreRule && index > first) {
      sources &= ~centreBlocked(piece, rotation, row - kick.dy + kicks[first].dy, kicks[first].dx);
    }
    left &= ~slide(sources & movable(piece, at + kick.back), kick.dx);
    if (left === 0) break;
  }
  return targets ^ left;
}

/** The centre-column rule, for a turn in place that moves the spot by `dx`: where it forbids a kick. */
function centreBlocked(piece: Piece, rotation: Rotation, row: i32, dx: i32): i32 {
  let decided = 0;
  let forbidden = 0;
  for (let cell = 0; cell < rotation.cellCount; cell++) {
    const here = blocked(piece, rotation, cell, row, dx);
    if (dx + rotation.cells[2 * cell] === 1) forbidden |= here & ~decided;
    decided |= here;
  }
  return forbidden;
}

/** Those of a row's resting `spots` that can be entered by a spin: a full one, or any. */
export function spinsInto(piece: Piece, rotation: Rotation, row: i32, spots: i32, onlyFull: bool): i32 {
  if (piece.spins === WHEN_HELD_FAST) {
    const fits = piece.fits;
    const at = indexOf(row, rotation.number);
    const fast = spots & ~(fits[at + UP] | (fits[at] << 1) | (fits[at] >> 1));
    return fast === 0 ? 0 : turnsInto(piece, rotation, row, fast, false);
  }
  const a = blocked(piece, rotation, 4, row, 0);
  const b = blocked(piece, rotation, 5, row, 0);
  const c = blocked(piece, rotation, 6, row, 0);
  const d = blocked(piece, rotation, 7, row, 0);
  const wedged = spots & ((a & b & (c | d)) | (c & d & (a | b)));
  if (wedged === 0) return 0;
  const turned = turnsInto(piece, rotation, row, wedged, false);
  return onlyFull && turned !== 0 ? (turned & a & b) | turnsInto(piece, rotation, row, turned, true) : turned;
}

/** The spots of a row for which one of a rotation's points, moved `dx` to the right, is a filled cell or a wall. */
function blocked(piece: Piece, rotation: Rotation, point: i32, row: i32, dx: i32): i32 {
  const y = row + rotation.cells[2 * point + 1];
  if (u32(y) >= u32(piece.fieldRows)) return -1;
  return ~slide(((1 << piece.fieldWidth) - 1) & ~rows[y], -dx - rotation.cells[2 * point]);
}
