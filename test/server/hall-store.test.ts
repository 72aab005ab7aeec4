import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hashSecret, randomSecret, secretOfName } from '../../src/records/secret.ts';
import { makeReplay } from '../../src/replay/format.ts';
import { HallService } from '../../src/server/hall/service.ts';
import { scratchFolder } from '../support/command.ts';
import { testHallStore } from '../support/hall-store.ts';
import { shortGame, sprintSetup, tidyGame } from '../support/recorded.ts';

testHallStore(() => join(scratchFolder(), 'host.db'));

test('the sample of version 3 opens whole, with its placements, and its players as their devices now know them', async () => {
  const place = join(scratchFolder(), 'host.db');
  copyFileSync('test/samples/host-v3.db', place);
  const service = new HallService(place);
  const ask = (call, request) =>
    service.answer(call, Buffer.from(JSON.stringify(request)), Date.UTC(2026, 11, 23, 13), '');
  const maker = { secret: secretOfName(hashSecret('a'.repeat(32)), '小林'), name: '小林' };
  const copy = { secret: 'b'.repeat(32), name: 'Wei', replay: makeReplay(tidyGame(sprintSetup(2), { pace: 79 })) };
  expect([await ask('tables', { rows: 1 }), await ask('submit', copy), await ask('myContests', maker)]).toMatchObject([
    { json: [{ rows: [{ name: '小林' }] }] },
    { refusal: 'copiedGame' },
    { json: [{ isYours: true }] },
  ]);
  await service.close();
});

test('a removed player’s name and replay are nowhere in the database’s files', async () => {
  const folder = scratchFolder();
  const service = new HallService(join(folder, 'host.db'));
  const ask = (call, request) => service.answer(call, Buffer.from(JSON.stringify(request)), Date.now(), 'school');
  const [caller, replay] = [{ secret: randomSecret(), name: 'Forget-me-not' }, makeReplay(shortGame(3))];
  const traces = () =>
    [caller.name, replay.logs[0][0].slice(0, 40)].filter((text) =>
      readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes(text)),
    );
  await ask('submit', { ...caller, replay });
  expect(traces()).toHaveLength(2);
  await ask('leave', caller);
  expect(traces()).toEqual([]);
  await service.close();
});

test('the sample of version 4 opens whole, with a consent, a deleted game and a match that waits', async () => {
  const place = join(scratchFolder(), 'host.db');
  copyFileSync('test/samples/host-v4.db', place);
  const service = new HallService(place);
  const request = {
    secret: 'c'.repeat(32),
    name: '',
    isListed: null,
    changed: [],
    removedAt: 0,
    syncedAt: 0,
    deleted: [],
  };
  const { json } = await service.answer('sync', Buffer.from(JSON.stringify(request)), Date.UTC(2026, 11, 23, 13), '');
  expect(json).toMatchObject({ player: { name: '梅', isListed: true }, deleted: ['3f9a0c41d27e'], match: { seat: 0 } });
  await service.close();
});

test('the sample of version 5 opens whole, with its class and its tournament', async () => {
  const place = join(scratchFolder(), 'host.db');
  copyFileSync('test/samples/host-v5.db', place);
  const service = new HallService(place);
  const ask = async (call, more) =>
    (await service.answer(call, Buffer.from(JSON.stringify({ secret: 'c'.repeat(32), ...more })), Date.now(), '')).json;
  const [[schoolClass], [tournament]] = [await ask('myClasses'), await ask('myTournaments')];
  expect((await ask('class', schoolClass)).pupils).toMatchObject([{ number: '007012', name: '王小明' }]);
  expect((await ask('tournament', tournament)).view).toMatchObject({ status: 'playing', entrants: { length: 2 } });
  await service.close();
});
