import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeReplay } from '../../src/replay/format.ts';
import { HallService } from '../../src/server/hall/service.ts';
import { scratchFolder } from '../support/command.ts';
import { testHallStore } from '../support/hall-store.ts';
import { shortGame, sprintSetup, tidyGame } from '../support/recorded.ts';

testHallStore(() => join(scratchFolder(), 'host.db'));

test('the sample of version 3 opens whole, with its placements and its open try', async () => {
  const place = join(scratchFolder(), 'host.db');
  copyFileSync('test/samples/host-v3.db', place);
  const service = new HallService(place);
  const ask = (call, request) =>
    service.answer(call, Buffer.from(JSON.stringify(request)), Date.UTC(2026, 11, 23, 13), '');
  const maker = { secret: 'a'.repeat(32), name: '小林' };
  const copy = { secret: 'b'.repeat(32), name: 'Wei', replay: makeReplay(tidyGame(sprintSetup(2), { pace: 79 })) };
  const [{ id: contest }] = (await ask('myContests', maker)).json;
  expect([
    await ask('tables', { rows: 1 }),
    await ask('submit', copy),
    await ask('submit', { ...maker, contest, replay: makeReplay(shortGame(754_693_116)) }),
  ]).toMatchObject([{ json: [{ rows: [{ name: '小林' }] }] }, { refusal: 'copiedGame' }, { json: { isNew: true } }]);
  await service.close();
});
