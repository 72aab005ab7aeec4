import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { createSetup } from '../../src/modes/setup.ts';
import { replayText } from '../../src/replay/format.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { launchOptions } from '../support/chromium.ts';
import { fangkuai, scratchFolder } from '../support/command.ts';
import { expectStatus, figure, withSettings } from '../support/field.ts';
import { expect, test } from '../support/page.ts';
import {
  bodyRows,
  countdown,
  home,
  matchScore,
  replayCaption,
  seekBar,
  showMore,
  stage,
  stamps,
  table,
} from '../support/parts.ts';
import { tidyGame } from '../support/recorded.ts';
import { downloaded, drop, inStore, pressAll, topOut } from '../support/records-page.ts';
import { loseMatch, SCREENS } from '../support/screens.ts';

const saves = (page) => inStore(page, 'saves', 'getAll');
const listed = (page) => page.getByRole('dialog').getByRole('listitem');
const openList = (page, count) => page.getByRole('button', { name: `Unfinished games (${count})` }).click();

/** Drops a piece once the countdown is over, and waits until that is saved. */
async function dropPiece(page) {
  await expectStatus(page, 'playing');
  await expect(countdown(page)).toHaveCount(0);
  const pieces = async () => (await saves(page)).reduce((sum, { replay }) => sum + replay.result.pieces, 0);
  await expect.poll(() => page.evaluate(() => sessionStorage.length)).toBeGreaterThan(0);
  const before = await pieces();
  await pressAll(page, 'Space');
  await expect.poll(pieces).toBeGreaterThan(before);
}

async function leaveGame(page, query) {
  await page.goto(`./?${query}`);
  await dropPiece(page);
  await pressAll(page, 'Escape q');
  await expect(home(page)).toBeVisible();
}

test('a link acts once and leaves the address, and hides no game when it is opened again', async ({
  context,
  site,
}) => {
  const first = await context.newPage();
  await leaveGame(first, 'rules=modern&utm_source=chat');
  await expect(first).toHaveURL(`${site}#/`);
  await first.getByRole('radio', { name: 'Sprint' }).check();
  await pressAll(first, 'Enter');
  await dropPiece(first);
  await first.close();
  for (const address of [`${site}#/play`, `${site}?rules=modern`]) {
    const page = await context.newPage();
    await page.goto(address);
    await expectStatus(page, 'paused');
    await expect(page.getByTestId('title')).toContainText('Sprint');
    await page.close();
  }
});

test('a link’s language lasts through a reload, until the player picks one', async ({ page, site }) => {
  await page.goto('./?lang=zh&rules=nes#/');
  await expect(page).toHaveURL(`${site}?lang=zh#/`);
  await page.reload();
  await page.getByRole('button', { name: 'English' }).click();
  await expect(page).toHaveURL(`${site}#/`);
  await page.reload();
  await expect(page.getByRole('link', { name: 'Hall of fame' })).toBeVisible();
});

test('starting a game, a match or a replay’s ending keeps the paused one, until it is given up', async ({ page }) => {
  await leaveGame(page, 'rules=modern&mode=ultra');
  await page.getByRole('radio', { name: 'Dig' }).check();
  await pressAll(page, 'Enter');
  await dropPiece(page);
  await SCREENS.match(page);
  await dropPiece(page);
  await pressAll(page, 'Escape q');
  await expect(page.getByRole('link', { name: 'Continue Versus' })).toBeVisible();
  await drop(page, replayText(tidyGame(createSetup(BUILT_IN.modern, 1), { until: 60_000 })));
  await page.getByRole('button', { name: 'Play on from here' }).click();
  await dropPiece(page);
  await pressAll(page, 'Escape q');
  await page.reload();
  await openList(page, 4);
  await expect(listed(page)).toContainText(['Marathon', 'Versus', 'Dig', 'Ultra']);
  await listed(page).nth(2).getByRole('button', { name: 'Give up' }).click();
  await page.getByRole('button', { name: 'Give up' }).click();
  await expect(listed(page)).toContainText(['Marathon', 'Versus', 'Ultra']);
  await listed(page).nth(2).getByRole('button', { name: 'Continue' }).click();
  await expectStatus(page, 'paused');
  await expect(page.getByTestId('title')).toContainText('Ultra');
  expect(await saves(page)).toHaveLength(3);
});

test('retries, and games that nobody played, do not pile up', async ({ page }) => {
  await page.goto('./?rules=modern');
  await dropPiece(page);
  await pressAll(page, 'r');
  await expect(figure(page, 'score')).toHaveText('0');
  await pressAll(page, 'Escape q Enter');
  await expectStatus(page, 'playing');
  await expect.poll(async () => (await saves(page)).map(({ replay }) => replay.result.pieces)).toEqual([0]);
});

test('only a tab that plays a game takes its save', async ({ context }) => {
  const [first, viewer, player] = [await context.newPage(), await context.newPage(), await context.newPage()];
  await first.goto('./?rules=modern');
  await dropPiece(first);
  await first.close();
  await SCREENS.replay(viewer);
  await viewer.reload();
  await expect(seekBar(viewer)).toBeVisible();
  await player.goto('./');
  await expectStatus(player, 'paused');
  await viewer.goto('./#/');
  await viewer.getByRole('link', { name: /^Continue/ }).click();
  await expect(viewer.getByText('open in another tab')).toBeVisible();
});

test('a reload on the way from a game to the settings still leads back to it', async ({ page }) => {
  await page.goto('./?rules=nes');
  await expectStatus(page, 'playing');
  await expect.poll(() => page.evaluate(() => sessionStorage.length)).toBe(1);
  await pressAll(page, 'Escape');
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.reload();
  await page.getByRole('link', { name: 'Back' }).click();
  await expectStatus(page, 'paused');
});

test('a retry after a reload takes the ghost setting of now', async ({ page }) => {
  const setGhost = (ghost) =>
    page.evaluate(
      (value) => localStorage.setItem('fangkuai-settings', value),
      JSON.stringify({ format: 'fangkuai-settings', version: 1, ghost }),
    );
  const ghosts = async () => (await saves(page)).map(({ replay }) => replay.setup.rules.ghost.kind);
  await page.goto('./');
  await setGhost('on');
  await page.goto('./?rules=nes');
  await expect.poll(() => page.evaluate(() => sessionStorage.length)).toBe(1);
  await expect.poll(ghosts).toEqual(['always']);
  await setGhost('off');
  await page.reload();
  await expectStatus(page, 'paused');
  await pressAll(page, 'r');
  await expect.poll(ghosts).toEqual([BUILT_IN.nes.ghost.kind]);
});

test('a match survives a reload, and ends in the history, which the command imports', async ({ page }) => {
  await withSettings(page, { firstTo: 2, opponent: 5, announce: true });
  await SCREENS.match(page);
  await expect(async () => {
    await pressAll(page, 'Space Space Space');
    await expect(page.getByRole('main').locator('p[aria-live]')).toHaveText('Round 1 · You lose · 0 : 1', {
      timeout: 50,
    });
  }).toPass({ intervals: [50] });
  await expect(page.getByText('Game over')).toHaveCount(0);
  await pressAll(page, 'Escape');
  await page.reload();
  await expectStatus(page, 'paused');
  await expect(matchScore(page)).toHaveText('0 : 1');
  await pressAll(page, 'Enter');
  await expect(stamps(page)).toHaveCount(0);
  await expect(stage(page).last().locator('[data-figure=attack]')).not.toHaveText('0', { timeout: 60_000 });
  await loseMatch(page);
  await showMore(page);
  await expect(page.getByRole('link', { name: 'Watch' })).toBeVisible();
  await page.goto('./#/hall/history');
  await expect(bodyRows(table(page, 'History'))).toContainText([/Versus0–2/]);
  expect(await saves(page)).toEqual([]);

  const env = { FANGKUAI_HOME: scratchFolder() };
  const file = join(scratchFolder(), 'scores.json');
  writeFileSync(file, await downloaded(page, 'Export'));
  expect(fangkuai(['scores', 'import', file], { env }).stdout).toContain('Added 1 game');
  expect(fangkuai(['scores', '--all'], { env }).stdout).toMatch(/Versus +0–2/);
  await page.getByRole('link', { name: /^Watch/ }).click();
  await expect(replayCaption(page)).toContainText('Player 0–2 Computer (Master)');
});

test('a game that loads in a background tab waits at 0:00', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(document, 'hidden', { get: () => !window.isShown }));
  await page.clock.install();
  await page.goto('./?rules=modern');
  await expectStatus(page, 'paused');
  await page.clock.fastForward('30:00');
  await expect.poll(() => page.evaluate(() => sessionStorage.length)).toBe(1);
  await expect.poll(() => saves(page)).toMatchObject([{ replay: { result: { time: 0, pieces: 0 } } }]);
  await page.evaluate(() => Object.assign(window, { isShown: true }));
  await pressAll(page, 'Enter');
  await topOut(page);
});

test('a browser that is quit and started again has the game, paused, and the others listed', async ({ site }) => {
  const profile = scratchFolder();
  const options = { ...launchOptions(), baseURL: site, locale: 'en-US', serviceWorkers: 'block' };
  const quit = await chromium.launchPersistentContext(profile, options);
  const before = await quit.newPage();
  await leaveGame(before, 'rules=modern&mode=ultra');
  await before.goto('./?rules=modern&mode=sprint');
  await dropPiece(before);
  await quit.close();

  const context = await chromium.launchPersistentContext(profile, options);
  const page = await context.newPage();
  await page.goto('./');
  await expectStatus(page, 'paused');
  await pressAll(page, 'q');
  await openList(page, 2);
  await expect(listed(page)).toContainText(['Sprint', 'Ultra']);
  await context.close();
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test('a match has the pause panel of a solo game', async ({ page }) => {
    await SCREENS.match(page);
    await page.getByRole('button', { name: 'Pause' }).tap();
    await expect(page.getByRole('dialog').getByText('Gestures')).toBeVisible();
  });
});
