import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { FairQueue, TimeUsed } from '../../src/server/hall/fair-queue.ts';
import { Shares } from '../../src/server/hall/shares.ts';
import { LIMITS } from '../../src/server/limits.ts';

const sender = (player, address = 'school') => ({ player, address });
const never = () => new Promise(() => {});
const outcome = (running) =>
  Promise.race([running.catch(({ refusal }) => refusal), setImmediate().then(() => setImmediate('waits'))]);

test('those who have used time, and those at their address, go after others', async () => {
  const used = new TimeUsed();
  used.add(sender('greedy'), 5000);
  const queue = new FairQueue(used, 1);
  const order = [];
  const senders = [sender('first'), sender('greedy'), sender('classmate'), sender('stranger', 'home')];
  await Promise.all(senders.map((one) => queue.run(one, async () => order.push(one.player))));
  expect(order).toEqual(['first', 'stranger', 'classmate', 'greedy']);
});

test('a full queue turns away the one who filled it', async () => {
  const used = new TimeUsed();
  used.add(sender('greedy'), 5000);
  const queue = new FairQueue(used, 1);
  const flood = Array.from({ length: LIMITS.hall.waiting + 1 }, () => queue.run(sender('greedy'), never));
  expect(await Promise.all([queue.run(sender('Lin'), never), flood.at(-1)].map(outcome))).toEqual(['waits', 'busy']);
});

test('long replays under made-up names hold up no short replay and no other call', async () => {
  const shares = new Shares();
  for (let at = 0; at < 500; at++) shares.replay(sender(`p${at}`), 2000, never).catch(() => {});
  const done = async () => 'done';
  const calls = [
    shares.replay(sender('Lin'), 3, done),
    shares.replay(sender('Lin'), 100, done),
    shares.call(sender('Lin'), 'me', done),
  ];
  expect(await Promise.all(calls)).toEqual(['done', 'done', 'done']);
});

test('a player past their limits shuts out no classmate', async () => {
  const shares = new Shares();
  const kinds = [
    (one) => shares.call(one, 'newContest', async () => {}),
    (one) => shares.store(one, 1000),
    (one) => shares.store(one, 4e6),
  ];
  for (const [at, ask] of kinds.entries()) {
    const refusals = [];
    for (let count = 0; count < 1000; count++)
      await ask(sender(`greedy${at}`)).catch(({ refusal }) => refusals.push(refusal));
    expect(new Set(refusals)).toEqual(new Set(['tooFast']));
    for (let pupil = 0; pupil < (at < 2 ? 100 : 1); pupil++)
      await expect(ask(sender(`p${pupil}`))).resolves.toBeUndefined();
  }
});
