import { fits } from '../engine/board.ts';
import { activePiece, type Game } from '../engine/state.ts';
import type { Placement } from '../movegen/placements.ts';
import { type Move, playMove } from '../scenario/moves.ts';
import { holdFor } from '../scenario/placement.ts';
import { type Puzzle, startQuestion } from './puzzle.ts';
import { plainKeysTo } from './search.ts';

/** Plays a placement key by key, and returns the moves. */
function playMoves(game: Game, placement: Placement): Move[] {
  const moves: Move[] = holdFor(game, placement.piece) ? ['hold'] : [];
  const piece = activePiece(game);
  const keys = plainKeysTo(game, placement);
  if (!piece || !keys) throw new Error(`no keys reach ${JSON.stringify(placement)}`);
  for (const { action, held } of keys) {
    do {
      playMove(game, action);
      moves.push(action);
    } while (held && fits(game.board, piece.shape, piece.x, piece.y - 1));
  }
  return moves;
}

/** A puzzle as a scenario file holds it, with the moves of its answer. */
export function scenarioOf(puzzle: Puzzle): object {
  const { id, board, queue, meter, goal, rating, answer } = puzzle;
  const game = startQuestion(puzzle);
  const moves = answer
    .flatMap((placement) => playMoves(game, placement))
    .join(' ')
    .replace(/\b(left|right|down)( \1)+/g, (run, move) => `${move}*${run.split(' ').length}`);
  return {
    ...{ name: id, rules: 'modern', theme: goal.kind, rating, goal, board, queue },
    ...(meter.length > 0 && { meter }),
    moves,
    expect: { solved: true, lines: game.lines, over: false },
  };
}
