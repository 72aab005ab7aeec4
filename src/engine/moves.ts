import type { Turn } from './action.ts';
import { fits, landingY } from './board.ts';
import { lock } from './lock.ts';
import { findKick, isDeepKick, kickOffsets, rotationAfter } from './rotation.ts';
import { addScore, dropPoints } from './scoring.ts';
import { depthOf, isGrounded, lockOnTouch } from './spawn.ts';
import type { Falling, Game, GameEvent } from './state.ts';

// The moves of a falling piece, shared by every kind of controls and by scenarios. They know nothing of
// keys or time. Any of them may lock the piece: `game.phase === piece` says whether it is still in play.

const SHIFTED: GameEvent = { kind: 'shift' };
const TURNED: GameEvent = { kind: 'turn' };
const SPARE_LIFTS = 15;

/** Moves up to `most` columns left (-1) or right (1), as one move. Returns whether the piece moved. */
export function shift(game: Game, piece: Falling, direction: number, most = 1): boolean {
  if (!fits(game.board, piece.shape, piece.x + direction, piece.y)) return false;
  spendLockReset(game, piece);
  const stopsOnTouch = game.rules.lock.kind === 'touch';
  let left = most;
  do piece.x += direction;
  while (
    --left > 0 &&
    !(stopsOnTouch && isGrounded(game, piece)) &&
    fits(game.board, piece.shape, piece.x + direction, piece.y)
  );
  piece.lastMove = 'other';
  game.events?.push(SHIFTED);
  lockOnTouch(game, piece);
  return true;
}

/** Turns with the first kick that fits. Returns whether the piece turned. */
export function turn(game: Game, piece: Falling, way: Turn): boolean {
  const { board, rules } = game;
  const rotation = rotationAfter(piece.rotation, way, piece.rotations.length);
  const index = findKick(board, rules.kicks, piece, piece.rotations, rotation);
  if (index < 0) return false;
  const offset = kickOffsets(rules.kicks, piece.piece, piece.rotation, rotation)[index];
  if (offset[1] > 0 && !spendLift(game, piece)) return false;
  spendLockReset(game, piece);
  piece.rotation = rotation;
  piece.shape = piece.rotations[rotation];
  piece.x += offset[0];
  piece.y += offset[1];
  piece.lastMove = isDeepKick(rules.kicks, way, index) ? 'deep-kick' : 'turn';
  if (rules.lock.kind === 'move-reset') noteDepth(game, piece);
  game.events?.push(TURNED);
  lockOnTouch(game, piece);
  return true;
}

/** Moves down a row, or locks where the rules lock a blocked step. Returns whether the piece moved. */
export function stepDown(game: Game, piece: Falling, by: 'gravity' | 'player'): boolean {
  if (isGrounded(game, piece)) {
    if (game.rules.lock.kind === 'blocked' || (by === 'player' && downLocks(game))) lock(game, piece);
    return false;
  }
  descend(piece, 1);
  noteDepth(game, piece);
  if (by === 'player') {
    piece.rowsPushed++;
    addScore(game, dropPoints(game.rules.scoring, 'soft'));
  }
  lockOnTouch(game, piece);
  return true;
}

/** Falls by the rows that gravity is due. */
export function fall(game: Game, piece: Falling, rows: number): void {
  let left = rows;
  while (left-- > 0 && game.phase === piece && stepDown(game, piece, 'gravity'));
}

export function hardDrop(game: Game, piece: Falling): void {
  const rows = piece.y - landingY(game.board, piece.shape, piece.x, piece.y);
  if (rows > 0) descend(piece, rows);
  addScore(game, rows * dropPoints(game.rules.scoring, 'hard'));
  game.events?.push({ kind: 'drop', rows });
  lock(game, piece, rows);
}

/** Whether Down locks a grounded piece under a lock delay. It must where nothing else could. */
export function downLocks({ rules, config }: Game): boolean {
  return rules.lock.kind === 'step-reset' || !(config.gravity || rules.hardDrop);
}

/** The lock delay's part in the end of a frame. */
export function runLockDelay(game: Game, piece: Falling): void {
  const rule = game.rules.lock;
  if (rule.kind === 'touch' || rule.kind === 'blocked') return;
  if (game.phase !== piece || !game.config.gravity || !isGrounded(game, piece)) return;
  piece.fall = 0;
  piece.lockTimer++;
  if (piece.lockTimer >= rule.frames || (rule.kind === 'move-reset' && piece.lockResets > rule.resets)) {
    lock(game, piece);
  }
}

function descend(piece: Falling, rows: number): void {
  piece.y -= rows;
  piece.rowsFallen += rows;
  piece.lastMove = 'other';
}

/** Called just before a shift or turn that will succeed. */
function spendLockReset(game: Game, piece: Falling): void {
  const rule = game.rules.lock;
  if (rule.kind !== 'move-reset' || (piece.lockTimer === 0 && !isGrounded(game, piece))) return;
  if (++piece.lockResets <= rule.resets) piece.lockTimer = 0;
}

/** An I can kick itself up again just before it lands, where no lock delay runs. So upward kicks run out too. */
function spendLift({ rules, config }: Game, piece: Falling): boolean {
  const resets = rules.lock.kind === 'move-reset' ? rules.lock.resets : 0;
  return !config.gravity || ++piece.lifts <= resets + SPARE_LIFTS;
}

/** Only a new depth restarts the delay, or kicking up and falling back would stall for ever. */
function noteDepth(game: Game, piece: Falling): void {
  const row = depthOf(game.rules, piece.shape, piece.y);
  if (row >= piece.lowestRow) return;
  piece.lowestRow = row;
  piece.lockTimer = 0;
  piece.lockResets = 0;
  piece.lifts = 0;
}
