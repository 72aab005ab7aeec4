import type { HallAnswer, HallRequest, LadderRow } from '../../net/hall-calls.ts';
import { hashSecret } from '../../records/secret.ts';
import { placesOf } from '../../records/standing.ts';
import { playerOf } from './players.ts';
import { POINTS_A_MU, shownRating } from './ratings.ts';
import type { HallSql, HallTables } from './schema.ts';

function rowOf(player: HallTables['players'], place: number): LadderRow {
  return { place, player: player.id, name: player.name, rating: shownRating(player), battles: player.battles };
}

/** The players who have agreed to be listed, by rating. Equal ratings share a place. */
export async function ladder(db: HallSql, { rows, secret }: HallRequest<'ladder'>): Promise<HallAnswer<'ladder'>> {
  const rated = db.selectFrom('players').where('listed', '=', 1).where('battles', '>', 0);
  const countOf = async (players: typeof rated): Promise<number> =>
    Number((await players.select(({ fn }) => fn.countAll().as('count')).executeTakeFirstOrThrow()).count);
  const top = await rated.selectAll().orderBy('mu', 'desc').orderBy('id').limit(rows).execute();
  const places = placesOf(top.map((player) => ({ rankValues: [shownRating(player)] })));
  const you = await playerOf(db, secret ? hashSecret(secret) : null);
  const own = await rated
    .selectAll()
    .where('id', '=', you ?? '')
    .executeTakeFirst();
  return {
    players: await countOf(rated),
    rows: top.map((player, at) => rowOf(player, places[at])),
    own: own ? rowOf(own, 1 + (await countOf(rated.where('mu', '>=', (shownRating(own) + 0.5) / POINTS_A_MU)))) : null,
  };
}
