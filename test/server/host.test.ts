import { once } from 'node:events';
import { request } from 'node:http';
import fc from 'fast-check';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { findHost, listRooms } from '../../src/net/api.ts';
import { CLIENT_SCHEMAS, PROTOCOL } from '../../src/net/messages.ts';
import { DEFAULT_OPTIONS } from '../../src/net/options.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { fangkuai } from '../support/command.ts';
import { entranceTo } from '../support/entrance.ts';
import { joinRoom, startHost, topOut, until } from '../support/host.ts';
import { startProxy } from '../support/proxy.ts';
import { startServer } from '../support/serve.ts';

let host = null;
const clients = [];

async function join(room, changes, url = host.url) {
  clients.push(await joinRoom(url, room, changes));
  return clients.at(-1);
}

/** Node's `fetch` will not send every header, so this does. */
async function post(body, headers = {}) {
  const sending = request(`${host.url}api/join`, { method: 'POST', headers }).end(
    typeof body === 'string' ? body : JSON.stringify(body),
  );
  sending.on('error', () => {});
  const [response] = await once(sending, 'response');
  return { status: response.statusCode, ...JSON.parse((await response.toArray()).join('')) };
}

const frameOf = (text) => Buffer.from([17, 0, ...Buffer.from(text)]);
const hugeArrays = Array(20).fill([0xdd, 0x01, 0xff, 0xff, 0xff]).flat();
const asking = (room, changes) => ({ ...entranceTo(room, changes), protocol: PROTOCOL });

async function openSocket(code, origin) {
  return openReserved(await post(asking(code)), origin);
}

async function openReserved({ room, sessionId }, origin) {
  const socket = new WebSocket(
    `${host.url.replace('http', 'ws')}${room.processId}/${room.roomId}?sessionId=${sessionId}`,
    { origin },
  );
  await once(socket, 'message');
  socket.send(Buffer.from([10]));
  return socket;
}

async function playingPair(url = host.url) {
  const owner = await join({ firstTo: 1 }, {}, url);
  const guest = await join(owner.code, {}, url);
  owner.send('start', null);
  await until(() => owner.isPlaying && guest.isPlaying);
  return [owner, guest];
}

beforeAll(async () => {
  host = await startHost([], { NODE_OPTIONS: '--max-old-space-size=128' });
});
afterEach(() => {
  for (const client of clients.splice(0)) client.leave();
});
afterAll(() => host.stop());

test('prints its own address first, serves the page, and is healthy', async () => {
  expect(host.output.stdout.split('\n')[0]).toBe(`http://127.0.0.1:${host.port}/`);
  expect((await fetch(`${host.url}health`)).status).toBe(200);
  expect(await (await fetch(host.url)).text()).toContain('<title>');
  expect(await findHost(host.url)).toEqual({ protocol: PROTOCOL, address: null });
});

test('prints a QR code where others can reach it, and refuses a port that is taken', async () => {
  const shared = await startHost(['--public-address', 'games.example.org:7410']);
  await shared.stop();
  expect(shared.output.stdout).toMatch(/games\.example\.org:7410\/#\/together\n█+\n/);
  const run = fangkuai(['host', '--port', host.port, '--bind', '127.0.0.1', '--no-open']);
  expect([run.status, run.stderr]).toEqual([2, expect.stringContaining('is in use')]);
});

test('bare fangkuai is no host, and says so', async () => {
  const bare = await startServer();
  await expect(findHost(bare.url)).rejects.toThrow('is not a host');
  await bare.stop();
  await expect(findHost(bare.url)).rejects.toThrow('No host answers');
});

test('lists rooms that are not private, takes a code in any case, and ends a room once it is empty', async () => {
  const [listed, hidden] = [
    await join({ rules: BUILT_IN.nes, mode: 'sprint' }, { name: '小林' }),
    await join({ isListed: false }),
  ];
  expect((await join(` ${hidden.code.toLowerCase()} `)).status).toBe('in');
  await until(async () => (await listRooms(host.url)).length > 0);
  expect(await listRooms(host.url)).toEqual([
    { code: listed.code, owner: '小林', rules: 'nes', mode: 'sprint', players: 1, seats: 100, isPlaying: false },
  ]);
  for (const client of clients) client.leave();
  await until(async () => (await (await fetch(`${host.url}health`)).json()).rooms === 0);
  expect((await join(listed.code)).problem.code).toBe('noRoom');
});

test('quick players who come together meet', async () => {
  const players = await Promise.all(Array.from({ length: 10 }, () => join('quick')));
  expect(new Set(players.map(({ code }) => code)).size).toBe(2);
});

test('a cut link comes back to its seat by itself, and a second tab takes the seat over', async () => {
  const proxy = await startProxy(host.port, 30);
  const owner = await join({ firstTo: 1 });
  const entrance = { secret: 'a'.repeat(32), pass: 'b'.repeat(32) };
  const far = await join(owner.code, entrance, proxy.url);
  owner.send('start', null);
  await until(() => far.isPlaying && far.delays.get(far.you) >= 60);
  proxy.cut();
  await until(() => far.status === 'reconnecting' && owner.members[1].isAway);
  proxy.mend();
  await until(() => far.status === 'in');
  const tab = await join(owner.code, entrance);
  await until(() => far.status === 'out' && tab.isPlaying);
  expect([far.problem.code, tab.round.seat]).toEqual(['replaced', 1]);
  await topOut(tab);
  await until(() => owner.outcome);
  expect(owner.outcome.winner).toBe(0);
  proxy.stop();
});

describe('refuses', () => {
  test.each([
    ['a page of another origin', asking({}), { origin: 'http://elsewhere.example' }, 403, 'badRequest'],
    ['another version', { protocol: PROTOCOL + 1 }, {}, 409, 'otherVersion'],
    ['what is not JSON', '{', {}, 400, 'badRequest'],
    ['a body that is too large', asking({}, { name: 'x'.repeat(20_000) }), {}, 413, 'tooLarge'],
    ['rules that cannot be played', asking({ rules: { ...BUILT_IN.nes, previews: 99 } }), {}, 400, 'badRequest'],
  ])('%s', async (_, body, headers, status, refusal) => {
    expect(await post(body, headers)).toEqual({ status, refusal });
  });

  test('a WebSocket from a page of another origin', async () => {
    await expect(openSocket((await join({})).code, 'http://elsewhere.example')).rejects.toThrow('401');
  });

  test('one who guesses codes, and not the sixty beside them', async () => {
    const { code } = await join({});
    const guesser = asking('CCCCC');
    const answers = [];
    for (let guess = 0; guess < 12; guess++) answers.push((await post(guesser)).refusal);
    expect([answers[0], answers.at(-1)]).toEqual(['noRoom', 'tooFast']);
    const classmates = await Promise.all(Array.from({ length: 60 }, () => join(code)));
    expect(classmates.filter(({ status }) => status === 'in')).toHaveLength(60);
  });

  test('a crowd that guesses, but not a right code or a member at the same address', async () => {
    const from = (address) => ({ 'x-forwarded-for': address });
    const member = { secret: 'c'.repeat(32) };
    const [own, far] = [
      await post(asking({ isListed: false }), from('192.0.2.1')),
      await join({ isListed: false }, member),
    ];
    await openReserved(own);
    const guessing = Array.from({ length: 160 }, () => post(asking('CCCCC'), from('192.0.2.1')));
    // The line of guesses is full once one is refused.
    await Promise.any(guessing.map(async (guess) => expect((await guess).refusal).toBe('tooFast')));
    const right = [asking(own.room.roomId), asking(far.code, member)].map((body) => post(body, from('192.0.2.1')));
    expect(await Promise.all(right)).toMatchObject([{ status: 200 }, { status: 200 }]);
    await Promise.all(guessing);
    expect(await post(asking(far.code), from('192.0.2.1'))).toMatchObject({ status: 200 });
  });

  test('a player who opens rooms without end, and nobody beside them', async () => {
    const [greedy, headers] = [asking({ isListed: false }), { 'x-forwarded-for': '192.0.2.2' }];
    const answers = [];
    for (let count = 0; count < 320; count++) answers.push((await post(greedy, headers)).status);
    expect([answers.lastIndexOf(200), (await post(asking({}), headers)).status]).toEqual([59, 200]);
  });

  test('computer seats past a fair share, says why, and has some left for others', async () => {
    const computersIn = ({ members }) => members.length - 1;
    const counts = [];
    const declined = new Set();
    for (const wanted of [100, 99, 99, 3]) {
      const owner = await join({});
      let refusals = 0;
      owner.listen({ declined: ({ code }) => declined.add(code) && refusals++ });
      for (let count = 0; count < wanted; count++) owner.send('addBot', 1);
      await until(() => computersIn(owner) + refusals === wanted);
      counts.push(computersIn(owner));
    }
    expect([counts, [...declined]]).toEqual([
      [99, 21, 3, 3],
      ['full', 'noComputers'],
    ]);
  });

  test('random and damaged frames, within its cap on memory', async () => {
    const messages = [
      ['log', [1, '120L85l', null]],
      ['options', DEFAULT_OPTIONS],
      ['team', { member: 0, team: 1 }],
    ];
    const damaged = fc
      .tuple(fc.constantFrom(...messages), fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 }))
      .map(([message, changes]) => {
        const frame = frameOf(JSON.stringify(message));
        for (const [at, byte] of changes) frame[at % frame.length] = byte;
        return frame;
      });
    const sizes = fc.array(fc.constantFrom(0xdd, 0xdf, 0xdb, 0xc6, 0xc9, 0xa3, 0x01, 0xff), { size: 'large' });
    const claiming = fc.tuple(fc.integer({ min: 9, max: 17 }), sizes).map((parts) => Buffer.from(parts.flat()));
    const any = fc.tuple(fc.constantFrom(...Object.keys(CLIENT_SCHEMAS)), fc.jsonValue());
    const frames = fc.oneof(
      damaged,
      claiming,
      any.map((message) => frameOf(JSON.stringify(message))),
    );
    const logged = host.output.stderr;
    for (const frame of fc.sample(frames, { seed: 1, numRuns: 250 })) {
      const socket = await openReserved(await post(asking({}), { 'x-forwarded-for': '192.0.2.3' }));
      socket.send(frame, () => socket.terminate());
    }
    expect([(await join({})).status, host.output.stderr]).toEqual(['in', logged]);
  });

  test('sockets that send what is no message of ours, and the round goes on', async () => {
    const faults = [
      ['bytes that mean nothing', () => [Buffer.from([13, 0xdb, 0xff, 0xff, 0xff, 0xff]), Buffer.alloc(0)]],
      ['a broken payload', () => [Buffer.from([13, 0xa3, ...Buffer.from('log'), 0xdd, 0x7f, 0xff, 0xff, 0xff])]],
      ['a message too large', () => [Buffer.alloc(20_000, 13)]],
      ['a flood', () => Array(5000).fill(frameOf('["pong",null]'))],
      [
        'arrays that claim millions of items',
        () => [Buffer.from([13, 0xa4, ...Buffer.from('pong'), ...hugeArrays, 0])],
      ],
      ['the same arrays as bytes', () => [frameOf(hugeArrays)]],
      ['a type that every object has', () => [frameOf('["constructor",null]')]],
      ['JSON that is nested deeply', () => [frameOf(`["options",${'['.repeat(7000)}${']'.repeat(7000)}]`)]],
    ];
    const [owner, guest] = await playingPair();
    const closing = faults.map(async ([, frames]) => {
      const socket = (await openSocket(owner.code)).on('error', () => {});
      for (const frame of frames()) socket.send(frame);
      await new Promise((resolve) => socket.on('close', resolve));
    });
    await Promise.all(closing);
    await topOut(guest);
    await until(() => owner.outcome);
    expect([owner.outcome.winner, host.child.exitCode]).toEqual([0, null]);
  });
});

test('SIGTERM lets a round end, and then tells the players', async () => {
  const stopping = await startHost();
  const [owner, guest] = await playingPair(stopping.url);
  const waiting = await join({}, {}, stopping.url);
  stopping.child.kill('SIGTERM');
  await until(() => owner.isClosing && waiting.status === 'out');
  expect((await join({}, {}, stopping.url)).problem.code).toBe('stopped');
  const exit = once(stopping.child, 'exit');
  await topOut(guest);
  await until(() => owner.status === 'out');
  expect([owner.outcome.winner, owner.problem.code, waiting.problem.code, (await exit)[0]]).toEqual([
    0,
    'stopped',
    'stopped',
    0,
  ]);
});
