import type { HallAnswer } from '../../net/hall-calls.ts';
import { withholdsReplays } from '../../net/hall-calls.ts';
import { isOpenDaily } from '../../records/table.ts';
import { Refused } from '../refused.ts';
import { readContest } from './contests.ts';
import { loadPlayer, playerOf } from './players.ts';
import { ofContest } from './ranking.ts';
import type { HallSql } from './schema.ts';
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
  const prefix = ofContest('');
  const contest =
    game.ranking.startsWith(prefix) && (await readContest(db, game.ranking.slice(prefix.length), device, now));
  const isWithheld = contest ? withholdsReplays(contest) : isOpenDaily(JSON.parse(game.data).table, now);
  const isOwn = game.player === (await playerOf(db, device));
  const player = await loadPlayer(db, game.player);
  if (!player || (!contest && !player.listed && !isOwn)) throw new Refused('noEntry', 404);
  if (isWithheld && !isOwn) throw new Refused('replayWithheld', 403);
  const replay = await db.selectFrom('replays').select('data').where('id', '=', id).executeTakeFirst();
  if (!replay) throw new Refused('noEntry', 404);
  return { text: replay.data, name: game.name ?? player.name, date: JSON.parse(game.data).date };
}
