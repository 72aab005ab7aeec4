import { type Board, fits, isBlocked } from './board.ts';
import type { Piece, Point, Shape } from './piece.ts';
import type { Rules } from './rules.ts';
import { scoresSpins } from './scoring.ts';

export type Spin = 'none' | 'mini' | 'full';

/** What last moved the piece. Only a turn can make a spin. */
export type LastMove = 'other' | 'turn' | 'deep-kick';

/** The corners around a T's centre, as offsets from its origin. Its stem points between the front two. */
export interface Corners {
  readonly front: readonly Point[];
  readonly back: readonly Point[];
}

const knownCorners = new WeakMap<Shape, Corners | null>();

/** Finds the corners from the cells alone, so that any shape table can spin. `null` if the shape is no T. */
export function cornersOf(shape: Shape): Corners | null {
  let corners = knownCorners.get(shape);
  if (corners === undefined) {
    corners = findCorners(shape.cells);
    knownCorners.set(shape, corners);
  }
  return corners;
}

function findCorners(cells: readonly Point[]): Corners | null {
  for (const [x, y] of cells) {
    const arms = cells.filter(([armX, armY]) => Math.abs(armX - x) + Math.abs(armY - y) === 1);
    if (arms.length !== 3) continue;
    // Opposite arms cancel, which leaves the stem.
    const stemX = arms.reduce((sum, [armX]) => sum + armX - x, 0);
    const stemY = arms.reduce((sum, [, armY]) => sum + armY - y, 0);
    const pair = (way: number): Point[] =>
      [1, -1].map((side) => [x + way * stemX + side * stemY, y + way * stemY + side * stemX]);
    return { front: pair(1), back: pair(-1) };
  }
  return null;
}

/** A piece that is about to lock. */
interface Resting {
  readonly piece: Piece;
  readonly shape: Shape;
  readonly x: number;
  readonly y: number;
  readonly lastMove: LastMove;
}

/** A piece of another size may have the letter, but it is no T. */
export function isT(piece: Piece, { cells }: Shape): boolean {
  return piece === 'T' && cells.length === 4;
}

/** A T spins by its corners. Under all-spin, any other piece does if it has turned into a place that holds it fast. */
export function judgeSpin(rules: Rules, board: Board, { piece, shape, x, y, lastMove }: Resting): Spin {
  if (lastMove === 'other' || !scoresSpins(rules.scoring)) return 'none';
  if (isT(piece, shape)) return judgeCorners(board, shape, x, y, lastMove);
  if (!rules.allSpin) return 'none';
  return fits(board, shape, x - 1, y) || fits(board, shape, x + 1, y) || fits(board, shape, x, y + 1) ? 'none' : 'full';
}

function judgeCorners(board: Board, shape: Shape, x: number, y: number, lastMove: LastMove): Spin {
  const corners = cornersOf(shape);
  if (!corners) return 'none';
  const countBlocked = (points: readonly Point[]): number =>
    points.filter(([dx, dy]) => isBlocked(board, x + dx, y + dy)).length;
  const front = countBlocked(corners.front);
  if (front + countBlocked(corners.back) < 3) return 'none';
  return front === 2 || lastMove === 'deep-kick' ? 'full' : 'mini';
}
