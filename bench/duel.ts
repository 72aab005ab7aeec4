import { frameEnd } from '../src/engine/clock.ts';
import { bySide, createMatch, type Match, type MatchInput, type Pair, runMatch, winnerOf } from '../src/modes/match.ts';
import type { Level } from '../src/modes/opponent.ts';
import { localThinker } from '../src/play/computer.ts';
import { computerRival } from '../src/play/rival.ts';
import { modern } from '../src/rules/sets/modern.ts';
import { COMPUTER_HANDLING } from '../src/search/self-play.ts';

/** Two levels play a match, a frame at a time. The clock waits for their thought, so a seed always plays the same. */
export async function duel(
  levels: Pair<Level>,
  seed: number,
  firstTo = 1,
): Promise<{ match: Match; inputs: MatchInput[] }> {
  const match = createMatch({ rules: modern, seed, firstTo, handling: bySide(() => COMPUTER_HANDLING) });
  const rivals = bySide((side) => computerRival(levels[side], localThinker(Date.now), side));
  const inputs: MatchInput[] = [];
  for (let frame = 0, applied = 0; winnerOf(match) === null; frame++) {
    const time = frameEnd(frame);
    inputs.push(...rivals.flatMap((rival) => rival.due(match, time)).sort((a, b) => a.time - b.time));
    applied = runMatch(match, inputs, applied, time);
    await new Promise((resolve) => process.nextTick(resolve));
  }
  return { match, inputs };
}
