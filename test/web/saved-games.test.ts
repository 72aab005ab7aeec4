import { expect, test } from 'vitest';
import { Device } from '../support/device.ts';

test('a save has every key, however its log falls across pages', async () => {
  const tab = await new Device().open();
  const { session } = await tab.start({ gravity: false });
  session.resume(1000, 0);
  let at = 1000;
  // The log stays within a page, fills one exactly, passes it, and then gains several at once.
  for (const taps of [10, 39, 1, 160]) {
    for (let tap = 0; tap < 2 * taps; tap++) session.input('cw', tap % 2 === 0, ++at);
    tab.autosave.saveCurrent();
    await tab.device.settle();
    const [saved] = await tab.savedGames.list();
    expect(saved.replay.logs).toEqual(session.replay().logs);
  }
  expect(session.entries.length).toBe(422);
});
