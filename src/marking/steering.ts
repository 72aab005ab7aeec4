import { columnHeights, countHoles, landingY } from '../engine/board.ts';
import { cellsAt } from '../engine/piece.ts';
import { activePiece, type Game, isOver } from '../engine/state.ts';
import { type Move, playMove } from '../scenario/moves.ts';
import { movesOf, type Sketch } from './sketch.ts';

// Ways to bring a piece somewhere. Each picks among equal routes at random, so that cases do not all lean on one move.

type Play = (move: Move) => void;

/** The rows that a piece may have to fall before it has room to turn. */
const TURNING_ROOM = 4;

function turnBy(game: Game, play: Play, turns: number, step: Move = 'fall'): void {
  const [way] = game.rules.turns;
  const piece = activePiece(game);
  for (let left = way ? turns : 0, falls = 0; piece && game.phase === piece && left > 0 && falls <= TURNING_ROOM; ) {
    const next =
      piece.rotations[(piece.rotation + (way === 'ccw' ? piece.rotations.length - 1 : 1)) % piece.rotations.length];
    const hasRoom = piece.y + next.top < game.board.rows.length;
    play(hasRoom ? way : step);
    if (hasRoom) left--;
    else falls++;
  }
}

function shiftBy(game: Game, play: Play, columns: number): void {
  const { phase } = game;
  for (let made = 0; made < Math.abs(columns) && game.phase === phase; made++) play(columns < 0 ? 'left' : 'right');
}

function lockBy(game: Game, play: Play, move: Move): boolean {
  const { phase, pieces, board } = game;
  for (let made = 0; made <= board.rows.length && phase.kind === 'falling' && game.phase === phase; made++) play(move);
  return game.pieces > pieces;
}

/** The moves that can lock a piece. */
export function lockingMoves({ rules }: Pick<Sketch, 'rules'>): Move[] {
  const { kind } = rules.lock;
  const stepLocks = kind === 'touch' || kind === 'blocked';
  const downLocks = stepLocks || kind === 'step-reset' || !rules.hardDrop;
  return movesOf(rules).filter(
    (move) => move === 'drop' || (move === 'down' && downLocks) || (move === 'fall' && stepLocks),
  );
}

export function turn(sketch: Sketch, turns: number, step = sketch.pickStep()): void {
  turnBy(sketch.game, (move) => sketch.play(move), turns, step);
}

/** Moves as far as it goes. */
export function toWall(sketch: Sketch, side: 'left' | 'right'): void {
  const { piece } = sketch;
  while (sketch.piece === piece && sketch.canMove(side === 'left' ? -1 : 1, 0)) sketch.play(side);
}

/** To any column. Some routes go by a wall, after which it does not matter where the piece came in. */
export function toAnyColumn(sketch: Sketch): void {
  const { piece, rules } = sketch;
  if (!piece) return;
  const x = sketch.roll(-piece.shape.left, rules.field.width - 1 - piece.shape.right);
  if (sketch.chance(30)) {
    const side = sketch.pick(['left', 'right'] as const);
    toWall(sketch, side);
    sketch.play(side, 2);
  }
  shiftBy(sketch.game, (move) => sketch.play(move), x - piece.x);
}

/** Lowers the piece until its lowest cell is in `row`, or as far as it goes without locking. */
export function sinkTo(sketch: Sketch, row: number, step = sketch.pickStep()): void {
  const { piece } = sketch;
  const clearance = sketch.rules.lock.kind === 'touch' ? 2 : 1;
  while (
    piece &&
    sketch.piece === piece &&
    piece.y + piece.shape.bottom > row &&
    sketch.canMove(0, -1) &&
    sketch.canMove(0, -clearance)
  ) {
    sketch.play(step);
  }
}

/** Returns whether the piece locked. */
export function lockPiece(sketch: Sketch, move = sketch.pick(lockingMoves(sketch))): boolean {
  return move !== undefined && lockBy(sketch.game, (each) => sketch.play(each), move);
}

/** A ragged stack of up to `height` rows. */
export function addRubble(sketch: Sketch, height: number): void {
  sketch.reserveEntrance();
  const heights = Array.from({ length: sketch.rules.field.width }, () => sketch.roll(0, height));
  sketch.fill((x, y) => y < heights[x] && sketch.chance(85));
}

/**
 * Builds a stack in which the piece will land with its lowest cell in `row`. Each of its rows is then full by the
 * chance `fullPercent`, and the stack goes on for `above` rows.
 */
export function buildLanding(sketch: Sketch, row: number, fullPercent: number, above: number): void {
  const { piece } = sketch;
  if (!piece) return;
  const { shape, x } = piece;
  const bottom = Math.min(row, piece.y + shape.bottom);
  const y = bottom - shape.bottom;
  sketch.reserveShaft(y);
  const [supportX] = sketch.pick(cellsAt(shape, x, y).filter((cell) => cell[1] === bottom));
  const isFull = shape.masks.map(() => sketch.chance(fullPercent));
  sketch.fill(
    (column, at) =>
      isFull[at - bottom] ||
      (at === bottom - 1 && column === supportX) ||
      (at <= y + shape.top + above && sketch.chance(55)),
  );
}

/** Plays one piece as a fair player would, so that a game lasts and clears lines. Returns whether it locked. */
export function playWell(sketch: Sketch): boolean {
  const { piece, rules } = sketch;
  const lock = sketch.pick(lockingMoves(sketch));
  if (!piece || !lock) return false;
  const { width } = rules.field;
  let best = { cost: Number.POSITIVE_INFINITY, turns: 0, columns: 0 };
  for (const turns of piece.rotations.keys()) {
    for (let columns = -piece.x - 2; columns < width - piece.x + 2; columns++) {
      const game = sketch.trial();
      const play: Play = (move) => playMove(game, move);
      turnBy(game, play, turns);
      shiftBy(game, play, columns);
      const steered = activePiece(game);
      if (!steered || game.pieces > sketch.game.pieces) continue;
      const row = landingY(game.board, steered.shape, steered.x, steered.y) + steered.shape.top;
      lockBy(game, play, lock);
      const heights = columnHeights(game.board);
      const bumps = heights.reduce((sum, height, x) => sum + Math.abs(height - (heights[x + 1] ?? height)), 0);
      const cost =
        8 * countHoles(game.board) +
        bumps +
        2 * row -
        3 * game.lines +
        (isOver(game) ? 1000 : 0) +
        Math.abs(columns) / 100;
      if (cost < best.cost) best = { cost, turns, columns };
    }
  }
  turn(sketch, best.turns, 'fall');
  shiftBy(sketch.game, (move) => sketch.play(move), best.columns);
  return sketch.piece !== piece || lockPiece(sketch, lock);
}

/**
 * Drops one kind of piece down a well again and again, which soon gives combos and new levels. A few go astray.
 * `onLock` is called after each. The sketch's queue must hold only that piece.
 */
export function fillWell(sketch: Sketch, onLock: () => void): void {
  const { piece, rules } = sketch;
  if (!piece) return;
  const turns = sketch.chance(40) ? 0 : sketch.roll(0, piece.rotations.length - 1);
  turn(sketch, turns);
  sketch.reserveShaft(-piece.shape.bottom);
  sketch.reserveEntrance();
  const depth = sketch.roll(2, Math.min(16, rules.field.height - 5));
  const solidFrom = sketch.chance(70) ? depth : sketch.roll(1, depth);
  sketch.fill((_, y) => y < depth && (y < solidFrom || sketch.chance(90)));
  const lock = sketch.pick(lockingMoves(sketch));
  while (lockPiece(sketch, lock)) {
    onLock();
    if (!sketch.hasRoom) return;
    if (sketch.chance(20)) toWall(sketch, sketch.pick(['left', 'right'] as const));
    else turn(sketch, turns);
  }
}
