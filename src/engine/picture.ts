import { activePiece, type Game } from './state.ts';

/** A number that changes whenever a game's field looks different. It runs every frame, so it allocates nothing. */
export function pictureHash(game: Game): number {
  const { board, phase, frame } = game;
  const piece = activePiece(game);
  let hash = mix(
    mix(mix(game.config.seed, game.pieces), 2 * game.taken + Number(game.holdUsed)),
    phase.kind.charCodeAt(0),
  );
  if (piece) hash = mix(mix(mix(hash, 4 * piece.piece.charCodeAt(0) + piece.rotation), piece.x), piece.y);
  // Full rows open on every frame, and a fading stack dims on every few.
  hash = mix(hash, phase.kind === 'clearing' ? frame : board.lockFrames ? frame >> 2 : 0);
  for (let y = 0; y < board.rows.length; y++) hash = mix(hash, board.rows[y]);
  return hash;
}

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x2c1b3c6d);
  return mixed ^ (mixed >>> 15);
}
