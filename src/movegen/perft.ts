import { type Board, stackHeight } from '../engine/board.ts';
import type { Piece } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import { within } from '../i18n/problem.ts';
import { searchProblem } from '../i18n/problems/search.ts';
import { readBoard, readQueue } from '../rules/position.ts';
import { modern } from '../rules/sets/modern.ts';
import { createSpotList, floodsOf } from './placements.ts';
import { heightAfter, spotRotation, stamp } from './spot.ts';

/** The rules under which the published counts were made. */
export const PERFT_RULES: Rules = { ...modern, turns: ['cw', 'ccw'] };

/** Each piece more takes some twenty-five times as long, and eight already take the best part of an hour. */
const LONGEST_QUEUE = 8;

/** Counts the sequences of placements of a queue. Those that fill the same cells count once, and full rows clear. */
export function perft(rules: Rules, board: Board, queue: readonly Piece[]): number {
  const fullRow = (1 << board.width) - 1;
  const plies = queue.map((piece) => ({
    flood: floodsOf(rules)[piece],
    spots: createSpotList(rules),
    next: new Int32Array(board.rows.length),
  }));

  function countFrom(depth: number, rows: Int32Array, height: number): number {
    const { flood, spots, next } = plies[depth];
    flood.fill(rows, height);
    if (depth === plies.length - 1) return flood.count();
    const end = flood.list(spots);
    let total = 0;
    let stale = rows.length;
    for (let index = 0; index < end; index++) {
      const spot = spots[index];
      const shape = flood.shapes[spotRotation(spot)];
      for (let row = 0; row < stale; row++) next[row] = rows[row];
      const nextHeight = heightAfter(height, shape, spot, stamp(next, height, shape, spot, fullRow));
      total += countFrom(depth + 1, next, nextHeight);
      stale = Math.max(height, nextHeight);
    }
    return total;
  }

  return countFrom(0, Int32Array.from(board.rows), stackHeight(board));
}

/** The count for a queue and a board as they are typed: `TIO`, and rows joined by `/`. */
export function perftOfText(queueText: string, boardText: string): number {
  const queue = readQueue(queueText);
  if (queue.length === 0 || queue.length > LONGEST_QUEUE) throw searchProblem.queueLength(queue.length, LONGEST_QUEUE);
  const board = within('--board', () => readBoard(PERFT_RULES, boardText.split('/')));
  return perft(PERFT_RULES, board, queue);
}
