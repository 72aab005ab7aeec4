import type { Piece } from '../engine/piece.ts';
import { readQueue } from '../rules/position.ts';
import { parsePattern, randomQueue } from '../solver/pattern.ts';

/** Whether a typed queue stands for several, as `*p7` does. */
export function isPattern(text: string): boolean {
  return /[*[;#【〔「×]/.test(text.normalize('NFKC'));
}

/** The typed letters or, of a pattern's queues, one at random. */
export function drawQueue(text: string): Piece[] {
  return isPattern(text) ? randomQueue(parsePattern(text, Number.POSITIVE_INFINITY)) : readQueue(text);
}
