import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { stackHeight } from '../src/engine/board.ts';
import { createSetup, startGame } from '../src/modes/setup.ts';
import { DEFAULT_KEYS } from '../src/records/settings.ts';
import { BUILT_IN } from '../src/rules/built-in.ts';
import { playMove } from '../src/scenario/moves.ts';
import { firstLoadFiles } from '../test/support/first-load.ts';
import { actionsOf, greedyMove } from '../test/support/greedy.ts';
import { startServer } from '../test/support/serve.ts';
import { releaseFigures, reportBeside } from './beside-release.ts';
import { browser, closeBrowser, newPage, newPageWith, site } from './browser.ts';
import { scriptTimeByFrame } from './frames.ts';
import { runParts } from './parts.ts';
import { percentile, report } from './report.ts';

const SEED = 7;
const FULL_ROWS = 14;

async function startPlaying(page: Page, query = ''): Promise<void> {
  await page.goto(site + query);
  await page.waitForSelector('main');
  if (!query) await page.keyboard.press('Enter');
  await page.waitForSelector('[data-status=playing]');
}

function gzippedKb(files: Iterable<string>): number {
  const sizes = [...files].map((file) => gzipSync(readFileSync(`dist/web/${file}`)).length);
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}

/** Plays a piece with only the files that the HTML names for English, and then sees what else a first game asks for. */
async function measureLoad(): Promise<void> {
  const named = firstLoadFiles();
  const bare = await newPage();
  await bare.route(/\.(js|css)$/, (route) =>
    named.includes(route.request().url().slice(site.length)) ? route.continue() : route.abort(),
  );
  await startPlaying(bare);
  await bare.keyboard.press('Space');
  await bare.waitForFunction(() => document.querySelector('[data-figure=score]')?.textContent !== '0');
  await bare.close();
  report('HTML, script and style to start a game, gzipped', gzippedKb(named), 'kB', { atMost: 64 });

  const page = await newPage();
  const asked = new Set(named);
  page.on('request', (request) => /\.(js|css)$/.test(request.url()) && asked.add(request.url().slice(site.length)));
  await startPlaying(page);
  await page.keyboard.press('Space');
  await page.waitForTimeout(2000);
  await page.close();
  report('  with what then loads behind it (saving, sound)', gzippedKb(asked), 'kB');
}

/** DevTools' "Slow 4G" preset, in milliseconds and bytes a second. */
const SLOW_4G = { offline: false, latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 };

/** Runs in the page. A piece has moved once Left changes the field's floor, where only its ghost is. */
function timeFirstMove(): void {
  const floor = (): string | undefined => {
    const canvas = document.querySelector<HTMLCanvasElement>('[data-status=playing] [data-part=field] > canvas');
    return canvas
      ?.getContext('2d')
      .getImageData(0, canvas.height - 8, canvas.width, 1)
      .data.join();
  };
  const press = (code: string): void => {
    for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code, key: code }));
  };
  let first: string | undefined;
  requestAnimationFrame(function watch() {
    const now = floor();
    first ??= now;
    if (now !== first) return void Object.assign(window, { movedAt: performance.now() });
    press(now ? 'ArrowLeft' : 'Enter');
    requestAnimationFrame(watch);
  });
}

/** From the address to a piece that moves, for a player who presses each key at once. The median of five first visits. */
async function measureFirstMove(): Promise<void> {
  const server = await startServer();
  const times: number[] = [];
  for (let visit = 0; visit < 5; visit++) {
    const page = await newPage();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
    await page.addInitScript(timeFirstMove);
    await page.goto(server.url);
    times.push(await (await page.waitForFunction(() => Reflect.get(window, 'movedAt'))).jsonValue());
    await page.close();
  }
  await server.stop();
  report('First piece that moves, on "Slow 4G" with a cold cache', percentile(times, 50) / 1000, 's', { atMost: 1.5 });
}

/** Keys that pile a stack beside an open column, and then keep it high while clearing lines. */
function planFullBoard(pieces: number): { readonly piling: string[]; readonly playing: string[] } {
  const game = startGame(createSetup(BUILT_IN.modern, SEED, { gravity: false }));
  const plan = { piling: [] as string[], playing: [] as string[] };
  for (let played = 0; played < pieces; ) {
    const isLow = stackHeight(game.board) < FULL_ROWS;
    if (!isLow || played > 0) played++;
    const move = greedyMove(isLow ? { ...game, board: { ...game.board, width: 9 } } : game);
    for (const action of [...actionsOf(move), 'drop'] as const) {
      playMove(game, action);
      plan[played > 0 ? 'playing' : 'piling'].push(DEFAULT_KEYS[action][0]);
    }
  }
  return plan;
}

async function measureFrames(slowdown: number, atMost: number): Promise<void> {
  const skipped = new RegExp(`await measure(?!Frames\\(${slowdown},).*`, 'g');
  const release = releaseFigures('web', ['bench/web.bench.ts', skipped]);
  // Without gravity the planned keys make the same game at any speed.
  const page = await newPageWith({ gravity: false, effects: 'lively' });
  await startPlaying(page, `?rules=modern&seed=${SEED}`);
  const { piling, playing } = planFullBoard(80);
  for (const key of piling) await page.keyboard.press(key, { delay: 20 });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const { elapsed, running } = await scriptTimeByFrame(browser, page, async () => {
    for (const key of playing) await page.keyboard.press(key, { delay: 50 });
  });
  await page.waitForSelector('[data-status=playing]');
  await page.close();
  const cpu = slowdown > 1 ? `, CPU slowed ${slowdown} times` : '';
  report(`Script time a frame, 99th percentile${cpu}`, percentile(elapsed, 99), 'ms', { atMost });
  reportBeside(percentile(elapsed, 99), release('Script time'), 'ms');
  report("  the thread's own processor time", percentile(running, 99), 'ms', { atMost });
  reportBeside(percentile(running, 99), release('without waits'), 'ms');
  report(`  median of its ${elapsed.length} frames`, percentile(elapsed, 50), 'ms');
}

async function measurePause(): Promise<void> {
  const page = await newPage();
  await startPlaying(page);
  await page.keyboard.press('Escape');
  await page.waitForTimeout(1000);
  const { elapsed } = await scriptTimeByFrame(browser, page, () => page.waitForTimeout(2000));
  await page.close();
  report('Frames drawn in a pause of two seconds', elapsed.length, '', { atMost: 0 });
}

async function measureRestarts(): Promise<void> {
  const page = await newPage();
  await startPlaying(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  async function afterRestarts(count: number): Promise<Record<string, number>> {
    for (let restart = 0; restart < count; restart++) {
      for (const key of ['ArrowLeft', 'Space', 'Space', 'r']) await page.keyboard.press(key, { delay: 10 });
    }
    await page.waitForTimeout(1000);
    await devtools.send('HeapProfiler.collectGarbage');
    const { metrics } = await devtools.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }
  // The first restarts only warm the compiler, whose code is counted as heap.
  const before = await afterRestarts(200);
  const after = await afterRestarts(100);
  await page.close();
  const growth = (name: string): number => after[name] - before[name];
  report('Listeners gained over 100 restarts', growth('JSEventListeners'), '', { atMost: 0 });
  report('DOM nodes gained', growth('Nodes'), '', { atMost: 0 });
  report(`Heap gained, of ${Math.round(before.JSHeapUsedSize / 1000)} kB`, growth('JSHeapUsedSize') / 1000, 'kB');
}

await runParts({
  async load() {
    await measureLoad();
    await measureFirstMove();
  },
  async frames() {
    await measureFrames(1, 1.2);
    await measureFrames(4, 5);
  },
  pause: measurePause,
  restarts: measureRestarts,
}).finally(closeBrowser);
