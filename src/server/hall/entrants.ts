import type { Contest } from '../../net/hall-calls.ts';
import { Refused } from '../refused.ts';
import { classOf } from './classes.ts';
import type { StoredContest } from './contests.ts';
import { idOf } from './players.ts';
import type { HallSql } from './schema.ts';

// Who may play in a contest, and how often.

export async function standingIn(
  db: HallSql,
  { id: contest, forClass, tries }: StoredContest,
  device: string | null,
): Promise<Pick<Contest, 'barred' | 'triesLeft'>> {
  const player = await idOf(db, device ?? '');
  if (forClass && forClass !== (await classOf(db, player))) return { barred: 'notInClass' };
  const entrant = await db
    .selectFrom('entrants')
    .selectAll()
    .where((is) => is.and({ contest, player }))
    .executeTakeFirst();
  if (entrant?.removed) return { barred: 'removedFromContest' };
  if (tries === undefined) return {};
  const triesLeft = Math.max(0, tries - (entrant?.tries ?? 0));
  return triesLeft > 0 ? { triesLeft } : { triesLeft, barred: 'noTriesLeft' };
}

/** Refuses a player who may not play. A try that `isCounted` already needs none to be left. */
export async function admit(
  change: HallSql,
  contest: StoredContest,
  device: string,
  isCounted: boolean,
): Promise<void> {
  const { barred } = await standingIn(change, contest, device);
  if (barred && !(isCounted && barred === 'noTriesLeft')) throw new Refused(barred, 403);
  if (isCounted || contest.tries === undefined) return;
  await change
    .insertInto('entrants')
    .values({ contest: contest.id, player: await idOf(change, device), tries: 1, removed: 0 })
    .onConflict((known) =>
      known.columns(['contest', 'player']).doUpdateSet((old) => ({ tries: old('entrants.tries', '+', 1) })),
    )
    .execute();
}

export async function exclude(change: HallSql, contest: string, player: string): Promise<void> {
  await change
    .insertInto('entrants')
    .values({ contest, player, tries: 0, removed: 1 })
    .onConflict((known) => known.columns(['contest', 'player']).doUpdateSet({ removed: 1 }))
    .execute();
}
