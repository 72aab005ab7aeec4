import type { Board } from '../engine/board.ts';
import type { Game } from '../engine/state.ts';
import type { View } from './player-view.ts';

// The plain text that students' programs read: items with white space between them, as `scanf` takes.

/** Every row, hidden ones included, top first: `.` is empty and `#` is filled. */
export function textRows({ width, rows }: Board): string[] {
  const empty = '.'.repeat(width);
  return rows.map((mask) => (mask ? empty.replace(/./g, (_, x) => (mask & (1 << x) ? '#' : '.')) : empty)).reverse();
}

/** What a bot reads for one piece. It answers with a placement's position in the list, from 0. */
export function makeQuestion({ board }: Game, { active, hold, next, placements }: View): string {
  return [
    `${board.width} ${board.rows.length}`,
    ...textRows(board),
    `${active?.piece} ${hold ?? '-'} ${next.join('') || '-'}`,
    placements.length,
    ...placements.map(({ piece, lines, cells }) => `${piece} ${lines} ${cells.length} ${cells.flat().join(' ')}`),
    '',
  ].join('\n');
}
