import { sendAttack } from '../engine/attack.ts';
import { makeBoard } from '../engine/board.ts';
import { type Game, isOver } from '../engine/state.ts';
import { scenarioProblem } from '../i18n/problems/scenario.ts';

/** What a scenario or a puzzle asks for, within so many `pieces`. A spin may clear more than its `lines`. */
export type ScenarioGoal = { readonly pieces: number } & (
  | { readonly kind: 'spin'; readonly lines: number }
  | { readonly kind: 'perfect' }
  | { readonly kind: 'dig'; readonly rows: number }
  | { readonly kind: 'survive' }
);

/** The attacks that wait on the meter, oldest first. */
export type Meter = readonly { readonly rows: number; readonly hole: number }[];

const SPIN_CLEARS = ['spinSingle', 'spinDouble', 'spinTriple'] as const;

/** A new game as in a battle: its bottom rows of `X` count as garbage, and these attacks are due. Clears cancel them. */
export function underAttack(game: Game, meter: Meter): Game {
  const { config, board, garbage } = game;
  const outside = meter.find(({ hole }) => hole >= board.width);
  if (outside) throw scenarioProblem.holeOutside(outside.hole, board.width).at('meter');
  const rows = makeBoard(board);
  const entered = rows.length - 1 - rows.findLastIndex((row) => !row.includes('X'));
  return {
    ...game,
    config: { ...config, goal: { ...config.goal, onAttack: sendAttack } },
    garbage: { ...garbage, entered, incoming: meter.map((attack) => ({ ...attack, readyFrame: 0 })) },
  };
}

/** Whether a game that began `underAttack` stands at the goal. Ask after each lock, once the next piece has entered. */
export function isGoalMet(goal: ScenarioGoal, game: Game): boolean {
  if (game.pieces > goal.pieces) return false;
  switch (goal.kind) {
    case 'spin':
      return SPIN_CLEARS.slice(goal.lines - 1).some((kind) => game.stats.clears[kind]);
    case 'perfect':
      return game.lines > 0 && game.board.rows.every((row) => row === 0);
    case 'dig':
      return game.garbage.dug >= goal.rows;
    case 'survive':
      return game.pieces > 0 && game.garbage.incoming.length === 0 && !isOver(game);
  }
}
