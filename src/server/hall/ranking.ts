import { sql } from 'kysely';
import type { HallRow } from '../../net/hall-calls.ts';
import { resultText } from '../../node/rank-text.ts';
import { tagOf } from '../../records/name.ts';
import { placesOf } from '../../records/standing.ts';
import { DAY_MS } from '../../records/streak.ts';
import { type Table, tableKey } from '../../records/table.ts';
import type { HallSql, HallTables } from './schema.ts';

// A ranking is each player's best game, in the order of `rank_key`. SQL can only count the rows above one by visiting
// them all, so a ranking is also cut into spans, each of which knows its size. A place is then a sum over the spans
// above, and a count within one.

/** A span that grows past this is halved. */
export const LARGEST_SPAN = 4096;

export const allTime = (table: Table): string => `all/${tableKey(table)}`;
export const ofContest = (id: string): string => `contest/${id}`;

/** A week starts on Monday, in UTC, and is named by that date. */
export function ofWeek(table: Table, now: number): string {
  const monday = new Date(now - ((new Date(now).getUTCDay() + 6) % 7) * DAY_MS);
  return `${monday.toISOString().slice(0, 10)}/${tableKey(table)}`;
}

/** `present` is `null` in the row of a player who has been removed. */
type FoundRow = Record<'id' | 'player' | 'name' | 'data' | 'rank_key', string> & { readonly present: string | null };

export class Ranking {
  readonly #db: HallSql;
  readonly #key: string;

  constructor(db: HallSql, key: string) {
    this.#db = db;
    this.#key = key;
  }

  size(): Promise<number> {
    return this.#sizeOfSpans(null);
  }

  /** The rows from the top, or those after a `rank_key`. `next` is for the following page, if there is one. */
  async page(count: number, after = ''): Promise<{ rows: HallRow[]; next: string | null }> {
    const found = await this.#rows()
      .where('bests.rank_key', '>', after)
      .orderBy('bests.rank_key')
      .limit(count + 1)
      .execute();
    return {
      rows: await this.#numbered(found.slice(0, count)),
      next: found.length > count ? found[count - 1].rank_key : null,
    };
  }

  /** A player's row, with up to `reach` rows on either side. It is empty if they have none. */
  async around(player: string, reach: number): Promise<HallRow[]> {
    const key = await this.#keyOf(player);
    if (key === undefined) return [];
    const above = await this.#rows()
      .where('bests.rank_key', '<', key)
      .orderBy('bests.rank_key', 'desc')
      .limit(reach)
      .execute();
    const below = await this.#rows()
      .where('bests.rank_key', '>=', key)
      .orderBy('bests.rank_key')
      .limit(reach + 1)
      .execute();
    return this.#numbered([...above.reverse(), ...below]);
  }

  /** Gives a player another best game, or none. */
  async set(player: string, game: Pick<HallTables['games'], 'id' | 'rank_key'> | undefined): Promise<void> {
    const [db, ranking] = [this.#db, this.#key];
    const before = await this.#keyOf(player);
    if (before === game?.rank_key) return;
    if (before !== undefined) {
      await db.deleteFrom('bests').where('ranking', '=', ranking).where('rank_key', '=', before).execute();
      await this.#resizeSpanOf(before, -1);
    }
    if (!game) return;
    await db.insertInto('bests').values({ ranking, rank_key: game.rank_key, player, game: game.id }).execute();
    await this.#resizeSpanOf(game.rank_key, 1);
  }

  async #keyOf(player: string): Promise<string | undefined> {
    return (await this.#bests().select('rank_key').where('player', '=', player).executeTakeFirst())?.rank_key;
  }

  /** Gives neighbouring rows their places. The first may share its place with rows above it. */
  async #numbered(found: readonly FoundRow[]): Promise<HallRow[]> {
    if (found.length === 0) return [];
    const twins = await this.#withTwin(found);
    const rows = found.map(({ id, player, name, data, present }): HallRow => {
      const marks = present ? twins.has(name) && { tag: tagOf(player) } : { isRemoved: true };
      return { id, player, name, ...marks, ...JSON.parse(data) };
    });
    const above = await this.#countAbove(found[0].rank_key);
    const result = resultText(rows[0]);
    const equalAbove = this.#bests()
      .select('game')
      .where('rank_key', '>=', result)
      .where('rank_key', '<', found[0].rank_key);
    // Counting is the costly part, and most rows share their place with none.
    const better = (await equalAbove.limit(1).executeTakeFirst()) ? await this.#countAbove(result) : above;
    return placesOf(rows).map((place, at) => ({
      ...rows[at],
      place: (place === 1 ? better : above) + place,
      position: above + at + 1,
    }));
  }

  /** The names of these rows that more than one player in the ranking has. */
  async #withTwin(found: readonly FoundRow[]): Promise<Set<string>> {
    const inContest = this.#bests()
      .innerJoin('games', 'games.id', 'bests.game')
      .innerJoin('players', 'players.id', 'bests.player')
      .select('games.name')
      .groupBy('games.name')
      .having(({ fn }) => fn.countAll(), '>', 1);
    // This goes by the index of names, so it costs the same in a ranking of any size.
    const inTable = this.#db
      .selectFrom('players')
      .select('name')
      .where(
        'id',
        'in',
        found.map(({ player }) => player),
      )
      .where(sql<boolean>`exists (select 1 from players as twin where twin.name = players.name and twin.id <> players.id
        and exists (select 1 from bests where bests.player = twin.id and bests.ranking = ${this.#key}))`);
    const rows = await (this.#key.startsWith(ofContest('')) ? inContest.execute() : inTable.execute());
    return new Set(rows.map(({ name }) => name ?? ''));
  }

  async #countAbove(key: string): Promise<number> {
    const { first_key } = await this.#spanOf(key);
    const { count } = await this.#bests()
      .select(({ fn }) => fn.countAll().as('count'))
      .where('rank_key', '>=', first_key)
      .where('rank_key', '<', key)
      .executeTakeFirstOrThrow();
    return (await this.#sizeOfSpans(first_key)) + Number(count);
  }

  async #sizeOfSpans(before: string | null): Promise<number> {
    const all = this.#spans().select(({ fn }) => fn.sum('size').as('size'));
    return Number((await (before === null ? all : all.where('first_key', '<', before)).executeTakeFirstOrThrow()).size);
  }

  async #spanOf(key: string): Promise<{ first_key: string; size: number }> {
    const spans = this.#spans().select(['first_key', 'size']).where('first_key', '<=', key);
    return (await spans.orderBy('first_key', 'desc').limit(1).executeTakeFirst()) ?? { first_key: '', size: 0 };
  }

  async #resizeSpanOf(key: string, by: number): Promise<void> {
    const { first_key, size: before } = await this.#spanOf(key);
    const size = before + by;
    if (size <= LARGEST_SPAN) return this.#writeSpan(first_key, size);
    const half = LARGEST_SPAN / 2;
    const inSpan = this.#bests().select('rank_key').where('rank_key', '>=', first_key).orderBy('rank_key');
    const middle = await inSpan.limit(1).offset(half).executeTakeFirstOrThrow();
    await this.#writeSpan(first_key, half);
    await this.#writeSpan(middle.rank_key, size - half);
  }

  async #writeSpan(first_key: string, size: number): Promise<void> {
    await this.#db
      .insertInto('spans')
      .values({ ranking: this.#key, first_key, size })
      .onConflict((known) => known.columns(['ranking', 'first_key']).doUpdateSet({ size }))
      .execute();
  }

  #spans() {
    return this.#db.selectFrom('spans').where('ranking', '=', this.#key);
  }

  #bests() {
    return this.#db.selectFrom('bests').where('bests.ranking', '=', this.#key);
  }

  #rows() {
    return this.#bests()
      .innerJoin('games', 'games.id', 'bests.game')
      .leftJoin('players', 'players.id', 'bests.player')
      .select(['games.id', 'games.data', 'bests.player', 'bests.rank_key', 'players.id as present'])
      .select(sql<string>`coalesce(games.name, players.name)`.as('name'));
  }
}
