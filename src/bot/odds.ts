import type { Piece } from '../engine/piece.ts';
import type { View } from './view.ts';

/** A piece that may come next. */
export interface Guess {
  readonly piece: Piece;
  readonly chance: number;
}

/** A randomizer that draws again to avoid a piece still deals it, about this much less often. */
const AVOIDED_ODDS = 0.2;

/** What may follow the pieces that were `dealt`, as far as a player can tell. */
export function guessesAfter({ rules: { randomizer }, bag }: View, dealt: readonly Piece[]): Guess[] {
  const hasHistory = randomizer.kind === 'history' && randomizer.tries > 1;
  const avoided = dealt.toReversed().slice(0, hasHistory ? randomizer.size : Number(randomizer.kind === 'reroll'));
  const weights = 'weights' in randomizer ? randomizer.weights : undefined;
  const odds = bag.map((piece) => (avoided.includes(piece) ? AVOIDED_ODDS : (weights?.[piece] ?? 1)));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return bag.map((piece, index) => ({ piece, chance: odds[index] / total }));
}
