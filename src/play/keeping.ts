import { isRace } from '../modes/mode.ts';
import { isRanked } from '../modes/setup.ts';
import type { Replay } from '../replay/replay.ts';

const LINES_WORTH_KEEPING = 10;

/** A game that ended is kept, and so is the score of one given up after real play: an endless one, say. */
export function isWorthKeeping({ setup, result }: Replay): boolean {
  return result.ending !== null || (isRanked(setup) && !isRace(setup.mode) && result.lines >= LINES_WORTH_KEEPING);
}
