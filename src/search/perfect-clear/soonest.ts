import type { Piece } from '../../engine/piece.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Placement } from '../spot.ts';
import { countEmpty, possibleHeights } from './region.ts';
import { Solver } from './solver.ts';

/** The perfect clear of the fewest lines that these pieces have, the last of them being a spare for hold. */
export function soonestPerfectClear(
  rules: Rules,
  rows: readonly number[],
  pieces: readonly Piece[],
): Placement[] | null {
  const solver = new Solver(rules);
  for (const height of possibleHeights(rows)) {
    const solution = countEmpty(rows, height) < 4 * pieces.length ? solver.solve(rows, height, pieces) : null;
    if (solution) return solution;
  }
  return null;
}
