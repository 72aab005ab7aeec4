import { createHash } from 'node:crypto';
import type { ContestView, FollowRequest, HallAnswer } from '../../net/hall-calls.ts';
import { hashSecret } from '../../records/secret.ts';
import { pupilsOf } from './classes.ts';
import { contestFor, loadContest } from './contests.ts';
import { playerOf } from './players.ts';
import { ofContest, Ranking } from './ranking.ts';
import type { HallSql } from './schema.ts';

/** Changes whenever anything that a contest's viewers see does, whichever process or command changed it. */
export async function contestDigest(db: HallSql, id: string, now: number): Promise<string> {
  const { closesAt, forClass } = await loadContest(db, id);
  const rows = await db
    .selectFrom('bests')
    .innerJoin('games', 'games.id', 'bests.game')
    .select(['game', 'bests.player', 'name'])
    .where('bests.ranking', '=', ofContest(id))
    .orderBy('bests.rank_key')
    .execute();
  const entrants = await db.selectFrom('entrants').selectAll().where('contest', '=', id).orderBy('player').execute();
  const pupils = forClass && (await pupilsOf(db, forClass));
  return createHash('sha256')
    .update(JSON.stringify([closesAt, closesAt <= now, rows, entrants, pupils]))
    .digest('hex');
}

/** What each of one contest's viewers sees, as JSON. The rows that they share are read once. */
export async function contestViews(db: HallSql, viewers: readonly FollowRequest[], now: number): Promise<string[]> {
  const stored = await loadContest(db, viewers[0].id);
  const ranking = new Ranking(db, ofContest(stored.id));
  const players = await ranking.size();
  const pages = new Map<number, Pick<HallAnswer<'standings'>, 'rows' | 'next'>>();
  const views: string[] = [];
  for (const viewer of viewers) {
    const page = pages.get(viewer.rows) ?? (await ranking.page(viewer.rows));
    pages.set(viewer.rows, page);
    const you = await playerOf(db, hashSecret(viewer.secret));
    const around = you && !page.rows.some(({ player }) => player === you) ? await ranking.around(you, 0) : [];
    const contest = await contestFor(db, stored, hashSecret(viewer.secret), now);
    views.push(JSON.stringify({ contest, standings: { players, ...page, you, around } } satisfies ContestView));
  }
  return views;
}
