import { type Board, copyBoard, createBoard, place, removeRows } from '../engine/board.ts';
import { type Piece, shapesOf } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import { solverProblem } from '../i18n/problems/solver.ts';
import { type Placement, placementsOf } from '../movegen/placements.ts';
import { walledOff } from './region.ts';

/** About two seconds' work. */
const MAX_POSITIONS = 60_000;

/**
 * A perfect clear of more lines than `Solver` can hold, by a plain depth-first search. A stack so tall has few
 * empty cells, or the pieces could not fill it.
 */
export function solveTall(
  rules: Rules,
  rows: readonly number[],
  lines: number,
  pieces: readonly Piece[],
): Placement[] | null {
  const shapes = shapesOf(rules.shapes);
  const deadEnds = new Set<string>();

  function search(board: Board, height: number, queue: readonly Piece[]): Placement[] | null {
    if (height === 0) return [];
    const key = `${board.rows.slice(0, height)} ${queue}`;
    if (walledOff(board.rows, height) || deadEnds.has(key)) return null;
    if (deadEnds.add(key).size > MAX_POSITIONS) throw solverProblem.hardSearch();
    for (const [index, piece] of queue.slice(0, rules.hold ? 2 : 1).entries()) {
      for (const placement of placementsOf(rules, board, piece)) {
        const shape = shapes[piece][placement.rotation];
        if (placement.y + shape.top >= height) continue;
        const after = copyBoard(board);
        const full = place(after, piece, shape, placement.x, placement.y);
        removeRows(after, full);
        const rest = search(after, height - full.length, queue.toSpliced(index, 1));
        if (rest) return [placement, ...rest];
      }
    }
    return null;
  }

  return search({ ...createBoard(rules.field), rows: [...rows] }, lines, pieces);
}
