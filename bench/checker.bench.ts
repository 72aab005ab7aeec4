import { setTimeout as wait } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { askHall } from '../src/net/hall-calls.ts';
import { randomSecret } from '../src/records/secret.ts';
import { makeReplay } from '../src/replay/format.ts';
import { brought, selfClearing, withIdleKeys, withKeysAfter, withTurns } from '../test/support/hostile-replays.ts';
import { shortGame, sprintSetup, tidyGame } from '../test/support/recorded.ts';
import { startHost } from './network/servers.ts';
import { report } from './report.ts';

// One client floods a host, under a new identity each time, while another at the same address sends real sprints.

const FLOOD_MS = 4000;
const SPRINT_EVERY_MS = 200;

const FLOODS: readonly (readonly [label: string, replay: object, atOnce: number])[] = [
  ['self-clearing, false result', brought('self-clearing'), 100],
  ['self-clearing, true result', selfClearing(25), 100],
  ['2.4 million turns', withTurns(2_400_000), 4],
  ['4.9 MB of keys after the end', withKeysAfter(makeReplay(shortGame(1)), 'Ll'.repeat(2_450_000)), 4],
  ['1.2 million keys in play', withIdleKeys(1_200_000), 16],
];

const sprints = Array.from({ length: 20 }, (_, seed) => tidyGame(sprintSetup(seed)))
  .filter(({ result }) => result.ending === 'finished')
  .map(makeReplay);

for (const [label, replay, atOnce] of FLOODS) {
  const host = await startHost();
  await askHall(host.url, 'tables', { rows: 0 });
  const workerData = { url: `${host.url}api/hall/submit`, replay: JSON.stringify(replay), atOnce };
  const flooder = new Worker('./bench/network/flooder.js', { workerData });
  const end = performance.now() + FLOOD_MS;
  let slowest = 0;
  for (const sprint of sprints) {
    await wait(SPRINT_EVERY_MS);
    const start = performance.now();
    if (start > end) break;
    const { isNew } = await askHall(host.url, 'submit', { secret: randomSecret(), name: 'Lin', replay: sprint });
    if (!isNew) throw new Error('A sprint was not ranked.');
    slowest = Math.max(slowest, performance.now() - start);
  }
  await flooder.terminate();
  report(`Slowest sprint beside ${atOnce} × ${label}`, slowest, 'ms', { atMost: 1000 });
  report('  the host’s peak memory', (await host.usage()).peakMb, 'MB', { atMost: 400 });
  await host.stop();
}
