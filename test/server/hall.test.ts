import { once, setMaxListeners } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { createSetup } from '../../src/modes/setup.ts';
import { followContest } from '../../src/net/contest.ts';
import { askHall } from '../../src/net/hall-calls.ts';
import { hashSecret, randomSecret, secretOfName } from '../../src/records/secret.ts';
import { makeReplay, parseReplay, replayText } from '../../src/replay/format.ts';
import { playThrough, soloReplay } from '../../src/replay/replay.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { quickOrder } from '../../src/server/matchmaking.ts';
import { fangkuai, scratchFolder } from '../support/command.ts';
import { enterPlayers } from '../support/contest.ts';
import { joinRoom, startHost, topOut, until } from '../support/host.ts';
import { instantGame, shortGame, sprintSetup, tidyGame } from '../support/recorded.ts';

const hosts = [];
afterEach(() => Promise.all(hosts.splice(0).map((host) => host.stop())));

async function start(home = scratchFolder()) {
  hosts.push(await startHost([], { FANGKUAI_HOME: home }));
  return hosts.at(-1);
}

function fileOf(replay) {
  const path = join(scratchFolder(), 'game.json');
  writeFileSync(path, replayText(replay));
  return path;
}

const [fast, slow] = [40, 200].map((pace) => tidyGame(sprintSetup(pace), { pace }));
const tablesOf = ({ url }) => JSON.parse(fangkuai(['scores', '--from', url, '--json']).stdout).tables;
const namesOn = (host) => tablesOf(host).flatMap(({ entries }) => entries.map(({ name }) => name));
const submit = ({ url }, replay, name) => fangkuai(['scores', 'submit', url, fileOf(replay), '--name', name]);
const send = ({ url }, seed) =>
  askHall(url, 'submit', { secret: randomSecret(), name: `p${seed}`, replay: makeReplay(shortGame(seed)) });

test('the command sends replays, and lists them as it lists its own', async () => {
  const host = await start();
  expect(submit(host, slow, '=1+1')).toMatchObject({ status: 0, stdout: expect.stringContaining('place 1 of 1') });
  expect(submit(host, fast, '小明').stdout).toContain('place 1 of 2');
  expect(submit(host, fast, 'Thief')).toMatchObject({ status: 1, stderr: expect.stringContaining('another player') });
  const forged = submit(host, { ...slow, result: { ...slow.result, time: 9000 } }, 'Liar');
  expect(forged).toMatchObject({ status: 1, stderr: expect.stringContaining('not the one stated') });

  const [{ entries, ...table }] = tablesOf(host);
  const env = { FANGKUAI_HOME: scratchFolder() };
  fangkuai(['scores', 'import', fileOf(fast)], { env });
  const [{ entries: own, ...ownTable }] = JSON.parse(fangkuai(['scores', '--json'], { env }).stdout).tables;
  expect([table, Object.keys(entries[0])]).toEqual([ownTable, expect.arrayContaining(Object.keys(own[0]))]);
  expect(entries).toMatchObject([
    { rank: 1, name: '小明', time: fast.result.time },
    { rank: 2, name: '=1+1' },
  ]);
  expect(fangkuai(['verify', entries[1].replay]).status).toBe(0);
  expect(fangkuai(['scores', '--from', host.url]).stdout).toMatch(/1 +小明.*\n +2 +=1\+1/);
  expect(fangkuai(['scores', '--from', host.url, '--csv']).stdout).toMatch(
    /^\ufeff.*\r\n1,"小明".*\r\n2,"'=1\+1".*\r\n$/,
  );
  expect(fangkuai(['scores', '--all'], { env: { FANGKUAI_HOME: host.home } }).stdout).toContain('No games yet');
});

test('the command lists a contest by its link, and leaves out the replays that are withheld', async () => {
  const { url } = await start();
  const terms = {
    title: '三班\u001b',
    rules: BUILT_IN.modern,
    mode: 'marathon',
    seed: 7,
    closesAt: Date.now() + 600_000,
  };
  const maker = { secret: randomSecret(), name: 'Ms Li' };
  const { id } = await askHall(url, 'newContest', { ...maker, ...terms });
  const link = `${url}#/contest/${id}`;
  const list = (...more) => fangkuai(['scores', '--from', link, ...more]).stdout;
  expect(list()).toMatch(/^三班.\nNo results yet/);
  await enterPlayers(
    link,
    Array.from({ length: 12 }, (_, at) => `p${at}`),
  );
  expect(list().match(/^ *1 +p\d+/gm)).toHaveLength(12);
  expect(list('--csv').match(/^1,"p\d+"/gm)).toHaveLength(12);
  const replays = () => JSON.parse(list('--json')).tables[0].entries.map(({ replay }) => replay);
  expect(replays()).toEqual(Array(12).fill(null));
  // The host may have closed this process's idle connection while the commands above held it up.
  await until(() => askHall(url, 'closeContest', { ...maker, id }).catch(() => null));
  expect(fangkuai(['verify', replays()[0]]).status).toBe(0);
  for (const [wrong, why] of [
    ['0'.repeat(16), 'no such contest'],
    ['x'.repeat(80), 'has no host'],
  ])
    expect(fangkuai(['scores', '--from', `${url}#/contest/${wrong}`])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(why),
    });
});

test('whoever runs the host removes entries and players, and backs up, while it runs', async () => {
  const host = await start();
  const run = (args, home = host.home) => fangkuai(['host', ...args], { env: { FANGKUAI_HOME: home } });
  const sent = [await send(host, 1), await send(host, 2), await send(host, 3)];
  const [everyone, backup] = [namesOn(host), join(scratchFolder(), 'backup.db')];
  expect(run(['backup', backup]).status).toBe(0);
  expect(run(['remove-entry', sent[0].id.toUpperCase()]).stdout).toBe('Removed that game of p1.\n');
  expect(run(['remove-player', sent[1].best.player]).stdout).toContain('Removed p2');
  expect(namesOn(host)).toEqual(['p3']);

  const faults = [
    ['remove-entry', 'nothing'],
    ['restore', backup],
    ['restore', 'README.md'],
    ['backup', join(backup, 'x')],
    ['backup', 'x', '--database', 'mysql://x'],
  ];
  for (const args of faults)
    expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(/^fangkuai: .*\n$/) });
  const home = scratchFolder();
  expect(run(['restore', backup], home).status).toBe(0);
  expect(namesOn(await start(home))).toEqual(everyone);
});

test('what was acknowledged survives kill -9', async () => {
  const host = await start();
  const ids = [];
  const sending = Array.from({ length: 40 }, async (_, seed) => {
    ids.push((await send(host, seed)).id);
    if (ids.length === 12) host.child.kill('SIGKILL');
  });
  await Promise.all([Promise.allSettled(sending), once(host.child, 'close')]);
  const { url } = await start(host.home);
  const [{ table }] = await askHall(url, 'tables', { rows: 0 });
  const { rows, players } = await askHall(url, 'standings', { ranking: { table, period: 'all' }, rows: 100 });
  expect([rows.map(({ id }) => id), players]).toEqual([expect.arrayContaining(ids), rows.length]);
});

test('with no database, rooms play on and the sender is told; it is used once it is there', async () => {
  const home = scratchFolder();
  mkdirSync(join(home, 'host.db'));
  const host = await start(home);
  expect(submit(host, fast, 'Lin')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('still on this device'),
  });
  const player = await joinRoom(host.url, 'quick');
  expect(player.status).toBe('in');
  player.leave();
  rmSync(join(home, 'host.db'), { recursive: true });
  expect(submit(host, fast, 'Lin').status).toBe(0);
});

test('only an even battle between people who both asked for it is rated', async () => {
  const { url } = await start();
  const [lin, wei] = ['Lin', 'Lin'].map((name) => ({ secret: randomSecret(), name }));
  const owner = await joinRoom(url, { firstTo: 1 }, lin);
  const guest = await joinRoom(url, owner.code, wei);
  for (const [handicap, isReady] of [
    [{ send: 50, garbage: 0 }, true],
    [null, false],
    [null, true],
  ]) {
    const before = owner.round;
    owner.send('handicap', { member: guest.you, handicap });
    await until(() => Boolean(guest.me.handicap) === Boolean(handicap));
    guest.send('ready', isReady);
    await until(() => guest.me.isReady === isReady);
    owner.send('start', null);
    await topOut(guest);
    await until(() => owner.round !== before && owner.outcome && guest.outcome);
  }
  const pageOf = async (caller) => (await askHall(url, 'me', caller)).page;
  await until(() => pageOf(wei));
  expect(await pageOf(lin)).toMatchObject({ battles: 1, matches: [{ place: 1 }] });
  expect((await pageOf(wei)).rating).toBeLessThan(1000);
  for (const client of [owner, guest]) client.leave();
});

test('quick play takes a waiting room before a playing one, and then the nearest in rating', () => {
  const room = (rating, isPlaying = false, players = 2) => ({
    clients: players,
    metadata: { isQuick: true, rating, listing: { isPlaying, players } },
  });
  const rooms = [room(1300, true), room(800), room(1290, false, 8), room(1400), room(1250)];
  expect(quickOrder(rooms, 1300).map(({ metadata }) => metadata.rating)).toEqual([1250, 1400, 800, 1300]);
});

test('the sample of version 1 opens whole', async () => {
  const home = scratchFolder();
  copyFileSync('test/samples/host-v1.db', join(home, 'host.db'));
  const host = await start(home);
  const secret = secretOfName(hashSecret('a'.repeat(32)), '小林');
  expect(namesOn(host)).toEqual(['小林', 'Wei']);
  expect(fangkuai(['verify', tablesOf(host)[0].entries[0].replay]).status).toBe(0);
  expect((await askHall(host.url, 'me', { secret, name: '小林' })).page).toMatchObject({
    battles: 1,
    bests: [{ place: 1 }],
  });
  const [{ id, ...contest }] = await askHall(host.url, 'myContests', { secret });
  expect(contest).toMatchObject({ title: 'Club night', seed: 7, isYours: true });
  expect((await askHall(host.url, 'standings', { ranking: { contest: id }, rows: 10 })).rows).toMatchObject([
    { name: 'Wei' },
  ]);
});

test('a copy of a game that version 1 stored is refused', async () => {
  const home = scratchFolder();
  copyFileSync('test/samples/host-v1.db', join(home, 'host.db'));
  const host = await start(home);
  const { setup, logs } = parseReplay(JSON.parse(readFileSync(tablesOf(host)[0].entries[0].replay, 'utf8')));
  const entries = logs[0][0].entries.map((entry, at, all) => ({
    ...entry,
    time: entry.time - Number(at >= all.length - 1),
  }));
  const { game } = playThrough({ setup, logs: [[{ entries, time: logs[0][0].time }]] }).rounds[0].players[0];
  const copy = soloReplay(setup, entries, game);
  expect(copy.result.time).toBe(logs[0][0].time - 1);
  expect(submit(host, copy, 'Thief')).toMatchObject({ status: 1, stderr: expect.stringContaining('another player') });
});

test('a hundred followers behind one address are each pushed a change, with their own row', async () => {
  const { url } = await start();
  const terms = { title: '', rules: BUILT_IN.modern, mode: 'marathon', seed: 7, closesAt: Date.now() + 600_000 };
  const callers = Array.from({ length: 100 }, (_, at) => ({ secret: randomSecret(), name: `p${at}` }));
  const { id } = await askHall(url, 'newContest', { ...callers[0], ...terms });
  const following = new AbortController();
  setMaxListeners(0, following.signal);
  const [views, problems] = [[], []];
  const followers = callers.map((caller, at) => {
    const follower = { show: (view) => views.splice(at, 1, view), fail: (problem) => problems.push(problem) };
    views.push(null);
    return followContest(url, { ...caller, id, rows: 1 }, follower, following.signal);
  });
  await until(() => views.every(Boolean));
  for (const at of [1, 2]) {
    const replay = makeReplay(instantGame(createSetup(BUILT_IN.modern, 7, { seedChosen: true }), at));
    await askHall(url, 'submit', { ...callers[at], contest: id, replay });
  }
  await until(() => views.every(({ standings }) => standings.players === 2));
  following.abort();
  await Promise.all(followers);
  expect([problems, views[0].contest.isYours, views[2].contest.isYours]).toEqual([[], true, false]);
  expect(views[2].standings).toMatchObject({ rows: [{ name: 'p1' }], around: [{ name: 'p2', place: 1 }] });
});
