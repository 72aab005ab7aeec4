import type { Location, Piece, Shape } from '../engine/piece.ts';
import type { Spin } from '../engine/spin.ts';

/** Where a piece locks, and the spin that it earns there. */
export interface Placement extends Readonly<Location> {
  readonly spin: Spin;
}

// A spot is a placement packed into one integer. It gives the column of the leftmost cell and the row of the
// lowest in place of the origin, so two rotations of the same outline fill the same cells at the same spot.

/** From worst to best. A spot holds an index into this. */
export const SPINS: readonly Spin[] = ['none', 'mini', 'full'];

function makeSpot(rotation: number, column: number, row: number, spinIndex: number): number {
  return column | (rotation << 5) | (spinIndex << 8) | (row << 10);
}

export function spotColumn(spot: number): number {
  return spot & 31;
}

export function spotRotation(spot: number): number {
  return (spot >> 5) & 7;
}

export function spotSpin(spot: number): Spin {
  return SPINS[(spot >> 8) & 3];
}

export function spotRow(spot: number): number {
  return spot >> 10;
}

export function placementAt(shapes: readonly Shape[], piece: Piece, spot: number): Placement {
  const rotation = spotRotation(spot);
  const { left, bottom } = shapes[rotation];
  return { piece, rotation, x: spotColumn(spot) - left, y: spotRow(spot) - bottom, spin: spotSpin(spot) };
}

export function spotOf(shapes: readonly Shape[], { rotation, x, y, spin }: Placement): number {
  return makeSpot(rotation, x + shapes[rotation].left, y + shapes[rotation].bottom, SPINS.indexOf(spin));
}

/** Writes a piece into a stack of `height` rows and removes the rows that it fills. Returns how many. */
export function stamp(rows: Int32Array, height: number, { masks }: Shape, spot: number, fullRow: number): number {
  const bottom = spotRow(spot);
  const column = spotColumn(spot);
  let lines = 0;
  for (let index = 0; index < masks.length; index++) {
    rows[bottom + index] |= masks[index] << column;
    if (rows[bottom + index] === fullRow) lines++;
  }
  if (lines === 0) return 0;
  const top = Math.max(height, bottom + masks.length);
  let kept = bottom;
  for (let row = bottom; row < top; row++) if (rows[row] !== fullRow) rows[kept++] = rows[row];
  while (kept < top) rows[kept++] = 0;
  return lines;
}

/** The stack's height after `stamp`. */
export function heightAfter(height: number, { masks }: Shape, spot: number, lines: number): number {
  return Math.max(height, spotRow(spot) + masks.length) - lines;
}
