import { expect, onTestFinished, test } from 'vitest';
import { runClassrooms } from '../support/classroom-model.ts';
import { startHost } from '../support/host.ts';

test('no sequence of games, tabs, players and cuts loses a game, lists a player unasked or changes a closed contest', async () => {
  const host = await startHost();
  onTestFinished(() => host.stop());
  expect(await runClassrooms(host.url, { seed: 1, numRuns: 15 })).toBeGreaterThan(150);
});
