import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';
import type { Migrations, Versioned } from '../../node/migrate.ts';
import { hashSecret, secretOfName } from '../../records/secret.ts';
import { addPlacementsOfStoredGames } from './stored-placements.ts';

// Only SQL that SQLite and PostgreSQL share. Times are milliseconds since 1970, and `data` is JSON.

export interface HallTables extends Versioned {
  /** `mu` and `sigma` are openskill's. `listed` is 1, 0, or `null` if they have not said. A removed player's row is blank. */
  players: {
    id: string;
    name: string;
    mu: number;
    sigma: number;
    battles: number;
    listed: number | null;
    removed: number;
    /** When they last said no. */
    refused: number;
  };
  /** `device` is the hash of a secret. A player has one for each device that they have claimed a code on. */
  secrets: { device: string; player: string };
  /** Up to version 3, a player was a name on a device. A backup of such a database still has this table. */
  devices: { device: string; name_key: string; player: string };
  /** Games that a player has deleted, by the ids that their devices know them by. */
  deleted: { player: string; game: string; date: number };
  /** A room's match that a player did not see the end of. Its names are in `seats`, so that one can be erased. */
  matches: { id: string; date: number; data: string };
  seats: { id: string; seat: number; device: string; name: string; waiting: number };
  /** Codes that carry a player to another device, by their hashes. */
  codes: { code: string; player: string; expires: number };
  /** A game is in one `ranking`, and maybe in that of its `week` too. A contest's game has the `name` that it is shown under. */
  games: {
    id: string;
    player: string;
    ranking: string;
    week: string | null;
    rank_key: string;
    data: string;
    name: string | null;
  };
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
  secrets: ['device'],
  deleted: ['player', 'game'],
  matches: ['id'],
  seats: ['id', 'seat'],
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
    // biome-ignore format: a table
    async (db) => {
      const { schema } = db;
      const [text, integer, real] = ['text', 'integer', 'double precision'] as const;
      await createTable(schema, 'secrets', { device: text, player: text }, ['device'], ['player']);
      await createTable(schema, 'deleted', { player: text, game: text, date: real }, ['player', 'game']);
      await createTable(schema, 'matches', { id: text, date: real, data: text }, ['id'], ['date']);
      await createTable(schema, 'seats', { id: text, seat: integer, device: text, name: text, waiting: integer }, ['id', 'seat'], ['device']);
      await schema.alterTable('players').addColumn('listed', integer).execute();
      for (const time of ['removed', 'refused']) await schema.alterTable('players').addColumn(time, real, (it) => it.notNull().defaultTo(0)).execute();
      await schema.createIndex('players_by_name').on('players').column('name').execute();
      await schema.alterTable('games').addColumn('name', text).execute();
      // A game reached the hall only with its player's consent.
      await sql`update players set listed = 1 where id in (select player from games where ranking not like 'contest/%')`.execute(db);
      await sql`update games set name = (select name from players where id = games.player) where ranking like 'contest/%'`.execute(db);
      for (const { device, name_key, player } of (await sql<HallTables['devices']>`select * from devices`.execute(db)).rows) {
        await sql`insert into secrets values (${hashSecret(secretOfName(device, name_key))}, ${player}) on conflict do nothing`.execute(db);
      }
      await schema.dropTable('devices').execute();
    },
  ],
};
