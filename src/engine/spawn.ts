import type { Turn } from './action.ts';
import { fits } from './board.ts';
import { levelAfterSpawn, setLevel } from './levels.ts';
import { lock } from './lock.ts';
import type { Piece, Shape } from './piece.ts';
import { draw } from './random.ts';
import { deal } from './randomizer.ts';
import { rotationAfter } from './rotation.ts';
import { type Rules, spawnOrigin } from './rules.ts';
import { activePiece, endGame, type Falling, type Game } from './state.ts';
import { tallyPiece } from './stats.ts';

/** Deals until the next piece and every preview are known. */
export function fillQueue({ queue, rules, deck, dealer, config }: Game): void {
  if (config.position?.afterQueue === 'end') return;
  while (queue.length <= rules.previews) queue.push(deal(rules.randomizer, deck, dealer));
}

/** Brings in the next piece, already turned if `initialTurn` is given and fits. */
export function spawnNext(game: Game, initialTurn: Turn | null = null): void {
  enterFromQueue(game, initialTurn);
  if (game.phase.kind !== 'falling') return;
  setLevel(game, levelAfterSpawn(game));
  lockOnTouch(game, game.phase);
}

/** Swaps the piece in play with the held one. Returns whether it did. */
export function hold(game: Game, { piece }: Falling): boolean {
  if (game.holdUsed) return false;
  const held = game.hold;
  game.hold = piece;
  game.holdUsed = true;
  game.events?.push({ kind: 'hold' });
  if (held) enter(game, held, 0, null);
  else enterFromQueue(game, null);
  const incoming = activePiece(game);
  if (incoming) lockOnTouch(game, incoming);
  return true;
}

export function isGrounded(game: Game, { shape, x, y }: Falling): boolean {
  return !fits(game.board, shape, x, y - 1);
}

/** The row that a lock delay watches: that of the lowest cell, or under step reset, of the origin. */
export function depthOf(rules: Rules, shape: Shape, y: number): number {
  return rules.lock.kind === 'step-reset' ? y : y + shape.bottom;
}

export function lockOnTouch(game: Game, piece: Falling): void {
  if (game.rules.lock.kind === 'touch' && isGrounded(game, piece)) lock(game, piece);
}

function enterFromQueue(game: Game, initialTurn: Turn | null): void {
  const piece = game.queue.shift();
  if (!piece) {
    endGame(game, 'out-of-pieces');
    return;
  }
  tallyPiece(game, piece);
  const isGiven = game.taken++ < (game.config.position?.queue.length ?? 0);
  const isRandom = game.rules.spawn.state === 'random' && !isGiven;
  const rotation = isRandom ? draw(game.dealer.random, game.shapes[piece].length) : 0;
  fillQueue(game);
  enter(game, piece, rotation, initialTurn);
}

function enter(game: Game, piece: Piece, firstRotation: number, initialTurn: Turn | null): void {
  const { board, rules } = game;
  const rotations = game.shapes[piece];
  const origin = spawnOrigin(rules, piece);
  const x = origin[0];
  const turned = initialTurn ? rotationAfter(firstRotation, initialTurn, rotations.length) : firstRotation;
  const rotation = initialTurn && fits(board, rotations[turned], x, origin[1]) ? turned : firstRotation;
  const shape = rotations[rotation];
  if (!fits(board, shape, x, origin[1])) {
    endGame(game, 'block-out');
    return;
  }
  const y = rules.spawn.stepDown && fits(board, shape, x, origin[1] - 1) ? origin[1] - 1 : origin[1];
  game.phase = {
    kind: 'falling',
    piece,
    rotation,
    x,
    y,
    rotations,
    shape,
    lastMove: 'other',
    fall: 0,
    fallTime: game.time,
    rowsFallen: 0,
    rowsPushed: 0,
    lockTimer: 0,
    lockResets: 0,
    lowestRow: depthOf(rules, shape, y),
    lifts: 0,
  };
  game.events?.push({ kind: 'spawn', piece });
}

/** Moves on from a clear delay whose last frame is ending. */
export function endClearDelay(game: Game): void {
  const { phase } = game;
  if (phase.kind !== 'clearing' || game.frame < phase.until) return;
  game.phase = { kind: 'entering', from: phase.until, until: phase.until + phase.entryFrames };
}

/** Whether the frame that is ending is the last of the wait for a piece. */
export function isEntryDue({ phase, frame }: Game): boolean {
  return phase.kind === 'entering' && frame >= phase.until;
}
