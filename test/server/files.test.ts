import { copyFileSync, cpSync, linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { askHall } from '../../src/net/hall-calls.ts';
import { randomSecret } from '../../src/records/secret.ts';
import { makeReplay } from '../../src/replay/format.ts';
import { usingHall } from '../../src/server/hall/database.ts';
import { HallService } from '../../src/server/hall/service.ts';
import { fangkuai, scratchFolder } from '../support/command.ts';
import { joinRoom, startHost, until } from '../support/host.ts';
import { shortGame } from '../support/recorded.ts';
import { withoutLibsql } from '../support/without-libsql.ts';

const inHome = (home, ...args) => fangkuai(args, { env: { FANGKUAI_HOME: home } });
const refusal = (words) => ({ status: 2, stderr: expect.stringMatching(`^fangkuai: .*${words}.*\n$`) });

function homeWithBoth() {
  const home = scratchFolder();
  cpSync('test/samples/home-v3', home, { recursive: true });
  copyFileSync('test/samples/host-v1.db', join(home, 'host.db'));
  return home;
}

function copyOf(path) {
  const copy = join(scratchFolder(), 'file');
  copyFileSync(path, copy);
  return copy;
}

test('a backup replaces an earlier one, leaves its source as it was, and never gives way to an empty one', async () => {
  const [home, wrong, backup] = [homeWithBoth(), scratchFolder(), join(scratchFolder(), 'backup.db')];
  for (const _ of [1, 2]) expect(inHome(home, 'host', 'backup', backup).status).toBe(0);
  expect(readFileSync(join(home, 'host.db')).equals(readFileSync('test/samples/host-v1.db'))).toBe(true);
  const good = readFileSync(backup);
  for (const args of [
    ['backup', backup],
    ['remove-entry', 'a'],
    ['remove-player', 'a'],
  ])
    expect(inHome(wrong, 'host', ...args)).toMatchObject(refusal('no host keeps its records here'));
  for (const args of [[], ['export']]) expect(inHome(wrong, 'scores', ...args).status).toBe(0);
  expect(readdirSync(wrong)).toEqual([]);
  await usingHall(join(wrong, 'host.db'), async () => {});
  expect(inHome(wrong, 'host', 'backup', backup)).toMatchObject(refusal('the database has none'));
  expect(readFileSync(backup).equals(good)).toBe(true);
});

test('a backup refuses the live database by any name, and every file of another kind', async () => {
  const [home, links] = [homeWithBoth(), scratchFolder()];
  const host = await startHost([], { FANGKUAI_HOME: home });
  try {
    const { id } = await askHall(host.url, 'submit', {
      secret: randomSecret(),
      name: 'Lin',
      replay: makeReplay(shortGame(1)),
    });
    symlinkSync(home, join(links, 'folder'));
    symlinkSync(join(home, 'host.db'), join(links, 'soft'));
    linkSync(join(home, 'host.db'), join(links, 'hard'));
    for (const name of ['folder/host.db', 'folder/host.db-wal', 'folder/scores.db', 'soft', 'hard'])
      expect(inHome(home, 'host', 'backup', join(links, name))).toMatchObject(refusal('in use'));
    for (const path of ['test/samples/home-v2/scores.db', 'README.md']) {
      const copy = copyOf(path);
      expect(inHome(home, 'host', 'backup', copy)).toMatchObject(refusal('another kind'));
      expect(readFileSync(copy).equals(readFileSync(path))).toBe(true);
    }
    const other = scratchFolder();
    expect(inHome(other, 'host', 'restore', join(links, 'soft')).status).toBe(0);
    expect(inHome(other, 'host', 'remove-entry', id).status).toBe(0);
  } finally {
    await host.stop();
  }
});

test.each([
  ['scores export', 'export-v1.json', 'replay-v2.json'],
  ['scores replay 1ca705352995', 'replay-v1.json', 'export-v1.json'],
  ['bot --pieces 2 --replay', 'match-v2.json', 'host-v1.db'],
])('`%s` replaces only a file of its own kind', (line, same, other) => {
  const home = homeWithBoth();
  const run = (path) => inHome(home, ...line.split(' '), path);
  const kept = copyOf(`test/samples/${other}`);
  copyFileSync('test/samples/replay-v2.json', join(home, 'saved-game.json'));
  expect(run(copyOf(`test/samples/${same}`)).status).toBe(0);
  expect(run(kept)).toMatchObject(refusal('another kind'));
  for (const name of ['saved-game.json', 'identity.json'])
    expect(run(join(home, name))).toMatchObject(refusal('in use'));
  expect(readFileSync(kept).equals(readFileSync(`test/samples/${other}`))).toBe(true);
});

test('`join` and `arena` refuse to write a replay over another kind of file', () => {
  const folder = scratchFolder();
  const path = join(folder, '1-level-1.json');
  writeFileSync(path, 'notes');
  const lines = [
    ['join', '127.0.0.1:1', '--bot', '1', '--replay', path],
    ['arena', '1', '--games', '1', '--pieces', '2', '--replays', folder],
  ];
  for (const args of lines) expect(fangkuai(args)).toMatchObject(refusal('another kind'));
  expect(readFileSync(path, 'utf8')).toBe('notes');
});

test('a battle that waits for the database outlasts its process, and counts once', async () => {
  const place = join(scratchFolder(), 'host.db');
  cpSync('test/samples/battles-v1', `${place}-battles`, { recursive: true });
  for (const _ of [1, 2]) {
    const service = new HallService(place);
    await service.open();
    expect(await service.ratingOf({ device: 'a'.repeat(32), name: 'Lin' })).toBeGreaterThan(1000);
    expect(readdirSync(`${place}-battles`)).toEqual([]);
    await service.close();
    cpSync('test/samples/battles-v1', `${place}-battles`, { recursive: true });
  }
  const players = await usingHall(place, (db) => db.selectFrom('players').select('battles').execute());
  expect(players).toEqual([{ battles: 1 }, { battles: 1 }]);
});

test('without a binary of libsql, commands say so in a line, and rooms still run', async () => {
  const env = { ...withoutLibsql(), FANGKUAI_HOME: homeWithBoth() };
  for (const args of [['scores'], ['host', 'backup', join(scratchFolder(), 'backup.db')]])
    expect(fangkuai(args, { env })).toMatchObject(refusal('has no binary'));
  const host = await startHost([], env);
  try {
    await until(() => host.output.stderr);
    const player = await joinRoom(host.url, {});
    expect([host.output.stderr, player.status]).toEqual([refusal('has no binary').stderr, 'in']);
    player.leave();
  } finally {
    await host.stop();
  }
});
