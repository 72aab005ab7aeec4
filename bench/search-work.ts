import { FULL_PACE } from '../src/bot/driver.ts';
import { waitUntil } from '../src/bot/rehearsal.ts';
import { botSetup, playPiece } from '../src/bot/self-play.ts';
import { think } from '../src/bot/think.ts';
import { type View, viewOf } from '../src/bot/view.ts';
import { createBoard } from '../src/engine/board.ts';
import { startGame } from '../src/modes/setup.ts';
import { PERFT_RULES, perft } from '../src/movegen/perft.ts';
import { BUILT_IN, type RuleName } from '../src/rules/built-in.ts';

// The work that search.bench.ts times in two versions.

export function countLeaves(queue: string): number {
  return perft(PERFT_RULES, createBoard(PERFT_RULES.field), [...queue]);
}

/** Every seventh position of a game that gets garbage. With a `level`, it is played under gravity. */
export function positionsOf(name: RuleName, count: number, level?: number): View[] {
  const game = startGame(botSetup(BUILT_IN[name], 1, level !== undefined, level));
  const views: View[] = [];
  while (game.pieces < 7 * count && game.phase.kind !== 'over') {
    waitUntil(game, () => game.phase.kind === 'falling');
    const view = viewOf(game);
    if (view && game.pieces % 7 === 6) views.push(view);
    if (game.pieces % 27 === 26) game.garbage.incoming.push({ rows: 3, hole: game.pieces % 10, readyFrame: 0 });
    playPiece(game, { nodes: 5000 }, FULL_PACE);
  }
  return views;
}

/** Returns how many placements were weighed. */
export function weigh(views: readonly View[], nodes: number): number {
  return views.reduce((sum, view) => sum + think(view, { nodes }).nodes, 0);
}
