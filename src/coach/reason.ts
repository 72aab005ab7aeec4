import { bestClearOf, suitsWell } from '../bot/prices.ts';
import { type Board, columnHeights, copyBoard, isBlocked, place, removeRows } from '../engine/board.ts';
import { isBackToBackClear } from '../engine/clear.ts';
import { scoresSpins } from '../engine/scoring.ts';
import { isT } from '../engine/spin.ts';
import type { Game } from '../engine/state.ts';
import type { Placement } from '../movegen/placements.ts';

// The search says that one placement is worse than another. This says why, in terms that a player can see.

export type Reason =
  | 'toppedOut'
  | 'coveredWell'
  | 'madeHole'
  | 'wastedT'
  | 'missedClear'
  | 'buriedHole'
  | 'smallClear'
  | 'builtHigh'
  | 'roughSurface'
  | 'poorFit';

/** A gap this deep waits for an I. */
const WELL_DEPTH = 3;

/** What a stack looks like. */
interface Survey {
  readonly heights: readonly number[];
  /** Empty cells with a filled one somewhere above, by column. */
  readonly holes: readonly number[];
  /** Filled cells with a hole somewhere below. */
  readonly burden: number;
  /** The sum of the steps between neighbouring columns. */
  readonly roughness: number;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

function survey(board: Board): Survey {
  const heights = columnHeights(board);
  const holes = heights.map(() => 0);
  let burden = 0;
  heights.forEach((height, x) => {
    for (let y = 0; y < height; y++) {
      if (!isBlocked(board, x, y)) holes[x]++;
      else if (holes[x] > 0) burden++;
    }
  });
  return { heights, holes, burden, roughness: sum(heights.slice(1).map((height, x) => Math.abs(height - heights[x]))) };
}

/** The board that a placement leaves, and the lines that it clears. */
export function boardAfter(
  { board, shapes }: Game,
  { piece, rotation, x, y }: Placement,
): { board: Board; lines: number } {
  const after = copyBoard(board);
  const rows = place(after, piece, shapes[piece][rotation], x, y);
  removeRows(after, rows);
  return { board: after, lines: rows.length };
}

function isWell({ heights }: Survey, x: number): boolean {
  const sides = [heights[x - 1], heights[x + 1]].filter((height) => height !== undefined);
  return Math.min(...sides) - heights[x] >= WELL_DEPTH;
}

interface Comparison {
  /** The game as the piece appeared. */
  readonly game: Game;
  readonly played: Placement;
  readonly better: Placement;
  /** Whether the search found no way to live on after the placement played. */
  readonly isFatal: boolean;
  /** In a race, a spin or a quad is worth no more than its lines. */
  readonly ranksByTime: boolean;
}

/** The plainest way in which the placement played is worse than the better one. */
export function reasonFor({ game, played, better, isFatal, ranksByTime }: Comparison): Reason {
  const before = survey(game.board);
  const bestClear = ranksByTime || !suitsWell(game.rules) ? 1 : bestClearOf(game.rules.scoring);
  const [mine, best] = [played, better].map((placement) => {
    const { board, lines } = boardAfter(game, placement);
    return {
      ...survey(board),
      lines,
      isBig: isBackToBackClear(lines, placement.spin) || (bestClear > 1 && lines === bestClear),
    };
  });
  const wantsSpins = !ranksByTime && scoresSpins(game.rules.scoring);
  const addsHoles = (x: number): boolean => mine.holes[x] > Math.max(before.holes[x], best.holes[x]);
  const columns = [...before.heights.keys()];
  const isTWasted = wantsSpins && isT(played.piece, game.shapes[played.piece][0]) && !mine.isBig;

  if (isFatal) return 'toppedOut';
  if (columns.some((x) => isWell(before, x) && addsHoles(x))) return 'coveredWell';
  if (isTWasted && better.piece === 'T' && better.spin === 'full' && best.isBig) return 'wastedT';
  if (columns.some(addsHoles) && sum(mine.holes) > sum(best.holes)) return 'madeHole';
  if (best.lines > mine.lines && (best.isBig || ranksByTime)) return 'missedClear';
  if (mine.burden > Math.max(before.burden, best.burden)) return 'buriedHole';
  if ((wantsSpins || bestClear > 1) && mine.lines > 0 && !mine.isBig && best.lines === 0) return 'smallClear';
  if (isTWasted && better.piece !== 'T') return 'wastedT';
  if (Math.max(...mine.heights) > Math.max(...best.heights) + 1) return 'builtHigh';
  return mine.roughness > best.roughness + 1 ? 'roughSurface' : 'poorFit';
}
