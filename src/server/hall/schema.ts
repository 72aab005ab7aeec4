import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';
import type { Migrations, Versioned } from '../../node/migrate.ts';
import { addPlacementsOfStoredGames } from './stored-placements.ts';

// Only SQL that SQLite and PostgreSQL share. Times are milliseconds since 1970, and `data` is JSON.

export interface HallTables extends Versioned {
  /** `mu` and `sigma` are openskill's. */
  players: { id: string; name: string; mu: number; sigma: number; battles: number };
  /** `device` is the hash of a secret, and `name_key` the name by which that device knows the player. */
  devices: { device: string; name_key: string; player: string };
  /** Codes that carry a player to another device, by their hashes. */
  codes: { code: string; player: string; expires: number };
  /** A game is in one `ranking`, and maybe in that of its `week` too. */
  games: { id: string; player: string; ranking: string; week: string | null; rank_key: string; data: string };
  replays: { id: string; data: string };
  /** Every game ever ranked, removed ones too. */
  known: { id: string };
  tables: { ranking: string; played: number; data: string };
  /** See `ranking.ts`. */
  bests: { ranking: string; rank_key: string; player: string; game: string };
  spans: { ranking: string; first_key: string; size: number };
  /** A row for each player of each rated battle. */
  battles: { id: string; player: string; date: number; place: number; rating_change: number };
  contests: { id: string; maker: string; closes: number; data: string };
  /** A game's first placements, by which a copy of it is known. See `records/placements.ts`. */
  placements: { id: string; seed: number; text: string };
  /** The seeds that were dealt for contests with fresh pieces, and have yet to come back as games. */
  tries: { contest: string; device: string; seed: number; started: number; expires: number };
}

export type HallSql = Kysely<HallTables>;
export type TableName = Exclude<keyof HallTables, keyof Versioned>;

export const PRIMARY_KEYS: { readonly [Name in TableName]: readonly (keyof HallTables[Name] & string)[] } = {
  players: ['id'],
  devices: ['device', 'name_key'],
  codes: ['code'],
  games: ['id'],
  replays: ['id'],
  known: ['id'],
  tables: ['ranking'],
  bests: ['ranking', 'rank_key'],
  spans: ['ranking', 'first_key'],
  battles: ['id', 'player'],
  contests: ['id'],
  placements: ['id'],
  tries: ['contest', 'device', 'seed'],
};

type Schema = HallSql['schema'];
type Columns = Readonly<Record<string, 'text' | 'integer' | 'double precision'>>;

/** `keys` are the primary key, and then each index. Only `week` may be null. */
async function createTable(schema: Schema, name: string, columns: Columns, ...keys: string[][]): Promise<void> {
  let table = schema.createTable(name).addPrimaryKeyConstraint(`${name}_key`, keys[0] as never[]);
  for (const [column, type] of Object.entries(columns)) {
    table = table.addColumn(column, type, (it: ColumnDefinitionBuilder) => (column === 'week' ? it : it.notNull()));
  }
  await table.execute();
  for (const key of keys.slice(1)) {
    await schema
      .createIndex(`${name}_by_${key.join('_')}`)
      .on(name)
      .columns(key)
      .execute();
  }
}

export const HALL_MIGRATIONS: Migrations = {
  format: 'fangkuai-host-database',
  steps: [
    // biome-ignore format: a table
    async ({ schema }) => {
      // PostgreSQL's client gives a bigint as text, so times are doubles, which hold them exactly.
      const [text, integer, real] = ['text', 'integer', 'double precision'] as const;
      await createTable(schema, 'players', { id: text, name: text, mu: real, sigma: real, battles: integer }, ['id']);
      await createTable(schema, 'devices', { device: text, name_key: text, player: text },
        ['device', 'name_key'], ['player']);
      await createTable(schema, 'codes', { code: text, player: text, expires: real }, ['code']);
      await createTable(schema, 'games', { id: text, player: text, ranking: text, week: text, rank_key: text, data: text },
        ['id'], ['player', 'ranking', 'rank_key'], ['player', 'week', 'rank_key']);
      await createTable(schema, 'replays', { id: text, data: text }, ['id']);
      await createTable(schema, 'known', { id: text }, ['id']);
      await createTable(schema, 'tables', { ranking: text, played: real, data: text }, ['ranking'], ['played']);
      await createTable(schema, 'bests', { ranking: text, rank_key: text, player: text, game: text },
        ['ranking', 'rank_key'], ['player', 'ranking']);
      await createTable(schema, 'spans', { ranking: text, first_key: text, size: integer }, ['ranking', 'first_key']);
      await createTable(schema, 'battles', { id: text, player: text, date: real, place: integer, rating_change: integer },
        ['id', 'player'], ['player', 'date']);
      await createTable(schema, 'contests', { id: text, maker: text, closes: real, data: text }, ['id'], ['maker']);
    },
    // Version 1 on PostgreSQL chose bests and counted spans in the order of the database's language.
    async (db) => {
      const first = (column: string) => sql`(select min(rank_key) from games
        where games.player = bests.player and games.${sql.id(column)} = bests.ranking)`;
      for (const column of ['ranking', 'week']) {
        await sql`update bests set rank_key = ${first(column)}, game = (select id from games
          where games.player = bests.player and games.${sql.id(column)} = bests.ranking order by rank_key limit 1)
          where rank_key > ${first(column)}`.execute(db);
      }
      // Keys are hexadecimal, so `~` is after them all.
      await sql`update spans set size = (select count(*) from bests
        where bests.ranking = spans.ranking and rank_key >= spans.first_key and rank_key < coalesce(
          (select min(first_key) from spans as later
            where later.ranking = spans.ranking and later.first_key > spans.first_key), '~'))`.execute(db);
    },
    // biome-ignore format: a table
    async (db) => {
      const [text, real] = ['text', 'double precision'] as const;
      await createTable(db.schema, 'placements', { id: text, seed: real, text }, ['id'], ['seed']);
      await createTable(db.schema, 'tries', { contest: text, device: text, seed: real, started: real, expires: real },
        ['contest', 'device', 'seed'], ['expires']);
      await addPlacementsOfStoredGames(db);
    },
  ],
};
