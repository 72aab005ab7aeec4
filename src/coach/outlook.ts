import { viewOf } from '../bot/view.ts';
import { makeBoard, stackHeight } from '../engine/board.ts';
import { PIECES, type Piece } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import type { Game } from '../engine/state.ts';
import { InputError } from '../i18n/problem.ts';
import { runWithoutBlocking, type Steps } from '../replay/steps.ts';
import { hasSevenPieces } from '../rules/pieces.ts';
import { readBoard } from '../rules/position.ts';
import { type Chance, weighingChance } from '../solver/chance.ts';
import { smallestCover } from '../solver/cover.ts';
import { countQueues, type Pattern } from '../solver/pattern.ts';
import { countEmpty, possibleHeights, WIDTH } from '../solver/region.ts';
import { allSolutions } from '../solver/solutions.ts';
import { Solver } from '../solver/solver.ts';
import { filledRows } from './solution.ts';

// The outlook for a perfect clear, over every queue that could follow what the player can see.

/** Four lines, once the first piece is down. */
const MOST_PIECES = 9;
const MOST_LINES = 6;
const MOST_QUEUES = 5040;

export interface Outlook {
  readonly rules: Rules;
  readonly board: readonly string[];
  readonly height: number;
  /** The held piece first, then the one in play, and those to come. */
  readonly pattern: Pattern;
}

/** For a game at the start of a piece. `null` where no perfect clear is near, or too little is known. */
export function outlookOf(game: Game): Outlook | null {
  const { rules, board, hold, queue, taken, config } = game;
  const view = viewOf(game);
  const isPlainDeal = game.deck === PIECES && hasSevenPieces(rules.shapes);
  if (!view || !isPlainDeal || board.width !== WIDTH || stackHeight(board) === 0) return null;
  const heights = possibleHeights(board.rows, Math.min(MOST_LINES, rules.field.height));
  const height = heights.includes(4) ? 4 : heights[0];
  const needed = height ? countEmpty(board.rows, height) / 4 : Number.POSITIVE_INFINITY;
  if (needed > MOST_PIECES) return null;

  // A queue that was set up is no secret.
  const seen = queue.slice(0, Math.max(rules.previews, (config.position?.queue.length ?? 0) - taken));
  const length = needed + Number(rules.hold);
  const known: Piece[] = [...(hold ? [hold] : []), view.piece.piece, ...seen].slice(0, length);
  const line = known.map((piece) => ({ choices: [piece] as readonly Piece[], count: 1 }));
  const isBag = rules.randomizer.kind === 'bag';
  for (let left = length - known.length, choices = view.bag; left > 0; choices = PIECES) {
    const count = isBag ? Math.min(left, choices.length) : 1;
    line.push({ choices, count });
    left -= count;
  }
  return countQueues([line]) > MOST_QUEUES ? null : { rules, board: makeBoard(board), height, pattern: [line] };
}

/** Works out chances a slice at a time. The answer is `null` if the question is too hard, or a newer one has come. */
export function createChanceFinder(): (outlook: Outlook) => Promise<Chance | null> {
  let latest: Outlook | null = null;
  let kept: { readonly rules: string; readonly solver: Solver } | null = null;
  function* stepsOf(outlook: Outlook): Steps<Chance | null> {
    const { rules, board, height, pattern } = outlook;
    // What the solver has learnt serves the next piece too.
    if (kept?.rules !== JSON.stringify(rules)) kept = { rules: JSON.stringify(rules), solver: new Solver(rules) };
    const steps = weighingChance(kept.solver, readBoard(rules, board).rows, height, pattern);
    for (let step = steps.next(); latest === outlook; step = steps.next()) {
      if (step.done) return step.value;
      yield;
    }
    return null;
  }
  return (outlook) => {
    latest = outlook;
    return runWithoutBlocking(stepsOf(outlook)).catch(nullIfTooHard);
  };
}

function nullIfTooHard(error: unknown): null {
  if (error instanceof InputError) return null;
  throw error;
}

/** Every solution as a picture, with those of the smallest set that covers the queues first. */
export interface SolutionList {
  readonly solutions: readonly { readonly rows: readonly string[]; readonly queues: number }[];
  readonly covering: number;
  readonly total: number;
  readonly failed: readonly string[];
}

/** `null` if there are too many to list. */
export function listSolutions({ rules, board: rows, height, pattern }: Outlook): SolutionList | null {
  const grey = rows.map((row) => row.replace(/[^.]/g, 'X'));
  const board = readBoard(rules, grey);
  try {
    const { queues, solutions, failed } = allSolutions(rules, board.rows, height, pattern);
    const cover = smallestCover(solutions).members.map(({ solution }) => solution);
    const pictured = [...new Set([...cover, ...solutions])].map((solution) => ({
      rows: filledRows(board, solution.tiles),
      queues: solution.queues.length,
    }));
    return { solutions: pictured, covering: cover.length, total: queues.length, failed };
  } catch (error) {
    return nullIfTooHard(error);
  }
}
