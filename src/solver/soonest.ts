import type { Piece } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import { InputError } from '../i18n/problem.ts';
import type { Placement } from '../movegen/spot.ts';
import { countEmpty, possibleHeights, TILED_HEIGHT } from './region.ts';
import { Solver } from './solver.ts';
import { solveTall } from './tall.ts';

/**
 * The perfect clear of the fewest lines that these pieces have, the last of them being a spare for hold.
 * It is `null` only if there is none, and `unsettled` if the search ran out of work first.
 */
export function soonestPerfectClear(
  rules: Rules,
  rows: readonly number[],
  pieces: readonly Piece[],
): Placement[] | null | 'unsettled' {
  const solver = new Solver(rules);
  try {
    for (const height of possibleHeights(rows, rows.length)) {
      if (countEmpty(rows, height) >= 4 * pieces.length) break;
      const isTall = height > Math.min(TILED_HEIGHT, rules.field.height);
      const solution = isTall ? solveTall(rules, rows, height, pieces) : solver.solve(rows, height, pieces);
      // Any way into a place will do, so no spin is asked for.
      if (solution) return solution.map((placement) => ({ ...placement, spin: 'none' }));
    }
    return null;
  } catch (error) {
    if (error instanceof InputError && error.code === 'hardSearch') return 'unsettled';
    throw error;
  }
}
