import { PIECES, type Piece } from '../engine/piece.ts';
import { boardProblem } from '../i18n/problems/board.ts';
import { readQueue } from '../rules/position.ts';
import { parsePattern, randomQueue } from '../solver/pattern.ts';

/** Whether a typed queue stands for several, as `*p7` does. */
export function isPattern(text: string): boolean {
  return /[*[;#【〔「×]/.test(text.normalize('NFKC'));
}

/** The typed letters or, of a pattern's queues, one at random. */
export function drawQueue(text: string, pieces = PIECES): Piece[] {
  if (!isPattern(text)) return readQueue(text, pieces);
  if (pieces.join() !== PIECES.join()) throw boardProblem.patternOfOthers();
  return randomQueue(parsePattern(text, Number.POSITIVE_INFINITY));
}
