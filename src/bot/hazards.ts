import { cellsAt, piecesOf, shapesOf } from '../engine/piece.ts';
import { type Rules, spawnOrigin } from '../engine/rules.ts';

/** The cost of a lock that ends the game. A cell where some piece would spawn costs a tenth of it. */
export const DEATH = -1_000_000;

/** A cell that the stack must keep out of. */
export interface Hazard {
  readonly x: number;
  readonly y: number;
  readonly cost: number;
}

/** Lowest first. A spawn cell is listed once for each piece that it would block. */
export function hazardsOf(rules: Rules): Hazard[] {
  const shapes = shapesOf(rules.shapes);
  const spawnCells = piecesOf(shapes).flatMap((piece) => cellsAt(shapes[piece][0], ...spawnOrigin(rules, piece)));
  return [
    ...rules.ending.cells.map(([x, y]) => ({ x, y, cost: DEATH })),
    ...spawnCells.map(([x, y]) => ({ x, y, cost: DEATH / 10 })),
  ].sort((a, b) => a.y - b.y);
}
