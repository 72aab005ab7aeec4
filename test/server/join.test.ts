import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { parseHostAddress } from '../../src/cli/host-address.ts';
import { hashSecret, secretOfName } from '../../src/records/secret.ts';
import { COMMAND, fangkuai, scratchFolder } from '../support/command.ts';
import { joinRoom, startHost, topOut, until } from '../support/host.ts';
import { startProxy } from '../support/proxy.ts';

let host = null;
const endings = [];

function startJoin(args, home = scratchFolder()) {
  const env = { ...process.env, LC_ALL: 'C.UTF-8', FANGKUAI_HOME: home };
  const child = spawn(process.execPath, [COMMAND, 'join', ...args], { env });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (output[stream] += text));
  endings.push(() => child.kill());
  const line = (index) => JSON.parse(output.stdout.split('\n')[index]);
  const room = () => until(() => output.stdout.includes('\n')).then(() => line(0).room);
  return { child, output, line, room, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
}

const startBot = (args, home) =>
  startJoin([...args, '--json', ...(args.includes('--bot') ? [] : ['--bot', '1'])], home);

async function person(room, changes, url = host.url) {
  const client = await joinRoom(url, room, changes);
  endings.push(() => client.leave());
  return client;
}

async function expectRefusal(command, reason) {
  const { status, stderr } = await command.ended;
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^fangkuai: .*\n$/)]);
  expect(stderr).toMatch(reason);
}

beforeAll(async () => {
  host = await startHost();
});
afterEach(() => {
  for (const end of endings.splice(0)) end();
});
afterAll(() => host.stop());

test.each([
  [' 192.168.1.5:80 ', 'http://192.168.1.5/', null],
  ['192.168.1.5', 'http://192.168.1.5:7410/', null],
  ['192.168.1.5：8000/', 'http://192.168.1.5:8000/', null],
  ['[::1]', 'http://[::1]:7410/', null],
  ['HTTP://Host:7410/#/together', 'http://host:7410/', null],
  ['https://games.example/blocks', 'https://games.example/blocks/', null],
  ['https://games.example/blocks/index.html?lang=zh#/room/k7mpx/', 'https://games.example/blocks/', 'k7mpx'],
])('the address %s', (typed, host, code) => {
  expect(parseHostAddress(typed)).toEqual({ host, code, contest: null });
});

test('two computers from one data folder play a match, agree on it, and write a replay that verifies', async () => {
  const home = scratchFolder();
  const files = ['a.json', 'b.json'].map((file) => join(home, file));
  const maker = startBot(
    [`127.0.0.1:${host.port}`, '--bot', '5', '--name', '小林', '--first-to', '1', '--replay', files[0]],
    home,
  );
  const code = await maker.room();
  const guest = startBot([`${host.url}#/room/${code.toLowerCase()}`, '--replay', files[1]], home);
  const [first, second] = await Promise.all([maker.ended, guest.ended]);
  expect(first).toMatchObject({ status: 0, stderr: '' });
  expect(second).toEqual(first);
  const [pieces, attack] = [expect.any(Number), expect.any(Number)];
  expect(maker.line(1)).toEqual({
    winner: '小林',
    players: [
      { name: '小林', place: 1, pieces, attack },
      { name: 'Computer (Novice)', place: 2, pieces, attack },
    ],
  });
  expect(readFileSync(files[1], 'utf8')).toBe(readFileSync(files[0], 'utf8'));
  expect(fangkuai(['verify', files[0]]).status).toBe(0);
});

test('a protocol bot and a bot file take seats, under their own names', async () => {
  const maker = startBot([
    host.url,
    '--bot',
    `"${process.execPath}" "${COMMAND}" tbp --think 0`,
    '--trust',
    '--first-to',
    '1',
  ]);
  const file = join(scratchFolder(), 'tower.mjs');
  writeFileSync(file, 'export default (view) => view.placements.find(({ cells }) => cells.some(([x]) => x === 4));');
  const guest = startBot([host.url, await maker.room(), '--bot', file]);
  expect(await Promise.all([maker.ended, guest.ended])).toMatchObject([{ status: 0, stderr: '' }, { status: 0 }]);
  const [first, second] = maker.line(1).players;
  expect([first.name, second.name]).toEqual(['node fangkuai.cjs tbp --think 0', 'tower']);
  expect(Math.min(first.pieces, second.pieces)).toBeGreaterThan(0);
});

test('the maker waits for its seats, and when it leaves the rest play without it', async () => {
  const maker = startBot([host.url, '--start-at', '3', '--first-to', '1']);
  const heir = startBot([host.url, await maker.room(), '--name', 'Heir']);
  const watcher = await person(await heir.room(), { watch: true, name: 'Eye' });
  await until(() => watcher.members[1].isReady);
  expect(watcher.isPlaying).toBe(false);
  maker.child.kill();
  expect((await maker.ended).status).toBe(143);
  const lin = await person(watcher.code);
  lin.send('ready', true);
  await topOut(lin);
  expect((await heir.ended).status).toBe(0);
  expect(heir.line(1)).toMatchObject({ winner: 'Heir', players: [{ name: 'Heir' }, { name: 'Lin' }] });
});

test('a computer that comes during a match plays its next round, and reports it though it is stopped', async () => {
  const owner = await person({});
  const guest = await person(owner.code);
  owner.send('start', null);
  await until(() => owner.isPlaying);
  const late = startBot([host.url, owner.code]);
  await until(() => owner.members.length === 3);
  await topOut(guest);
  await until(() => owner.round.members.length === 3);
  owner.send('stop', null);
  expect((await late.ended).status).toBe(0);
  expect(late.line(1)).toMatchObject({ winner: null, players: { length: 3 } });
});

test('a computer comes back through a dropped link, and without --json it reports in sentences', async () => {
  const proxy = await startProxy(host.port);
  endings.push(proxy.stop);
  const owner = await person({ firstTo: 1 });
  const bot = startJoin([proxy.url, owner.code, '--bot', '2', '--name', 'A\x1b[2J']);
  owner.send('ready', true);
  await until(() => owner.isPlaying);
  proxy.cut();
  await until(() => owner.members[1].isAway);
  proxy.mend();
  await until(() => !owner.members[1].isAway);
  await topOut(owner);
  const { status, stdout, stderr } = await bot.ended;
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^Room \w{5} · http.*\nA�\[2J wins\n1\. A�\[2J · .*\n2\. Lin · /);
});

test('a host is reached under a sub-path, and one of another version is named as that', async () => {
  const inner = (url) => url.replace(/^\/blocks\//, '/');
  const front = createServer((asked, answer) => {
    if (!asked.url.startsWith('/blocks/')) return void answer.end('{"protocol": 0, "address": null}');
    const { method, headers } = asked;
    const passed = request({ host: '127.0.0.1', port: host.port, path: inner(asked.url), method, headers });
    asked.pipe(passed).on('response', (response) => response.pipe(answer.writeHead(response.statusCode)));
  }).on('upgrade', ({ url, headers }, socket) => {
    if (!url.startsWith('/blocks/')) return void socket.destroy();
    const back = connect(Number(host.port), '127.0.0.1').on('error', () => {});
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
    back.write([`GET ${inner(url)} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
    socket
      .on('error', () => {})
      .pipe(back)
      .pipe(socket);
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  endings.push(() => front.close());
  const address = `127.0.0.1:${front.address().port}`;
  expect(await startBot([`${address}/blocks`]).room()).toMatch(/^\w{5}$/);
  await expectRefusal(startBot([address]), /another version/);
});

test('bad input is one plain line', async () => {
  const full = await person({ seats: 2 });
  await person(full.code);
  const gone = await startProxy(host.port);
  gone.stop();
  const cases = [
    [[host.url, 'CCCCC'], /No room has that code/],
    [[host.url, 'nonsense', '--lang', 'zh'], /房间/],
    [[host.url, full.code], /full/],
    [[gone.url], /No host answers/],
    [['ftp://a b'], /is not an address/],
    [[host.url, '--bot', '6'], /--bot/],
    [[host.url, '--watch'], /cannot be used with/],
    [[host.url, '--replay', join(scratchFolder(), 'no', 'match.json')], /match\.json/],
  ];
  for (const [args, reason] of cases) await expectRefusal(startBot(args), reason);
  await expectRefusal(startJoin([host.url, '--json']), /only with "--bot"/);
  await expectRefusal(startJoin([host.url]), /terminal/);
});

test('a computer that is removed, or whose host stops, says so and writes no replay', async () => {
  const own = await startHost();
  endings.push(own.stop);
  const owner = await person({}, {}, own.url);
  const removed = startBot([own.url, owner.code]);
  await until(() => owner.members.length === 2);
  owner.send('remove', owner.members[1].id);
  await expectRefusal(removed, /removed you/);
  const file = join(scratchFolder(), 'match.json');
  const stopped = startBot([own.url, owner.code, '--replay', file]);
  owner.send('ready', true);
  await until(() => owner.isPlaying);
  own.child.kill('SIGINT');
  await expectRefusal(stopped, /host has stopped/);
  expect(existsSync(file)).toBe(false);
});

test('the secret is made once, a stored one is kept, and a folder that cannot be written still plays', async () => {
  const home = scratchFolder();
  const bots = [1, 2, 3].map(() => startBot([host.url], home));
  await Promise.all(bots.map((bot) => bot.room()));
  expect([readdirSync(home), bots.map(({ output }) => output.stderr).join('')]).toEqual([['identity.json'], '']);

  const [sample, stored] = ['test/samples/identity-v1.json', join(home, 'identity.json')];
  copyFileSync(sample, stored);
  const owner = await person({});
  const barred = await person(owner.code, {
    secret: secretOfName(hashSecret(JSON.parse(readFileSync(sample, 'utf8')).secret), 'Rob'),
  });
  owner.send('remove', barred.you);
  await until(() => barred.status === 'out');
  await expectRefusal(startBot([host.url, owner.code, '--name', 'Rob'], home), /removed you/);

  writeFileSync(join(home, 'file'), '');
  const homeless = startBot([host.url], join(home, 'file', 'below'));
  expect(await homeless.room()).toMatch(/^\w{5}$/);
  expect(homeless.output.stderr).toMatch(/^fangkuai: .*\n$/);
});
