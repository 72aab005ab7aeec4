import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { createSetup } from '../../src/modes/setup.ts';
import { makeReplay } from '../../src/replay/format.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { launchOptions } from '../support/chromium.ts';
import { scratchFolder } from '../support/command.ts';
import { expect, test } from '../support/page.ts';
import { bodyRows, ghost, matchScore, showMore, stage, standing, table } from '../support/parts.ts';
import { exportOf, shortGame, tidyGame } from '../support/recorded.ts';
import { downloaded, importGames, inStore, pressAll, topOut } from '../support/records-page.ts';

const rows = (page) => bodyRows(table(page, 'Top tens'));
const score = (page) => stage(page).locator('[data-figure=score]');
const savedPieces = async (page) => (await inStore(page, 'saves', 'getAll')).map(({ replay }) => replay.result.pieces);
const isPaused = (page) => expect(page.getByRole('main')).toHaveAttribute('data-status', 'paused');

/** Starts a game, drops some pieces, and returns the score that they made. */
async function playSome(page, address, pieces) {
  await page.goto(address);
  await expect(page.getByRole('main')).toHaveAttribute('data-status', 'playing');
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toContainEqual({ name: 'fangkuai', version: 2 });
  await pressAll(page, 'ArrowLeft Space '.repeat(pieces).trim());
  await expect.poll(() => savedPieces(page)).toContain(pieces);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return score(page).textContent();
}

function openProfile(folder) {
  return chromium.launchPersistentContext(folder, { ...launchOptions(), locale: 'en-US', serviceWorkers: 'block' });
}

test('a reload brings the game back paused, and once finished it is kept and no longer saved', async ({ page }) => {
  const earned = await playSome(page, './?rules=modern', 3);
  await page.reload();
  await isPaused(page);
  await expect(score(page)).toHaveText(earned);
  await pressAll(page, 'Enter');
  await topOut(page);
  await expect(standing(page)).toContainText('Your first record here');
  expect([await savedPieces(page), await inStore(page, 'games', 'count')]).toEqual([[], 1]);
});

test('a killed browser brings the game back paused', async ({ site }) => {
  const profile = scratchFolder();
  const killed = await openProfile(profile);
  const earned = await playSome(await killed.newPage(), `${site}?rules=modern`, 4);
  const { processInfo } = await (await killed.browser().newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const closing = new Promise((resolve) => killed.once('close', resolve));
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await closing;

  const context = await openProfile(profile);
  const page = await context.newPage();
  await page.goto(site);
  await isPaused(page);
  await expect(score(page)).toHaveText(earned);
  await context.close();
});

test('each tab has a save of its own, which outlasts the tab', async ({ context }) => {
  const tabs = [await context.newPage(), await context.newPage()];
  const earned = [await playSome(tabs[0], './?rules=modern', 2), await playSome(tabs[1], './?rules=modern', 5)];
  for (const index of [0, 1]) {
    await tabs[index].close();
    const page = await context.newPage();
    await page.goto('./');
    await isPaused(page);
    await expect(score(page)).toHaveText(earned[index]);
  }
});

test('a long save comes back from home, and its score is kept if it is given up', async ({ page }) => {
  const long = tidyGame(createSetup(BUILT_IN.modern, 1), { until: 40_000 });
  const { logs, ...rest } = makeReplay(long);
  const [[inputs]] = logs;
  const head = { ...rest, logs: [[/\d*$/.exec(inputs)[0]]] };
  await page.goto('./#/hall');
  await expect(page.getByText('No games yet')).toBeVisible();
  await inStore(page, 'saves', 'put', { date: 1, wasLeft: true, replay: head }, 'long');
  for (const [number, text] of inputs.match(/(\d*\D){1,200}/g).entries()) {
    await inStore(page, 'saveInputs', 'put', text, ['long', number]);
  }
  await page.goto('./');
  await page.getByRole('link', { name: /^Continue/ }).evaluate((link) => [link.click(), link.click()]);
  await isPaused(page);
  await expect(page.getByText('another tab')).toHaveCount(0);
  await pressAll(page, 'Enter');
  await expect(page.getByRole('main')).toHaveAttribute('data-status', 'playing');
  await pressAll(page, 'Space');
  await expect.poll(() => savedPieces(page)).toEqual([long.result.pieces + 1]);
  await page.reload();
  await isPaused(page);
  const earned = await score(page).textContent();
  await pressAll(page, 'r');
  await page.goto('./#/hall');
  await expect(rows(page)).toContainText([earned]);
});

test('two tabs finishing at once keep both games', async ({ page, context }) => {
  const tabs = [await context.newPage(), await context.newPage()];
  await page.goto('./#/hall/history');
  for (const [seed, tab] of tabs.entries()) await tab.goto(`./?rules=modern&seed=${seed}`);
  await Promise.all(tabs.map(topOut));
  await expect(bodyRows(table(page, 'History'))).toHaveCount(2);
});

test('with storage full, the game plays on, says so, and can still be downloaded', async ({ page, context, site }) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(site).origin, quotaSize: 1 });
  await page.goto('./?rules=modern');
  await expect(page.getByRole('alert')).toContainText('Games are not being saved');
  await topOut(page);
  await expect(page.getByRole('dialog')).toContainText('Not saved');
  await showMore(page);
  await page.getByRole('link', { name: 'Watch' }).click();
  expect(JSON.parse(await downloaded(page, 'Download the replay')).result.ending).toMatch(/-out$/);
});

test('with storage full, a paused game still outlasts the next one', async ({ page, context, site }) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(site).origin, quotaSize: 1 });
  await page.goto('./?rules=modern');
  await expect(page.getByRole('alert')).toContainText('Games are not being saved');
  await pressAll(page, 'Space Escape q Enter Space Escape q');
  await expect(page.getByRole('button', { name: 'Unfinished games (2)' })).toBeVisible();
});

test('with storage denied, the game plays on and says so', async ({ page }) => {
  // These are the errors that Chromium gives when it blocks a site's data.
  await page.addInitScript(() => {
    const deny = (name) => () => {
      throw new DOMException('Access is denied for this document.', name);
    };
    for (const store of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, store, { get: deny('SecurityError') });
    for (const call of ['open', 'databases']) IDBFactory.prototype[call] = deny('UnknownError');
  });
  await page.goto('./?rules=modern');
  await topOut(page);
  await expect(page.getByRole('dialog')).toContainText('Not saved');
  await showMore(page);
  await page.getByRole('link', { name: 'Hall of fame' }).click();
  await expect(page.locator('main').getByRole('alert')).toContainText('storage is full or denied');
});

test('damaged records are set aside and reported, and the rest are intact', async ({ page }) => {
  await importGames(page, exportOf([1, 2, 3, 4].map((seed) => shortGame(seed))));
  const [first, second] = await inStore(page, 'games', 'getAll');
  await inStore(page, 'games', 'put', { ...first, result: 'torn' }, first.id);
  await inStore(page, 'games', 'put', 'in no index', second.id);
  await page.reload();
  await expect(page.getByRole('alert').first()).toContainText('A damaged record was set aside');
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByText('2 damaged records have been set aside.')).toBeVisible();
  const aside = await downloaded(page, 'Download');
  for (const kept of ['torn', 'in no index', 'fangkuai-replay']) expect(aside).toContain(kept);
});

test('a save that cannot be read is kept and reported', async ({ page }) => {
  await playSome(page, './?rules=modern', 2);
  const [id] = await inStore(page, 'saves', 'getAllKeys');
  await pressAll(page, 'Escape');
  await inStore(page, 'saveInputs', 'put', 'torn', [id, 1]);
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('A damaged record was set aside');
  await playSome(page, './?rules=modern', 3);
  expect(JSON.stringify(await inStore(page, 'setAside', 'getAll'))).toContain('torn');
});

test('a database from a newer version is refused by name, and left untouched', async ({ page }) => {
  await importGames(page, exportOf([shortGame(1)]));
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('fangkuai', 7).onsuccess = ({ target }) => resolve(target.result.close());
      }),
  );
  const before = await inStore(page, 'games', 'getAll');
  await page.goto('./?rules=modern');
  await expect(page.getByRole('alert')).toContainText('newer Fangkuai (fangkuai-database version 7');
  await topOut(page);
  await expect(page.getByRole('dialog')).toContainText('Not saved');
  expect(await inStore(page, 'games', 'getAll')).toEqual(before);
});

const sample = (name) => JSON.parse(readFileSync(`test/samples/${name}`, 'utf8'));

async function openWithDatabase(page, name) {
  await page.goto('./icon.svg');
  await page.evaluate(async ({ version, stores }) => {
    const opening = indexedDB.open('fangkuai', version);
    opening.onupgradeneeded = () => {
      for (const [name, { autoIncrement, indexes, rows }] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name, { autoIncrement });
        for (const index of indexes) store.createIndex(index, index);
        for (const [key, value] of rows) store.put(value, key);
      }
    };
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    opening.result.close();
  }, sample(name));
  await page.goto('./');
}

test('a database of version 1 opens whole: its game in play, its records and their replays', async ({ page }) => {
  await openWithDatabase(page, 'database-v1.json');
  await expect(page.getByRole('main')).toHaveAttribute('data-status', 'paused');
  await expect(stage(page).locator('[data-figure=score]')).toHaveText('70');
  await page.goto('./#/hall');
  expect(JSON.parse(await downloaded(page, 'Export')).games).toMatchObject(sample('export-v1.json').games);
});

test('a database with a race and a match in play opens both where they stood', async ({ page }) => {
  await openWithDatabase(page, 'database-v1-match-race.json');
  await expect(stage(page).locator('[data-figure=time]')).toContainText('0:02');
  await expect(ghost(page)).toContainText('小林');
  await page.goto('./#/');
  await page.getByRole('button', { name: 'Unfinished games (2)' }).click();
  await page.getByRole('listitem').filter({ hasText: 'Versus' }).getByRole('button', { name: 'Continue' }).click();
  await expect(matchScore(page)).toHaveText('0 : 1');
});
