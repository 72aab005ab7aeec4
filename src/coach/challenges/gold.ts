import { BOT_HANDLING } from '../../bot/self-play.ts';
import type { Setup } from '../../modes/setup.ts';
import { parseLog } from '../../replay/log-text.ts';
import { playingThrough, type Replay, replayOfMatch } from '../../replay/replay.ts';
import { runAtOnce } from '../../replay/steps.ts';
import { type ChallengeId, challengeSetup } from './challenge.ts';
import games from './gold.json' with { type: 'json' };

/** The computer's games count as assisted, so that they earn nobody a medal. */
export function goldSetup(id: ChallengeId, seed: number): Setup {
  return { ...challengeSetup(id, seed, BOT_HANDLING), assisted: true };
}

/** The computer's game that reaches gold. `npm run challenges` makes them. */
export function goldReplay(id: ChallengeId): Replay {
  const { seed, log } = games[id];
  const setup = goldSetup(id, seed);
  return replayOfMatch(runAtOnce(playingThrough({ setup, logs: [[parseLog(log, 0 - setup.countdown)]] })));
}
