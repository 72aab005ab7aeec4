import { isMainThread } from 'node:worker_threads';
import { measureLoad, measureRooms } from './network/load.ts';
import { measureFairness, measureRoughMatches, simulateShare } from './network/simulated.ts';
import { runParts } from './parts.ts';

if (isMainThread) {
  const page = await import('./network/page.ts');
  const { closeBrowser } = await import('./browser.ts');
  await runParts({
    load: measureLoad,
    rooms: measureRooms,
    keys: page.measureKeys,
    crowd: page.measureCrowd,
    fairness: measureFairness,
    rough: measureRoughMatches,
  }).finally(closeBrowser);
} else await simulateShare();
