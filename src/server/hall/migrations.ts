import { type ColumnDefinitionBuilder, sql } from 'kysely';
import type { Migrations } from '../../node/migrate.ts';
import { hashSecret, secretOfName } from '../../records/secret.ts';
import type { HallSql, HallTables } from './schema.ts';
import { addPlacementsOfStoredGames } from './stored-placements.ts';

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
    // biome-ignore format: a table
    async ({ schema }) => {
      const [text, integer, real] = ['text', 'integer', 'double precision'] as const;
      await createTable(schema, 'entrants', { contest: text, player: text, tries: integer, removed: integer }, ['contest', 'player']);
      await createTable(schema, 'classes', { id: text, teacher: text, title: text, code: text }, ['id'], ['teacher'], ['code']);
      await createTable(schema, 'pupils', { player: text, class: text, position: integer, number: text, code: text },
        ['player'], ['class'], ['code']);
      await createTable(schema, 'tournaments', { id: text, maker: text, made: real, revision: integer, data: text }, ['id'], ['made']);
      await createTable(schema, 'tournament_matches', { id: text, date: real, players: text, data: text }, ['id']);
      await schema.alterTable('contests').addColumn('class', text).execute();
      await schema.createIndex('contests_by_class').on('contests').column('class').execute();
    },
  ],
};
