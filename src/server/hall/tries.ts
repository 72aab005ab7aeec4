import { randomInt } from 'node:crypto';
import { canonicalJson } from '../../engine/hash.ts';
import { MAX_SEED } from '../../engine/random.ts';
import type { Setup } from '../../modes/setup.ts';
import { fingerprint } from '../../rules/fingerprint.ts';
import { parseRules } from '../../rules/schema.ts';
import { contestSetup } from '../../session/contest.ts';
import { Refused } from '../refused.ts';
import type { StoredContest } from './contests.ts';
import { admit } from './entrants.ts';
import { idOf } from './players.ts';
import type { ProvedGame } from './prove.ts';
import type { HallSql } from './schema.ts';

/** How far a device's clock may gain on the host's, or a host's on another's. */
const CLOCK_SLACK = { ms: 1000, share: 0.01 } as const;

/** Deals the seed of one try. It is the player's, since a pupil has a new secret at each sign-in. */
export async function startTry(change: HallSql, contest: StoredContest, device: string, now: number): Promise<number> {
  if (contest.closesAt <= now) throw new Refused('contestClosed', 409);
  if (contest.seed !== null) return contest.seed;
  await admit(change, contest, device, false);
  await change.deleteFrom('tries').where('expires', '<', now).execute();
  const seed = randomInt(MAX_SEED + 1);
  await change
    .insertInto('tries')
    .values({ contest: contest.id, device: await idOf(change, device), seed, started: now, expires: contest.closesAt })
    .onConflict((known) => known.doNothing())
    .execute();
  return seed;
}

/** Refuses a game whose setup is not the one that the contest gives. Its seat and countdown are those of a ranked game. */
export function checkEntry(contest: StoredContest, { setup }: ProvedGame): void {
  const allowed = contestSetup({ ...contest, rules: parseRules(contest.rules) }, setup.seats[0].handling, setup.seed);
  const textOf = (one: Setup): string =>
    canonicalJson({ ...one, rules: fingerprint(one.rules), seats: null, countdown: null });
  if (textOf(setup) !== textOf(allowed)) throw new Refused('otherGame', 422);
}

/** Uses up the try that a game was played in. It refuses a game that had none, or lasts longer than its try has. */
export async function endTry(
  change: HallSql,
  { id: contest, seed, opensAt }: StoredContest,
  device: string,
  { setup, entry }: ProvedGame,
  now: number,
): Promise<void> {
  // A contest that was made before hosts dealt tries keeps its terms, since its players may have games waiting.
  if (opensAt === undefined) return;
  const player = await idOf(change, device);
  const dealt = change.deleteFrom('tries').where((is) => is.and({ contest, device: player, seed: setup.seed }));
  const started = seed === null ? (await dealt.returning('started').executeTakeFirst())?.started : opensAt;
  if (started === undefined) throw new Refused('notDealt', 422);
  if (entry.result.time > (now - started) * (1 + CLOCK_SLACK.share) + CLOCK_SLACK.ms) throw new Refused('tooSoon', 422);
}
