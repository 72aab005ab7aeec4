import { makeBoard } from '../engine/board.ts';
import { createGame } from '../engine/game.ts';
import { cellsAt, type Piece, type Point } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import { activePiece, type Game, type GameEvent, isOver } from '../engine/state.ts';
import { within } from '../i18n/problem.ts';
import { scenarioProblem } from '../i18n/problems/scenario.ts';
import { configOf, createSetup } from '../modes/setup.ts';
import { checkPosition } from '../rules/position.ts';
import { isGoalMet, type Meter, type ScenarioGoal, underAttack } from './goal.ts';
import { checkMove, type MoveRun, playMove, skipDelays } from './moves.ts';

/** Moves to play on a board, with no clock. */
export interface Scenario {
  /** Rows top first, resting on the floor. Without them, it starts on the rule set's board. */
  readonly board?: readonly string[] | null;
  readonly queue: readonly Piece[];
  readonly moves: readonly MoveRun[];
  readonly meter?: Meter | null;
  readonly goal?: ScenarioGoal | null;
}

/** Where a game stands, as plain data. */
export interface Outcome {
  /** The locked cells, top row first, without the empty rows on top. */
  readonly board: readonly string[];
  /** The piece in play, with its cells sorted by x and then y. */
  readonly active: { readonly piece: Piece; readonly cells: readonly Point[] } | null;
  readonly hold: Piece | null;
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  readonly pieces: number;
  readonly over: boolean;
}

export interface Judged extends Outcome {
  /** Only if the scenario has a goal. */
  readonly solved?: boolean;
}

/** The game at a scenario's first piece. */
export function startScenario(
  rules: Rules,
  { board, queue, meter, goal }: Omit<Scenario, 'moves'>,
  events: GameEvent[] | null = null,
): Game {
  const position = { board: board ?? rules.start ?? [], queue, hold: null, afterQueue: 'end' } as const;
  checkPosition(rules, position);
  // A scenario plays on past a goal of lines, and stops at a goal by score.
  const config = configOf(createSetup(rules, 0, { gravity: false, position }));
  const game = createGame({ ...config, goal: { ...config.goal, lines: undefined } }, events);
  skipDelays(game);
  return meter || goal ? underAttack(game, meter ?? []) : game;
}

/** The game that a scenario leaves. Running out of pieces is an error. */
export function runScenario(
  rules: Rules,
  scenario: Scenario,
  events: GameEvent[] | null = null,
  afterMove?: (game: Game) => void,
): Game {
  const { queue, moves } = scenario;
  const game = startScenario(rules, scenario, events);
  within('moves', () => {
    for (const { move } of moves) checkMove(rules, move);
  });
  for (const { move, times } of moves) {
    for (let made = 0; made < times && !isOver(game); made++) {
      playMove(game, move);
      afterMove?.(game);
    }
  }
  if (game.phase.kind === 'over' && game.phase.ending === 'out-of-pieces') {
    throw scenarioProblem.queueRanOut(queue.length).at('queue');
  }
  return game;
}

/** Runs a scenario and, if it has a goal, says in the outcome whether some move met it. */
export function judgeScenario(rules: Rules, scenario: Scenario): { game: Game; outcome: Judged } {
  const { goal } = scenario;
  let solved = false;
  const game = runScenario(rules, scenario, null, (now) => {
    if (goal) solved ||= isGoalMet(goal, now);
  });
  return { game, outcome: { ...outcomeOf(game), ...(goal && { solved }) } };
}

export function outcomeOf(game: Game): Outcome {
  const { hold, score, lines, level, pieces } = game;
  const falling = activePiece(game);
  const active = falling && {
    piece: falling.piece,
    cells: cellsAt(falling.shape, falling.x, falling.y).sort((a, b) => a[0] - b[0] || a[1] - b[1]),
  };
  return { board: makeBoard(game.board), active, hold, score, lines, level, pieces, over: isOver(game) };
}
