import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { createSetup } from '../../src/modes/setup.ts';
import { gameId } from '../../src/records/entry.ts';
import { replayText } from '../../src/replay/format.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { launchFirefox, pressAll, read } from '../support/firefox.ts';
import { expect, test } from '../support/page.ts';
import { mashedGame, sprintSetup, tidyGame } from '../support/recorded.ts';
import { inStore } from '../support/records-page.ts';
import { replayHashes } from '../support/replay-hashes.ts';

/** The hashes of these replays, worked out by the browser that shows `page`. */
async function hashesIn(page, texts) {
  const entry = fileURLToPath(new URL('../support/replay-hashes.ts', import.meta.url));
  const lib = { entry, name: 'bundle', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  await page.addScriptTag({ content: output[0].code });
  return page.evaluate((all) => all.map(bundle.replayHashes), texts);
}

let firefox = null;
test.beforeAll(async () => {
  firefox = await launchFirefox();
});
test.afterAll(() => firefox?.close());

test('Firefox plays, saves and reloads a game, and replays hash as in Node and Chromium', async ({
  page: chromium,
  site,
}) => {
  const page = await firefox.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const status = () => read(page, 'main', 'data-status');
  const shown = () => read(page, '[data-figure=score]');
  await page.goto(`${site}?rules=modern&seed=4`);
  expect(await page.evaluate(() => navigator.userAgent)).toContain('Firefox');
  await expect.poll(status).toBe('playing');
  await pressAll(page, 'ArrowLeft ArrowLeft Space c ArrowUp ArrowRight Space');
  await expect.poll(async () => (await inStore(page, 'saves', 'getAll'))[0]?.replay.result.pieces).toBe(2);
  await pressAll(page, 'Escape');
  await expect.poll(status).toBe('paused');
  const before = await shown();
  expect(Number(before)).toBeGreaterThan(0);

  await page.reload();
  await expect.poll(status).toBe('paused');
  await expect.poll(shown).toEqual(before);
  await pressAll(page, 'Escape');
  await expect.poll(() => pressAll(page, 'Space').then(status), { intervals: [50] }).toBe('over');
  await expect.poll(() => inStore(page, 'games', 'count')).toBe(1);
  const [entry] = await inStore(page, 'games', 'getAll');
  const played = await inStore(page, 'replays', 'get', entry.id);
  expect(entry.id).toBe(gameId(JSON.parse(played), entry.date));

  const recorded = [
    tidyGame(sprintSetup(1)),
    ...Object.values(BUILT_IN).map((rules) => mashedGame(createSetup(rules, 7))),
  ];
  const texts = [played, ...recorded.map(replayText)];
  const inNode = texts.map(replayHashes);
  expect(new Set(inNode.flatMap(({ boards }) => boards)).size).toBe(texts.length);
  expect(await hashesIn(page, texts)).toEqual(inNode);
  expect(await hashesIn(chromium, texts)).toEqual(inNode);
  expect(errors).toEqual([]);
});
