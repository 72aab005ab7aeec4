import { copyFileSync, cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { askHall } from '../../src/net/hall-calls.ts';
import { dataPath } from '../../src/node/data-folder.ts';
import * as games from '../../src/node/games.ts';
import { hostsFormat } from '../../src/node/hosts.ts';
import { withPlayers } from '../../src/node/players.ts';
import { loadSettings, saveSettings } from '../../src/node/settings.ts';
import { createRecord } from '../../src/records/entry.ts';
import { tagOf } from '../../src/records/name.ts';
import { hashSecret, secretOfName } from '../../src/records/secret.ts';
import { DEFAULT_KEYS } from '../../src/records/settings.ts';
import { parseExportedStores } from '../../src/records/stores.ts';
import { makeReplay } from '../../src/replay/format.ts';
import { syncPlayer } from '../../src/terminal/sync-player.ts';
import { fangkuai, scratchFolder } from '../support/command.ts';
import { Device } from '../support/device.ts';
import { startHost } from '../support/host.ts';
import { shortGame } from '../support/recorded.ts';

const report = expect.unreachable;
const players = (work) => withPlayers(report, work);
const sample = (name) => JSON.parse(readFileSync(`test/samples/${name}`, 'utf8'));
const scores = (args, home = dataPath()) => fangkuai(['scores', ...args], { env: { FANGKUAI_HOME: home } });
const play = (seed, { id, name }) => games.addGame(createRecord(shortGame(seed), { player: id, name }, seed), report);
const entries = async () => (await games.loadTopTens(report)).flatMap((topTen) => topTen.entries);

function fileOf(text) {
  const path = join(scratchFolder(), 'file.json');
  writeFileSync(path, text);
  return path;
}

beforeEach(() => void vi.stubEnv('FANGKUAI_HOME', scratchFolder()));

test('each name in an older folder becomes the player that hosts know, even if renamed before its games are read', async () => {
  cpSync('test/samples/home-v3', dataPath(), { recursive: true });
  copyFileSync('test/samples/identity-v1.json', dataPath('identity.json'));
  const names = [...new Set(sample('export-v1.json').games.map(({ name }) => name))];
  await saveSettings({ name: names[0] }, report);
  await players((here) => here.rename(here.current().id, 'Renamed'));
  const owners = new Set((await entries()).map(({ player, name }) => `${player} ${name}`));
  const { all } = await players((here) => here.list);
  const device = hashSecret(sample('identity-v1.json').secret);
  expect(all.map(({ secret }) => secret).sort()).toEqual(names.map((name) => secretOfName(device, name)).sort());
  expect(all.map(({ id, name }) => `${id} ${name}`)).toEqual(expect.arrayContaining([...owners]));
  expect(owners).toContain(`${all[0].id} Renamed`);
  expect(statSync(dataPath('players.json')).mode & 0o777).toBe(0o600);
});

test('a folder with players opens whole', async () => {
  cpSync('test/samples/home-v4', dataPath(), { recursive: true });
  expect((await entries()).map(({ name }) => name)).toEqual(['Li Wei', 'Li Wei']);
  expect(await players((here) => here.owners.filter(({ tag }) => tag))).toHaveLength(2);
  const hosts = sample('home-v4/hosts.json');
  expect(hostsFormat.make(hostsFormat.parse(hosts))).toEqual(hosts);
});

test('keys follow the player, and a name that is written into the settings says who plays', async () => {
  const keys = { ...DEFAULT_KEYS, drop: ['KeyW'] };
  await saveSettings({ name: 'Mei', keys }, report);
  const mei = await players((here) => here.current());
  await players((here) => here.switchTo(here.add('Tom').id));
  expect(await loadSettings(report)).toMatchObject({ name: 'Tom', keys: DEFAULT_KEYS });
  await players((here) => here.switchTo(mei.id));
  expect(await loadSettings(report)).toMatchObject({ name: 'Mei', keys });
  await saveSettings({ name: 'Ann' }, report);
  await players((here) => here.followSettings());
  expect(await players((here) => [here.current().name, here.find(mei.id).name])).toEqual(['Ann', 'Mei']);
});

test('`--name` means the same player each time, never one who gave the name up, and asks which of two', async () => {
  await players((here) => {
    const lin = here.named('Lin');
    expect([here.named(' lin ').id, here.current().name]).toEqual([lin.id, '']);
    here.rename(lin.id, 'Wei');
    expect(here.named('Lin').id).not.toBe(lin.id);
    const other = here.add('Wei');
    expect(() => here.named('Wei')).toThrow(`Wei #${tagOf(other.id)}`);
    expect(here.named(`Wei#${tagOf(other.id)}`).id).toBe(other.id);
  });
});

test('two players of one name stay two in tables, in CSV and through an export, which has one secret', async () => {
  await saveSettings({ name: 'Li Wei' }, report);
  const both = await players((here) => [here.current(), here.add('Li Wei')]);
  for (const [at, player] of both.entries()) await play(at + 1, player);
  const [file, other] = [join(scratchFolder(), 'out.json'), scratchFolder()];
  scores(['export', file]);
  const text = readFileSync(file, 'utf8');
  expect([...both.map(({ secret }) => text.includes(secret)), statSync(file).mode & 0o777]).toEqual([
    true,
    false,
    0o600,
  ]);
  expect(parseExportedStores(JSON.parse(text), report).players.current).toBe(both[0].id);
  expect(scores(['import', file], other).stdout).toBe('Added 2 games.\n');
  for (const args of [[], ['--csv']]) {
    const { stdout } = scores(args, other);
    for (const { id } of both) expect(stdout).toContain(`Li Wei #${tagOf(id)}`);
  }
  expect(scores(['export'], other).stdout).toBe(text);
});

test('an import adds its players beside the one who plays here', async () => {
  const mine = await players((here) => here.current());
  const arriving = sample('players-v1.json');
  scores(['import', fileOf(JSON.stringify({ format: 'fangkuai-scores', version: 1, players: arriving, games: [] }))]);
  const { current, all } = await players((here) => here.list);
  expect([current, all.slice(1).map(({ id }) => id)]).toEqual([mine.id, arriving.all.map(({ id }) => id)]);
});

test('a page’s players open in the command, and come back from it as they were', async () => {
  const [page, fresh] = [await new Device().open(), await new Device().open()];
  page.players.rename('Li Wei');
  await page.play();
  page.players.add('Li Wei');
  await page.play({ mark: 2 });
  const { id, secret } = page.players.current.peek();
  scores(['import', fileOf(await (await page.export()).text())]);
  expect(await players((here) => here.current())).toMatchObject({ id, secret, name: 'Li Wei' });
  await fresh.import(new Blob([scores(['export']).stdout]));
  expect([fresh.players.current.peek().secret, await fresh.records.all()]).toEqual([secret, await page.records.all()]);
  for (const { device } of [page, fresh]) await device.dispose();
});

const hosts = [];
afterAll(() => Promise.all(hosts.map((host) => host.stop())));

test('a rename and a deleted game reach each host when it is next named, and a rename made there comes back', async () => {
  hosts.push(...(await Promise.all([startHost(), startHost()])));
  await saveSettings({ name: 'Mei' }, report);
  const mei = await players((here) => here.current());
  const sync = ({ url }) => players((here) => syncPlayer(url, here, mei.id, report));
  const namesOn = async ({ url }) =>
    (await askHall(url, 'tables', { rows: 10, after: null })).flatMap(({ rows }) => rows.map(({ name }) => name));
  const { entry } = await play(1, mei);
  for (const host of hosts) {
    await sync(host);
    await askHall(host.url, 'submit', { secret: mei.secret, name: 'Mei', replay: makeReplay(shortGame(1)) });
  }
  await players((here) => here.rename(mei.id, 'May'));
  for (const host of hosts) await sync(host);
  expect(await Promise.all(hosts.map(namesOn))).toEqual([['May'], ['May']]);

  const elsewhere = { secret: mei.secret, name: '梅', isListed: null, removedAt: 0, syncedAt: 0, deleted: [] };
  await askHall(hosts[0].url, 'sync', { ...elsewhere, changed: ['name'] });
  await sync(hosts[0]);
  expect([(await loadSettings(report)).name, (await entries())[0].name]).toEqual(['梅', '梅']);

  await games.deleteGame(entry.id, report);
  await sync(hosts[1]);
  expect(await Promise.all(hosts.map(namesOn))).toEqual([['梅'], []]);
});
