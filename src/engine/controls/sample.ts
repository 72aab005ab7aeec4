import { BIT, type Turn } from '../action.ts';
import { hardDrop, turn } from '../moves.ts';
import { hold } from '../spawn.ts';
import type { Falling, Game } from '../state.ts';

/** The keys as hardware saw them: once, at the end of a frame. */
export interface Sample {
  readonly held: number;
  readonly pressed: number;
  /** Keys let go and pressed again too fast for any sample to see them up. */
  readonly repressed: number;
}

/** A tap shorter than the frame still counts as held for it. */
export function takeSample({ keys }: Game): Sample {
  const pressed = keys.pending;
  const repressed = pressed & keys.sampled;
  keys.pending = 0;
  keys.sampled = keys.held | pressed;
  return { held: keys.sampled, pressed, repressed };
}

/** The first of `order` among the keys. */
export function turnIn(keys: number, order: readonly Turn[]): Turn | null {
  return (keys && order.find((way) => keys & BIT[way])) || null;
}

export function turnOnPress(game: Game, piece: Falling, { pressed }: Sample, order: readonly Turn[]): void {
  const way = turnIn(pressed, order);
  if (way && game.phase === piece) turn(game, piece, way);
}

/** The hardware had neither hold nor hard drop, but a player's rule set may add them. */
export function holdOrDropOnPress(game: Game, piece: Falling, { pressed }: Sample): void {
  if (game.phase !== piece) return;
  if (pressed & BIT.hold && hold(game, piece)) return;
  if (pressed & BIT.drop) hardDrop(game, piece);
}
