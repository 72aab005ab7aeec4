import { type Clear, clearKind } from './clear.ts';
import { LETTERS, type Piece } from './piece.ts';
import { scoredFeats } from './scoring.ts';
import type { Game, Stats, Tally } from './state.ts';

export const LINES_A_SPLIT = 10;
const MOST_SPLITS = 10;

export function createStats(): Stats {
  return { presses: 0, attack: 0, clears: {}, backToBacks: 0, perfectClears: 0, bestCombo: 0, splits: [] };
}

export function createTally(): Tally {
  return { dealt: [0, 0, 0, 0, 0, 0, 0], drought: 0, sections: [] };
}

export function tallyPiece({ tally }: Game, piece: Piece): void {
  const index = LETTERS.indexOf(piece);
  while (tally.dealt.length <= index) tally.dealt.push(0);
  tally.dealt[index]++;
  tally.drought = piece === 'I' ? 0 : tally.drought + 1;
}

export function tallyClear({ stats, rules, lines, time }: Game, clear: Clear, piece: Piece): void {
  const kind = clearKind(clear, piece);
  if (!kind) return;
  const { backToBack, perfect, combo } = scoredFeats(rules.scoring, clear);
  stats.clears[kind] = (stats.clears[kind] ?? 0) + 1;
  if (backToBack) stats.backToBacks++;
  if (perfect) stats.perfectClears++;
  stats.bestCombo = Math.max(stats.bestCombo, combo);
  const { splits } = stats;
  if (splits.length < MOST_SPLITS && lines >= (splits.length + 1) * LINES_A_SPLIT) splits.push(time);
}
