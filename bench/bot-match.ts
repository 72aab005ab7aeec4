import type { SearchService } from '../src/bot/bot.ts';
import { search } from '../src/bot/local-search.ts';
import { BOT_HANDLING } from '../src/bot/self-play.ts';
import { frameEnd } from '../src/engine/clock.ts';
import type { Level, Tuning } from '../src/modes/opponent.ts';
import { COUNTDOWN_MS, createSetup, type Seat, type Setup } from '../src/modes/setup.ts';
import { battleMode } from '../src/modes/versus.ts';
import { modern } from '../src/rules/sets/modern.ts';
import { Session } from '../src/session/session.ts';
import { seatBots } from '../src/session/versus.ts';

/**
 * Computers play a battle, a frame at a time and each at its own pace. The clock waits for their search, so a seed
 * always plays the same. `searches` replaces the search of the first seats.
 */
export async function playBattle(
  players: readonly Pick<Seat, 'bot' | 'tuning'>[],
  seed: number,
  changes: Partial<Setup> = {},
  searches: SearchService['search'][] = [],
): Promise<Session> {
  const seats = players.map((player, team) => ({ ...player, team, handling: BOT_HANDLING }));
  const setup = createSetup(modern, seed, { mode: battleMode(), seats, countdown: COUNTDOWN_MS, ...changes });
  const session = seatBots(new Session(setup, 0), () => ({ search: searches.shift() ?? search, stop() {} }));
  for (let frame = 0; session.status !== 'over'; frame++) {
    for (const seat of seats.keys()) session.tick(frameEnd(frame), seat);
    await new Promise((resolve) => process.nextTick(resolve));
  }
  return session;
}

/** A battle between levels. `tuning` is the first seat's. */
export function playBots(levels: readonly Level[], seed: number, firstTo = 1, tuning?: Tuning): Promise<Session> {
  return playBattle(
    levels.map((bot, seat) => ({ bot, ...(seat === 0 && { tuning }) })),
    seed,
    { firstTo },
  );
}
