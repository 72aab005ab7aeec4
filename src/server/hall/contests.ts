import { modeNamed, nameOfMode } from '../../modes/mode.ts';
import { type Contest, HALL_LIMITS } from '../../net/hall-calls.ts';
import { cleanLine } from '../../records/name.ts';
import { parseRules } from '../../rules/schema.ts';
import { orRefuse, Refused } from '../refused.ts';
import { classOf, pupilsOf } from './classes.ts';
import { randomId } from './database.ts';
import { standingIn } from './entrants.ts';
import { playerOf } from './players.ts';
import { ofContest } from './ranking.ts';
import type { HallSql } from './schema.ts';

const MOST_LISTED = 30;

type ContestOptions = Pick<Contest, 'title' | 'rules' | 'mode' | 'seed' | 'closesAt' | 'forClass' | 'tries'>;

export interface StoredContest extends ContestOptions {
  readonly id: string;
  readonly maker: string;
  /** When it was made. A contest from the first version of the database does not say. */
  readonly opensAt?: number;
}

/** Returns the new contest's id. */
export async function addContest(
  change: HallSql,
  maker: string,
  options: ContestOptions,
  now: number,
): Promise<string> {
  const { seed, closesAt, tries, forClass } = options;
  checkClosing(closesAt, now);
  const rules = orRefuse(() => parseRules(options.rules));
  const mode = nameOfMode(modeNamed(options.mode, rules, now));
  const data = JSON.stringify({
    title: cleanLine(options.title, HALL_LIMITS.titleLength),
    rules,
    mode,
    seed,
    tries,
    opensAt: now,
  });
  const id = randomId();
  await change.insertInto('contests').values({ id, maker, closes: closesAt, data, class: forClass }).execute();
  return id;
}

export async function loadContest(db: HallSql, id: string): Promise<StoredContest> {
  const row = await db.selectFrom('contests').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new Refused('noContest', 404);
  return {
    id,
    maker: row.maker,
    closesAt: row.closes,
    ...(row.class && { forClass: row.class }),
    ...JSON.parse(row.data),
  };
}

/** The contest as one player sees it. */
export async function contestFor(
  db: HallSql,
  stored: StoredContest,
  device: string | null,
  now: number,
): Promise<Contest> {
  const { maker, opensAt: _, ...contest } = stored;
  const isYours = maker === (await playerOf(db, device));
  return {
    ...contest,
    closesIn: Math.max(0, contest.closesAt - now),
    isYours,
    ...(await standingIn(db, stored, device)),
    ...(isYours && stored.forClass && { absent: await absentFrom(db, stored.id, stored.forClass) }),
  };
}

async function absentFrom(db: HallSql, contest: string, forClass: string): Promise<Contest['absent']> {
  const played = await db.selectFrom('bests').select('player').where('ranking', '=', ofContest(contest)).execute();
  const absent = (await pupilsOf(db, forClass)).filter(
    (pupil) => !played.some(({ player }) => player === pupil.player),
  );
  return absent.map(({ number, name }) => ({ number, name }));
}

export async function readContest(db: HallSql, id: string, device: string | null, now: number): Promise<Contest> {
  return contestFor(db, await loadContest(db, id), device, now);
}

export async function contestsOf(db: HallSql, device: string, now: number): Promise<Contest[]> {
  const player = (await playerOf(db, device)) ?? '';
  const prefix = ofContest('');
  const entered = db
    .selectFrom('bests')
    .select('ranking')
    .where('player', '=', player)
    .where('ranking', 'like', `${prefix}%`);
  const ids = (await entered.limit(1000).execute()).map(({ ranking }) => ranking.slice(prefix.length));
  const ownClass = (await classOf(db, player)) ?? '';
  const rows = await db
    .selectFrom('contests')
    .select('id')
    .where((is) =>
      is('maker', '=', player)
        .or('id', 'in', ['', ...ids])
        .or('class', '=', ownClass),
    )
    .orderBy('closes', 'desc')
    .limit(MOST_LISTED)
    .execute();
  return Promise.all(rows.map(({ id }) => readContest(db, id, device, now)));
}

export async function closeContest(change: HallSql, id: string, now: number): Promise<void> {
  await change.updateTable('contests').set({ closes: now }).where('id', '=', id).where('closes', '>', now).execute();
}

export async function moveClosing(change: HallSql, id: string, closesAt: number, now: number): Promise<void> {
  checkClosing(closesAt, now);
  await change.updateTable('contests').set({ closes: closesAt }).where('id', '=', id).execute();
  await change.updateTable('tries').set({ expires: closesAt }).where('contest', '=', id).execute();
}

function checkClosing(closesAt: number, now: number): void {
  if (closesAt <= now || closesAt > now + HALL_LIMITS.contestDays * 86_400_000)
    throw new Refused('badClosingTime', 422);
}
