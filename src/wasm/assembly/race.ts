import { loadLanes, slide, storeLanes } from './bits';
import { FLOOD_SIZE, indexOf, MARGIN, Piece, UP } from './piece';

/** The spots at which the hand is free for its next tap, laid out as a flood is. It is all zeros between races. */
const ready = new StaticArray<i32>(FLOOD_SIZE);

/**
 * Floods for a piece that races gravity, from one spot. A tap shifts the piece, turns it, or both, and then it falls
 * `rowsPerTap` rows before the next. Only a turn's first kick is tried. `startY` is the row of the piece's origin.
 */
export function race(piece: Piece, start: i32, spot: i32, startY: i32, rowsPerTap: i32): void {
  const fits = piece.fits;
  const reached = piece.reached;
  const rotations = piece.rotations;
  const count = piece.rotationCount;
  const fall = min(rowsPerTap, MARGIN >> 1);
  const none = i32x4.splat(0);
  for (let row = 0; row < piece.fieldRows; row++) storeLanes(reached, indexOf(row, 0), none);
  ready[start] = reached[start] = spot;

  // A turn in place keeps the piece's origin, so the rotations are swept together by the row of that.
  let lowestY = startY;
  for (let number = 0; number < count; number++) lowestY = min(lowestY, -rotations[number].bottom);
  for (let y = startY; y >= lowestY; y--) {
    let anyReady = 0;
    for (let number = 0; number < count; number++) {
      const at = indexOf(y + rotations[number].bottom, number);
      ready[at] |= ready[at + UP] & fits[at];
      anyReady |= ready[at];
    }
    if (anyReady === 0) continue;
    for (let number = 0; number < count; number++) {
      const at = indexOf(y + rotations[number].bottom, number);
      let spots = tapsInto(piece, number, at);
      reached[at] |= spots;
      for (let row = 1; row <= fall; row++) spots &= fits[at - UP * row];
      ready[at - UP * fall] |= spots;
    }
  }

  let falling = none;
  for (let at = indexOf(piece.fieldRows - 1, 0); at >= indexOf(0, 0); at -= UP) {
    falling = v128.or(loadLanes(reached, at), v128.and(falling, loadLanes(fits, at)));
    storeLanes(reached, at, falling);
    storeLanes(ready, at, none);
  }
}

/** The spots of one rotation and row that a tap leads to. */
function tapsInto(piece: Piece, number: i32, at: i32): i32 {
  const fits = piece.fits;
  const rotation = piece.rotations[number];
  const grounded = piece.movesGrounded;
  const movable = fits[at - UP] | grounded;
  let spots = sideways(ready[at] & movable);
  for (let index = 0; index < rotation.kickCount; index++) {
    const kick = rotation.kicks[index];
    if (kick.earlier > 0) continue;
    const origin = at + kick.back;
    const wasMovable = fits[origin - UP] | grounded;
    const sources = ready[origin] & wasMovable;
    const turned = slide(sources, kick.dx) & fits[at];
    // Controls differ in whether the shift or the turn comes first, so both orders must work.
    const shifted = slide(sideways(sources) & fits[origin] & wasMovable, kick.dx);
    spots |= turned | (sideways(turned & movable) & shifted);
  }
  return spots & fits[at];
}

function sideways(spots: i32): i32 {
  return (spots << 1) | (spots >> 1);
}
