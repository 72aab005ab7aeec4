import { once } from 'node:events';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { listRooms } from '../../src/net/api.ts';
import { fangkuai } from '../support/command.ts';
import { healthOf, joinRoom, startHost, topOut, until } from '../support/host.ts';
import { freePort, startRedis } from '../support/services.ts';

let redis = null;
const hosts = [];

const codes = async (host) => (await listRooms(host.url)).map(({ code }) => code).sort();

async function startProcess({ url } = redis) {
  const port = String(await freePort());
  hosts.push(await startHost(['--port', port, '--redis', url, '--public-address', `127.0.0.1:${port}`]));
  return hosts.at(-1);
}

beforeAll(async () => {
  redis = await startRedis();
});
afterAll(async () => {
  await Promise.all(hosts.map((host) => host.stop()));
  await redis.stop();
});

test('two processes share their rooms, and killing one leaves the other’s playing', async () => {
  const [first, second] = [await startProcess(), await startProcess()];
  const [doomed, owner] = [await joinRoom(first.url, {}), await joinRoom(second.url, { firstTo: 1 })];
  for (const host of hosts) await until(async () => (await codes(host)).length === 2);
  // It asks the first process, which sends it on to the second.
  const guest = await joinRoom(first.url, owner.code);
  owner.send('start', null);
  await until(() => guest.isPlaying);

  first.child.kill('SIGKILL');
  await until(() => doomed.status === 'reconnecting');
  await topOut(guest);
  await until(() => owner.outcome && guest.outcome);
  expect(guest.outcome.winner).toBe(0);
  expect((await joinRoom(second.url, doomed.code)).problem.code).toBe('noRoom');
  await until(async () => (await codes(second)).join() === owner.code);
  for (const client of [doomed, owner, guest]) client.leave();
});

test('a Redis that is not there is named at once', async () => {
  const run = fangkuai([
    'host',
    '--port',
    '0',
    '--bind',
    '127.0.0.1',
    '--no-open',
    '--redis',
    `redis://127.0.0.1:${await freePort()}`,
  ]);
  expect([run.status, run.stderr]).toEqual([
    2,
    expect.stringMatching(/^fangkuai: --redis: Redis at 127.0.0.1:\d+ cannot be used/),
  ]);
});

test.each([
  ['restarts empty', (own) => own.stop(), (own) => own.start()],
  ['falls silent', (own) => own.child.kill('SIGSTOP'), (own) => own.child.kill('SIGCONT')],
])('each process goes on alone while Redis %s, and then all share their rooms again', async (_, leave, comeBack) => {
  const own = await startRedis();
  const [first, second] = [await startProcess(own), await startProcess(own)];
  try {
    const [leaver, owner] = [await joinRoom(first.url, {}), await joinRoom(first.url, {})];
    await leave(own);
    for (const host of [first, second]) await until(async () => (await healthOf(host)).status === 503);
    expect(await healthOf(first)).toMatchObject({ redis: false, database: true });
    leaver.leave();
    const alone = [];
    for (const room of [owner.code, {}, 'quick']) alone.push(await joinRoom(first.url, room));
    expect(alone.map(({ status }) => status)).toEqual(['in', 'in', 'in']);
    expect((await joinRoom(second.url, owner.code)).problem.code).toBe('busy');
    const listed = [owner.code, alone[1].code].sort().join();
    await until(async () => (await codes(first)).join() === listed && (await healthOf(first)).rooms === 3);

    await comeBack(own);
    for (const host of [first, second]) await until(async () => (await healthOf(host)).status === 200);
    await until(async () => (await codes(second)).join() === listed);
    const shared = [];
    for (const room of [owner.code, alone[1].code, 'quick']) shared.push(await joinRoom(second.url, room));
    expect(shared.map(({ code }) => code)).toEqual(alone.map(({ code }) => code));
    expect(first.output.stderr).toMatch(/^fangkuai: Redis at \S+ is away\nfangkuai: Redis at \S+ is back\n$/);
    for (const client of [owner, ...alone, ...shared]) client.leave();
  } finally {
    await Promise.all([first.stop(), second.stop()]);
    await own.stop();
  }
});

test.each([
  ['SIGINT', 'SIGKILL'],
  ['SIGTERM', 'SIGSTOP'],
])('%s stops a host whose Redis has had %s', async (signal, redisSignal) => {
  const own = await startRedis();
  const host = await startProcess(own);
  const player = await joinRoom(host.url, {});
  own.child.kill(redisSignal);
  host.child.kill(signal);
  const [status] = await once(host.child, 'exit');
  own.child.kill('SIGKILL');
  await until(() => player.status === 'out');
  expect([status, player.problem.code]).toEqual([0, 'stopped']);
});
