import { copyGame } from '../engine/copy.ts';
import { garbageMeter } from '../engine/garbage.ts';
import { activePiece, type Game, isOver } from '../engine/state.ts';
import { countBits } from '../movegen/bits.ts';
import { type Keystroke, keysTo } from '../movegen/keys.ts';
import { type Placement, placementsOf } from '../movegen/placements.ts';
import { isGoalMet, type ScenarioGoal } from '../scenario/goal.ts';
import { playMove } from '../scenario/moves.ts';
import { holdFor, playPlacement } from '../scenario/placement.ts';
import { FULL_ROW, WIDTH, walledOff } from '../solver/region.ts';
import { cheapest, type Option, optionsOf } from './options.ts';

/** The positions that are kept after each piece. */
const BEAM = 20;
const PROMISING = -1000;
const HOPELESS = Number.POSITIVE_INFINITY;
/** The columns in which every piece enters. */
const ENTRY = 0b11_0000;

interface Line {
  readonly game: Game;
  readonly steps: readonly Option[];
}

/** Whether the T could be the next piece played. */
function isTNext({ hold, queue, phase }: Game, { isHeld }: Option): boolean {
  const inPlay = phase.kind === 'falling' ? phase.piece : null;
  const hand = hold ? [isHeld ? inPlay : hold, queue[0]] : [isHeld ? inPlay : queue[0], queue[1]];
  return hand.includes('T');
}

/** Whether a T can spin into this stack and clear so many lines. */
function hasSlot({ rules, board, shapes }: Game, rows: readonly number[], lines: number): boolean {
  // Most stacks fail this quick look: a row with one gap, next to one with a wider gap around it.
  const mayFit = (narrow = 0, wide = 0): boolean =>
    countBits(narrow) === WIDTH - 1 && narrow !== wide && (narrow | wide) === narrow && countBits(wide) >= WIDTH - 3;
  if (lines > 1 && !rows.some((row, y) => mayFit(row, rows[y + 1]) || mayFit(row, rows[y - 1]))) return false;
  const after = { ...board, rows: board.rows.map((_, y) => rows[y] ?? 0) };
  return placementsOf(rules, after, 'T').some(({ rotation, x, y, spin }) => {
    const { masks, left, bottom } = shapes.T[rotation];
    const fills = (mask: number, row: number): boolean =>
      (after.rows[y + bottom + row] | (mask << (x + left))) === FULL_ROW;
    return spin === 'full' && masks.filter(fills).length >= lines;
  });
}

/** The empty cells of the top `wanted` garbage rows, and of every row that covers their holes. */
function cellsToDig(rows: readonly number[], garbageRows: number, wanted: number): number {
  let [cells, holes] = [0, 0];
  for (let y = garbageRows - wanted; y < rows.length; y++) {
    if (y < garbageRows) holes |= ~rows[y];
    if (y < garbageRows || rows[y] & holes) cells += WIDTH - countBits(rows[y]);
  }
  return cells;
}

/** What the goal adds to an option's mess. It only guides the search: the engine says what meets the goal. */
function detourOf(goal: ScenarioGoal, game: Game, option: Option): number {
  const { placement, rows, lines, dug } = option;
  const piecesLeft = goal.pieces - game.pieces - 1;
  switch (goal.kind) {
    case 'spin':
      if (placement.piece === 'T') return placement.spin === 'full' && lines >= goal.lines ? 2 * PROMISING : HOPELESS;
      if (isTNext(game, option) && hasSlot(game, rows, goal.lines)) return PROMISING;
      return piecesLeft > 1 ? 40 * lines : HOPELESS;
    case 'perfect': {
      if (rows.length === 0) return PROMISING;
      const height = rows.reduce((cells, row) => cells + countBits(row), 4 * piecesLeft) / WIDTH;
      return rows.length > height || walledOff(rows, height) ? HOPELESS : 0;
    }
    case 'dig': {
      const { entered, dug: before } = game.garbage;
      if (before + dug >= goal.rows) return PROMISING;
      const missing = cellsToDig(rows, entered - before - dug, goal.rows - before - dug);
      return missing > 4 * piecesLeft ? HOPELESS : 8 * missing;
    }
    case 'survive': {
      if (lines > 0) return -30 * (game.lines + lines);
      const rising = Math.min(garbageMeter(game).ready, game.rules.garbage.cap);
      return (rows[game.rules.field.height - rising] ?? 0) & ENTRY ? HOPELESS : PROMISING / 4;
    }
  }
}

/** The shortest answers that a beam search finds, each played in the engine. They differ before their last piece. */
export function findAnswers(start: Game, goal: ScenarioGoal): (readonly Option[])[] {
  let beam: Line[] = [{ game: start, steps: [] }];
  for (let depth = 0; depth < goal.pieces; depth++) {
    const candidates: { line: Line; option: Option; cost: number }[] = [];
    for (const line of beam) {
      // An answer must not need the piece that was beyond the previews at the start.
      const onlyKnown = depth === start.rules.previews && (line.game.hold ?? activePiece(line.game)?.piece);
      for (const option of optionsOf(line.game, true)) {
        if (onlyKnown && option.placement.piece !== onlyKnown) continue;
        const cost = option.mess + detourOf(goal, line.game, option);
        if (cost !== HOPELESS) candidates.push({ line, option, cost });
      }
    }
    const answers = new Map<Line, readonly Option[]>();
    const kept = new Map<string, Line>();
    for (const { line, option } of candidates.sort((a, b) => a.cost - b.cost)) {
      if (kept.size + answers.size === BEAM) break;
      if (answers.has(line)) continue;
      const game = copyGame(line.game);
      playPlacement(game, option.placement);
      const steps = [...line.steps, option];
      const key = `${option.rows} ${game.hold ?? activePiece(game)?.piece}`;
      if (isGoalMet(goal, game)) answers.set(line, steps);
      else if (!isOver(game) && !kept.has(key)) kept.set(key, { game, steps });
    }
    if (answers.size > 0) return [...answers.values()];
    beam = [...kept.values()];
  }
  return [];
}

/** Keys for the piece in play that never stop it in mid-air, which a fast soft drop cannot do. */
export function plainKeysTo(game: Game, placement: Placement): Keystroke[] | null {
  const piece = activePiece(game);
  return piece && keysTo(game.rules, game.board, piece, placement, { slides: false, stops: false });
}

export function hasPlainKeys(start: Game, answer: readonly Option[]): boolean {
  const game = copyGame(start);
  return answer.every(({ placement }) => {
    holdFor(game, placement.piece);
    const keys = plainKeysTo(game, placement);
    playPlacement(game, placement);
    return keys !== null;
  });
}

function playCheapest(game: Game, mayHold: boolean, costOf: (option: Option) => number): void {
  const option = cheapest(optionsOf(game, mayHold), costOf);
  if (option) playPlacement(game, option.placement);
}

/** Ways to play a piece without looking ahead. */
const OBVIOUS: readonly ((game: Game) => void)[] = [
  (game) => playMove(game, 'drop'),
  (game) => playCheapest(game, false, ({ mess }) => mess),
  (game) => playCheapest(game, false, ({ mess, lines }) => mess + PROMISING * lines),
  (game) => playCheapest(game, true, ({ mess, isTucked }) => (isTucked ? HOPELESS : mess)),
];

/** Whether every obvious way to play fails. Against the meter, it must top out. */
export function defeatsObvious(start: Game, goal: ScenarioGoal): boolean {
  return OBVIOUS.every((playPiece) => {
    const game = copyGame(start);
    for (let played = 0; played < goal.pieces && !isOver(game); played++) {
      playPiece(game);
      if (isGoalMet(goal, game)) return false;
    }
    return goal.kind !== 'survive' || isOver(game);
  });
}
