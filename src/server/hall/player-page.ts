import type { PlayerPage } from '../../net/hall-calls.ts';
import { compareTables } from '../../records/standing.ts';
import { Refused } from '../refused.ts';
import { contestsEntered } from './games.ts';
import { loadPlayer } from './players.ts';
import { Ranking } from './ranking.ts';
import { shownRating } from './ratings.ts';
import type { HallSql } from './schema.ts';

const SHOWN = { bests: 30, matches: 10, playersAMatch: 8 } as const;

/** A player who is not listed has a page only for themselves. */
export async function playerPage(db: HallSql, id: string, isOwn: boolean, now: number): Promise<PlayerPage> {
  const player = await loadPlayer(db, id);
  if (!player || !(player.listed || isOwn)) throw new Refused('noPlayer', 404);
  const { name, battles } = player;
  const rating = battles > 0 ? shownRating(player) : null;
  const page = { id, name, rating, battles, bests: await bestsOf(db, id), matches: await matchesOf(db, id) };
  return isOwn ? { ...page, holdings: await holdingsOf(db, id, now) } : page;
}

async function holdingsOf(db: HallSql, player: string, now: number): Promise<PlayerPage['holdings']> {
  const { open, closed } = await contestsEntered(db, player, now);
  const games = db
    .selectFrom('games')
    .select(({ fn }) => fn.countAll().as('count'))
    .where('player', '=', player)
    .where('name', 'is', null);
  return {
    games: Number((await games.executeTakeFirstOrThrow()).count),
    openContests: open.length,
    closedContests: closed.length,
  };
}

async function bestsOf(db: HallSql, player: string): Promise<PlayerPage['bests']> {
  const tables = await db
    .selectFrom('bests')
    .innerJoin('tables', 'tables.ranking', 'bests.ranking')
    .select('tables.ranking')
    .where('player', '=', player)
    .orderBy('played', 'desc')
    .limit(SHOWN.bests)
    .execute();
  const bests: PlayerPage['bests'] = [];
  for (const { ranking } of tables) bests.push(...(await new Ranking(db, ranking).around(player, 0)));
  return bests.sort((a, b) => compareTables(a.table, b.table));
}

async function matchesOf(db: HallSql, player: string): Promise<PlayerPage['matches']> {
  const own = db.selectFrom('battles').selectAll().where('player', '=', player).orderBy('date', 'desc');
  const matches: PlayerPage['matches'] = [];
  for (const { id, date, place, rating_change } of await own.limit(SHOWN.matches).execute()) {
    const players = await db
      .selectFrom('battles')
      .innerJoin('players', 'players.id', 'battles.player')
      .select(['players.id', 'name', 'place'])
      .where('battles.id', '=', id)
      .where('listed', '=', 1)
      .orderBy('place')
      .limit(SHOWN.playersAMatch)
      .execute();
    matches.push({ date, place, ratingChange: rating_change, players });
  }
  return matches;
}
