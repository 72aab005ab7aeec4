import { readFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { HALL_LIMITS } from '../../src/net/hall-calls.ts';
import { startSearchWorker } from '../../src/node/search-client.ts';
import { addressReader } from '../../src/server/address.ts';
import { mayAddComputer } from '../../src/server/computer-share.ts';
import { Hall } from '../../src/server/hall/hall.ts';
import { startSearchPool } from '../../src/server/search-pool.ts';

vi.mock('../../src/node/search-client.ts', () => ({ startSearchWorker: vi.fn() }));
vi.mock('node:os', async (original) => ({ ...(await original()), availableParallelism: () => 2 }));

test.each([
  ['stated', { 'content-length': '5000000' }],
  ['unstated', {}],
])('large uploads of %s length count against their address before they finish', async (_, headers) => {
  const submit = new Hall('unused.db', expect.unreachable).routes['POST /api/hall/submit'];
  const upload = (address, given = headers) => {
    const request = Object.assign(new PassThrough(), { headers: given });
    submit({ request, address }).catch(() => {});
    return setImmediate().then(() => (request.listenerCount('readable') > 0 ? 'reading' : 'waiting'));
  };
  const outcomes = [];
  for (const address of ['a', 'a', 'a', 'b']) outcomes.push(await upload(address));
  expect(outcomes).toEqual(['reading', 'reading', 'waiting', 'reading']);
  expect(await upload('a', { 'content-length': '500000' })).toBe('reading');
});

test('a search thread that has failed is stopped once its other searches end', async () => {
  const search = vi.fn().mockRejectedValueOnce(new Error('failed'));
  const worker = { search: search.mockImplementation(() => setImmediate('move')), stop: vi.fn() };
  startSearchWorker.mockReturnValue(worker);
  const pool = startSearchPool();
  const [failing, other] = [pool.search(), pool.search()];
  await expect(failing).rejects.toThrow('failed');
  expect(worker.stop).not.toHaveBeenCalled();
  expect(await other).toBe('move');
  expect(worker.stop).toHaveBeenCalledOnce();
});

test('a room with many computers takes turns with one that has few', async () => {
  const order = [];
  startSearchWorker.mockReturnValue({ search: (view) => setImmediate(order.push(view)), stop() {} });
  const pool = startSearchPool();
  const [crowded, small] = [pool.searchForRoom(), pool.searchForRoom()];
  await Promise.all([
    ...Array(99)
      .fill('crowded')
      .map((view) => crowded(view)),
    small('small'),
  ]);
  expect(order.indexOf('small')).toBe(1);
});

test('one address cannot take every computer seat, however many players it makes up', () => {
  const adders = [];
  while (mayAddComputer(adders, { player: `p${adders.length}`, address: 'a' }))
    adders.push({ player: `p${adders.length}`, address: 'a' });
  expect([adders.length, mayAddComputer(adders, { player: 'q', address: 'b' })]).toEqual([180, true]);
});

test.each([
  ['a client', '192.0.2.9', '198.51.100.1', '192.0.2.9'],
  ['a proxy on this machine', '::ffff:127.0.0.1', '203.0.113.5, 198.51.100.1', '198.51.100.1'],
  ['a trusted proxy', '::ffff:10.1.2.3', '203.0.113.5, 198.51.100.1:5512', '198.51.100.1'],
  ['two trusted proxies', '2001:db8::1', '203.0.113.5, [2001:db8::7]:80, 10.1.0.1', '2001:db8::7'],
  ['a proxy that names nobody', '10.1.2.3', 'unknown', '10.1.2.3'],
])('finds the address behind %s', (_, remoteAddress, forwarded, address) => {
  const request = { socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } };
  expect(addressReader(['10.1.0.0/16', ' 2001:db8::1'])(request)).toBe(address);
});

test.each(['proxy.example', '10.0.0.0/33', '', '10.0.0.0/'])('refuses to trust %j', (proxy) => {
  expect(() => addressReader([proxy])).toThrow('--trust-proxy: expected an IP address');
});

test('the manual’s nginx takes the largest replay', () => {
  const [, megabytes] = /client_max_body_size (\d+)m;/.exec(readFileSync('docs/hosting.md', 'utf8'));
  expect(Number(megabytes)).toBeGreaterThan(HALL_LIMITS.replayMegabytes);
});
