import { sql } from 'kysely';
import { rankText } from '../../node/rank-text.ts';
import type { Table } from '../../records/table.ts';
import { randomId } from './database.ts';
import type { ProvedGame } from './prove.ts';
import { allTime, ofContest, ofWeek, Ranking } from './ranking.ts';
import type { HallSql, HallTables } from './schema.ts';

type Placed = Pick<HallTables['games'], 'ranking' | 'week'>;

/** Ranks a game in its table or, if one is given, in that ranking alone. */
export async function addGame(change: HallSql, player: string, game: ProvedGame, only?: string): Promise<void> {
  const { id, entry } = game;
  const { table, date } = entry;
  await change.insertInto('known').values({ id }).execute();
  // A daily has its own day, and needs no week.
  const placed = { ranking: only ?? allTime(table), week: only || table.day ? null : ofWeek(table, date) };
  const name = only ? change.selectFrom('players').select('name').where('id', '=', player) : null;
  const row = { id, player, name, ...placed, rank_key: rankText({ ...entry, id }), data: JSON.stringify(entry) };
  await change.insertInto('games').values(row).execute();
  await change.insertInto('replays').values({ id, data: game.replay }).execute();
  await change.insertInto('placements').values({ id, seed: game.setup.seed, text: game.placements.text }).execute();
  await findBests(change, player, [placed]);
  if (!only) await listTable(change, table, date);
}

async function listTable(change: HallSql, table: Table, played: number): Promise<void> {
  await change
    .insertInto('tables')
    .values({ ranking: allTime(table), played, data: JSON.stringify(table) })
    .onConflict((it) => it.column('ranking').doUpdateSet({ played }))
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
}

/** Unlike a game that was removed, one that its own player takes away is forgotten, and may be sent again. */
export async function forgetGames(change: HallSql, filter: { player: string; id?: string }): Promise<void> {
  const own = change
    .selectFrom('games')
    .select('id')
    .where((is) => is.and(filter));
  await change.deleteFrom('known').where('id', 'in', own).execute();
}

/** The rankings of the contests that a player has a row in. */
export async function contestsEntered(
  db: HallSql,
  player: string,
  now: number,
): Promise<Record<'open' | 'closed', string[]>> {
  const rows = await db
    .selectFrom('bests')
    .innerJoin('contests', (join) =>
      join.on('contests.id', '=', sql<string>`substr(bests.ranking, ${sql.lit(ofContest('').length + 1)})`),
    )
    .select(['ranking', 'closes'])
    .where('player', '=', player)
    .execute();
  const those = (isOpen: boolean): string[] =>
    rows.flatMap(({ ranking, closes }) => (closes > now === isOpen ? ranking : []));
  return { open: those(true), closed: those(false) };
}

/** Cuts every tie between a player and their row in a closed contest. The row keeps its result and its place. */
export async function blankContestRow(change: HallSql, player: string, ranking: string): Promise<void> {
  const row = await change
    .selectFrom('bests')
    .select('game')
    .where((is) => is.and({ player, ranking }))
    .executeTakeFirst();
  if (!row) return;
  // The game gives up its id too, which it would have again if its player sent it to the hall.
  const [nobody, id] = [randomId(), randomId()];
  await change
    .updateTable('bests')
    .set({ player: nobody, game: id })
    .where((is) => is.and({ player, ranking }))
    .execute();
  await change.updateTable('games').set({ id, player: nobody, name: '' }).where('id', '=', row.game).execute();
  for (const table of ['replays', 'placements'] as const)
    await change.deleteFrom(table).where('id', '=', row.game).execute();
  await removeGames(change, { player, ranking });
}

/** For a player whose consent has changed. */
export async function findAllBests(change: HallSql, player: string): Promise<void> {
  const games = await change
    .selectFrom('games')
    .select(['ranking', 'week', 'data'])
    .where('player', '=', player)
    .where('name', 'is', null)
    .execute();
  for (const { data } of new Map(games.map((game) => [game.ranking, game])).values()) {
    const { table, date } = JSON.parse(data);
    await listTable(change, table, date);
  }
  await findBests(change, player, games);
}

/** Brings a player's rows in these rankings into line with their games. Only a contest shows one who is not listed. */
async function findBests(change: HallSql, player: string, placed: readonly Placed[]): Promise<void> {
  const all = change.selectFrom('games').select(['id', 'rank_key']).where('player', '=', player);
  const { listed } =
    (await change.selectFrom('players').select('listed').where('id', '=', player).executeTakeFirst()) ?? {};
  const games = listed ? all : all.where('name', 'is not', null);
  for (const column of ['ranking', 'week'] as const) {
    for (const key of new Set(placed.flatMap((each) => each[column] ?? []))) {
      const best = await games.where(column, '=', key).orderBy('rank_key').limit(1).executeTakeFirst();
      const ranking = new Ranking(change, key);
      await ranking.set(player, best);
      if (!best && (await ranking.size()) === 0) await change.deleteFrom('tables').where('ranking', '=', key).execute();
    }
  }
}
