import { isMainThread } from 'node:worker_threads';
import { measureLoad, measureRooms } from './network/load.ts';
import { measureFairness, measureRoughMatches, simulateShare } from './network/simulated.ts';
import { runParts } from './parts.ts';

// Loading these starts Chromium, which the other parts do without.
let page: typeof import('./network/page.ts') | undefined;
const inPage = (part: 'measureKeys' | 'measureCrowd') => async (): Promise<void> => {
  page = await import('./network/page.ts');
  await page[part]();
};

if (isMainThread) {
  await runParts({
    load: measureLoad,
    rooms: measureRooms,
    fairness: measureFairness,
    rough: measureRoughMatches,
    keys: inPage('measureKeys'),
    crowd: inPage('measureCrowd'),
  }).finally(() => page?.closeBrowser());
} else await simulateShare();
