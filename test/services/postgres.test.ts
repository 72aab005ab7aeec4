import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, expect, test } from 'vitest';
import { askHall } from '../../src/net/hall-calls.ts';
import { rankText } from '../../src/node/rank-text.ts';
import { hashSecret, randomSecret, secretOfName } from '../../src/records/secret.ts';
import { makeReplay } from '../../src/replay/format.ts';
import { backUp, restore } from '../../src/server/hall/backup.ts';
import { usingHall } from '../../src/server/hall/database.ts';
import { Ranking } from '../../src/server/hall/ranking.ts';
import { scratchFolder } from '../support/command.ts';
import { testHallStore } from '../support/hall-store.ts';
import { healthOf, joinRoom, startHost, topOut, until } from '../support/host.ts';
import { shortGame } from '../support/recorded.ts';
import { startPostgres } from '../support/services.ts';
import { withoutLibsql } from '../support/without-libsql.ts';

const postgres = await startPostgres();
afterAll(() => postgres.stop());

let databases = 0;

async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** In Danish, `aa` comes after `z`, which no key may notice. */
async function newDatabase() {
  const name = `hall_${++databases}`;
  await query(postgres.url, `create database ${name} template template0 locale_provider icu icu_locale 'da'`);
  return postgres.url.replace(/postgres$/, name);
}

async function releasedDatabase() {
  const url = await newDatabase();
  await query(url, readFileSync('test/samples/host-v1-postgres.sql', 'utf8'));
  return url;
}

testHallStore(newDatabase);

test('a database of version 1 opens whole', async () => {
  const url = await releasedDatabase();
  const tables = ['players', 'games', 'replays', 'known', 'bests', 'spans', 'battles', 'contests'];
  const contents = () => Promise.all(tables.map((name) => query(url, `select * from ${name}`)));
  const [before, devices] = [await contents(), await query(url, 'select * from devices')];
  await usingHall(url, async () => {});
  expect(await query(url, 'select * from secrets')).toEqual(
    devices.map(({ device, name_key, player }) => ({ device: hashSecret(secretOfName(device, name_key)), player })),
  );
  for (const [at, rows] of (await contents()).entries()) {
    expect(rows).toHaveLength(before[at].length);
    expect(rows).toEqual(expect.arrayContaining(before[at].map((row) => expect.objectContaining(row))));
  }
});

test('a backup neither makes tables nor upgrades them, and one of version 1 is restored', async () => {
  const [empty, released, file] = [await newDatabase(), await releasedDatabase(), join(scratchFolder(), 'backup.db')];
  await expect(backUp(empty, file)).rejects.toMatchObject({ code: 'noHall' });
  expect(await query(empty, "select 1 from pg_tables where schemaname = 'public'")).toEqual([]);
  for (const _ of [1, 2]) await backUp(released, file);
  expect(await query(released, 'select version from schema_version')).toEqual([{ version: 1 }]);
  await restore(file, empty);
  const replays = 'select id, data from replays order by id';
  expect(await query(empty, replays)).toEqual(await query(released, replays));
});

test('bests and places that version 1 worked out in Danish are put right', async () => {
  const url = await releasedDatabase();
  const key = (value) => rankText({ rankValues: [value], date: 0, id: '' });
  const game = (id, value) => `('${id}', '${id[0]}', 't', null, '${key(value)}', '{"rankValues":[${value}]}')`;
  const best = (id, value) => `('t', '${key(value)}', '${id[0]}', '${id}')`;
  await query(
    url,
    `insert into players values ('p', 'P', 25, 8, 0), ('q', 'Q', 25, 8, 0), ('r', 'R', 25, 8, 0);
    insert into games values ${[game('p1', 0xaa), game('p2', 0xff), game('q1', 0xb0), game('r1', 0xc0)]};
    insert into bests values ${[best('p2', 0xff), best('q1', 0xb0), best('r1', 0xc0)]};
    insert into spans values ('t', '', 1), ('t', '${key(0xb1)}', 2)`,
  );
  await usingHall(url, async (db) => {
    expect(await query(url, "select game from bests where ranking = 't' order by rank_key")).toEqual(
      ['p1', 'q1', 'r1'].map((game) => ({ game })),
    );
    expect(await new Ranking(db, 't').around('r', 0)).toMatchObject([{ position: 3 }]);
  });
});

test('tables of other schemas are not taken for ours, and a newer database is refused', async () => {
  const url = await newDatabase();
  await query(
    url,
    `create schema other; create table other.schema_version as select 99 as version;
    create table other.kysely_migration (name text); create table other.games (id text); create schema own`,
  );
  const count = (place) => usingHall(place, (db) => db.selectFrom('players').selectAll().execute());
  expect([await count(url), await count(`${url}?options=-csearch_path%3Down,other`)]).toEqual([[], []]);
  expect(await query(url, "select 1 from pg_tables where tablename = 'players'")).toHaveLength(2);
  await query(url, 'insert into schema_version values (99)');
  await expect(count(url)).rejects.toMatchObject({ code: 'newerVersion' });
});

test('hosts without SQLite share one hall, play on while it is away, and then rate those battles', async () => {
  const url = await newDatabase();
  const start = (env) =>
    startHost(['--database', url.replace('postgres@', 'postgres:hush@')], { ...withoutLibsql(), ...env });
  const hosts = await Promise.all([start(), start()]);
  const submit = (seed) =>
    askHall(hosts[seed % 2].url, 'submit', {
      secret: randomSecret(),
      name: 'Lin',
      replay: makeReplay(shortGame(seed)),
    });
  async function battle(host) {
    const winner = { secret: randomSecret(), name: 'Wei' };
    const players = [await joinRoom(host.url, 'quick'), await joinRoom(host.url, 'quick', winner)];
    for (const player of players) player.send('ready', true);
    await topOut(players[0]);
    await until(() => players[1].outcome);
    for (const player of players) player.leave();
    return winner;
  }
  try {
    await Promise.all([1, 2, 3, 4, 5, 6].map(submit));
    await postgres.stop();
    await expect(submit(8)).rejects.toMatchObject({ code: 'hallAway' });
    expect(await healthOf(hosts[0])).toMatchObject({ status: 503, database: false });
    const winners = await Promise.all(hosts.map(battle));
    await hosts[1].stop();

    await postgres.start();
    hosts[1] = await start({ FANGKUAI_HOME: hosts[1].home });
    expect(await submit(8)).toMatchObject({ isNew: true, players: 7 });
    for (const winner of winners) {
      const page = async () => (await askHall(hosts[0].url, 'me', winner)).page;
      await until(page);
      expect(await page()).toMatchObject({ battles: 1, matches: [{ place: 1 }] });
    }
    expect((await healthOf(hosts[0])).status).toBe(200);
    expect(hosts[0].output.stderr).toContain('127.0.0.1');
    expect(hosts[0].output.stderr).not.toContain('hush');
  } finally {
    await Promise.all(hosts.map((host) => host.stop()));
  }
});
