import { type Contest, type HallAnswer, withholdsReplays } from '../../net/hall-calls.ts';
import { isOpenDaily } from '../../records/table.ts';
import { Refused } from '../refused.ts';
import { readContest } from './contests.ts';
import { loadPlayer, playerOf } from './players.ts';
import { ofContest } from './ranking.ts';
import type { HallSql, HallTables } from './schema.ts';
import { fixtureReplay } from './tournament-matches.ts';

/** A game's replay file. While others can still play for a place on its pieces, it is kept from them. */
export async function replayOf(
  db: HallSql,
  id: string,
  device: string | null,
  now: number,
): Promise<HallAnswer<'replay'>> {
  const game = await db.selectFrom('games').selectAll().where('id', '=', id).executeTakeFirst();
  if (!game) return fixtureReplay(db, id);
  const isInContest = game.ranking.startsWith(ofContest(''));
  const isWithheld =
    isOpenDaily(JSON.parse(game.data).table, now) ||
    (await contestsOnPiecesOf(db, game, device, now)).some(withholdsReplays);
  const isOwn = game.player === (await playerOf(db, device));
  const player = await loadPlayer(db, game.player);
  if (!player || (!isInContest && !player.listed && !isOwn)) throw new Refused('noEntry', 404);
  if (isWithheld && !isOwn) throw new Refused('replayWithheld', 403);
  const replay = await db.selectFrom('replays').select('data').where('id', '=', id).executeTakeFirst();
  if (!replay) throw new Refused('noEntry', 404);
  return { text: replay.data, name: game.name ?? player.name, date: JSON.parse(game.data).date };
}

/** The game's own contest, and any other in which its player had the same pieces, since the hall may have a copy. */
async function contestsOnPiecesOf(
  db: HallSql,
  { id, player, ranking }: HallTables['games'],
  device: string | null,
  now: number,
): Promise<Contest[]> {
  const others = await db
    .selectFrom('games')
    .innerJoin('placements', 'placements.id', 'games.id')
    .select('ranking')
    .where('player', '=', player)
    .where('seed', '=', db.selectFrom('placements').select('seed').where('id', '=', id))
    .execute();
  const prefix = ofContest('');
  const rankings = [...new Set([ranking, ...others.map((other) => other.ranking)])];
  return Promise.all(
    rankings
      .filter((key) => key.startsWith(prefix))
      .map((key) => readContest(db, key.slice(prefix.length), device, now)),
  );
}
