import { rankText } from '../../node/rank-text.ts';
import type { ProvedGame } from './prove.ts';
import { allTime, ofWeek, Ranking } from './ranking.ts';
import type { HallSql, HallTables } from './schema.ts';

/** Without a limit, one good game could be taken back and sent again every week. */
const WITHDRAW_WITHIN_MS = 3_600_000;

type Placed = Pick<HallTables['games'], 'ranking' | 'week'>;

/** Ranks a game in its table or, if one is given, in that ranking alone. */
export async function addGame(change: HallSql, player: string, game: ProvedGame, only?: string): Promise<void> {
  const { id, entry } = game;
  const { table, date } = entry;
  await change.insertInto('known').values({ id }).execute();
  // A daily has its own day, and needs no week.
  const placed = { ranking: only ?? allTime(table), week: only || table.day ? null : ofWeek(table, date) };
  const row = { id, player, ...placed, rank_key: rankText({ ...entry, id }), data: JSON.stringify(entry) };
  await change.insertInto('games').values(row).execute();
  await change.insertInto('replays').values({ id, data: game.replay }).execute();
  await change.insertInto('placements').values({ id, seed: game.setup.seed, text: game.placements.text }).execute();
  await findBests(change, player, [placed]);
  if (only) return;
  await change
    .insertInto('tables')
    .values({ ranking: placed.ranking, played: date, data: JSON.stringify(table) })
    .onConflict((it) => it.column('ranking').doUpdateSet({ played: date }))
    .execute();
}

/** Removes a player's games: all, or those with this id or in this ranking. Their next best take the places. */
export async function removeGames(
  change: HallSql,
  filter: { player: string; id?: string; ranking?: string },
): Promise<void> {
  const games = change.selectFrom('games').where((is) => is.and(filter));
  const placed = await games.select(['ranking', 'week']).distinct().execute();
  for (const table of ['replays', 'placements'] as const)
    await change.deleteFrom(table).where('id', 'in', games.select('id')).execute();
  await change
    .deleteFrom('games')
    .where((is) => is.and(filter))
    .execute();
  await findBests(change, filter.player, placed);
  for (const { ranking } of placed) {
    if ((await new Ranking(change, ranking).size()) > 0) continue;
    await change.deleteFrom('tables').where('ranking', '=', ranking).execute();
  }
}

/** Unlike a game that was removed, one that its own player takes back is forgotten. An old one stays. */
export async function withdrawGame(change: HallSql, player: string, id: string, now: number): Promise<void> {
  const own = await change
    .selectFrom('games')
    .select('data')
    .where((is) => is.and({ id, player }))
    .executeTakeFirst();
  if (!own || now - JSON.parse(own.data).date > WITHDRAW_WITHIN_MS) return;
  await change.deleteFrom('known').where('id', '=', id).execute();
  await removeGames(change, { player, id });
}

export async function moveGames(change: HallSql, from: string, to: string): Promise<void> {
  const placed = await change
    .selectFrom('games')
    .select(['ranking', 'week'])
    .distinct()
    .where('player', '=', from)
    .execute();
  await change.updateTable('games').set({ player: to }).where('player', '=', from).execute();
  for (const player of [from, to]) await findBests(change, player, placed);
}

/** Brings a player's rows in these rankings into line with their games. */
async function findBests(change: HallSql, player: string, placed: readonly Placed[]): Promise<void> {
  const games = change.selectFrom('games').select(['id', 'rank_key']).where('player', '=', player);
  for (const column of ['ranking', 'week'] as const) {
    for (const key of new Set(placed.flatMap((each) => each[column] ?? []))) {
      const best = await games.where(column, '=', key).orderBy('rank_key').limit(1).executeTakeFirst();
      await new Ranking(change, key).set(player, best);
    }
  }
}
