import { lock } from '../engine/lock.ts';
import type { Location, Piece } from '../engine/piece.ts';
import { hold } from '../engine/spawn.ts';
import type { LastMove, Spin } from '../engine/spin.ts';
import { activePiece, type Game } from '../engine/state.ts';
import { skipDelays } from './moves.ts';

const LAST_MOVE: Readonly<Record<Spin, LastMove>> = { none: 'other', mini: 'turn', full: 'deep-kick' };

/** Locks a piece in a place known to be within its reach, holding first if it is not the one in play. */
export function playPlacement(game: Game, { piece: letter, rotation, x, y, spin }: Location & { spin: Spin }): void {
  holdFor(game, letter);
  const piece = activePiece(game);
  if (!piece) return;
  lock(game, { ...piece, rotation, shape: piece.rotations[rotation], x, y, lastMove: LAST_MOVE[spin] });
  skipDelays(game);
}

/** Holds unless the piece is in play already. Returns whether it did. */
export function holdFor(game: Game, wanted: Piece): boolean {
  const piece = activePiece(game);
  return piece !== null && piece.piece !== wanted && hold(game, piece);
}
