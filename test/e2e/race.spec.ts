import { readFileSync } from 'node:fs';
import { createSetup } from '../../src/modes/setup.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { expectStatus, figure, withSettings } from '../support/field.ts';
import { expect, test } from '../support/page.ts';
import { ghost, home, previews, showMore, standing } from '../support/parts.ts';
import { exportOf, shortGame, sprintSetup, tidyGame } from '../support/recorded.ts';
import { importGames, inStore, pressAll, topOut } from '../support/records-page.ts';
import { HARD_CASES } from '../support/screens.ts';

const SAMPLE = readFileSync(new URL('../samples/race-link-v1.txt', import.meta.url), 'utf8').trim();
const button = (page, name) => page.getByRole('button', { name });

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a result is shared as a picture, and as a link that deals the same pieces', async ({ page }) => {
  await withSettings(page, { name: '<b>Lin', gravity: false });
  await page.goto('./?rules=modern&seed=4');
  await expectStatus(page, 'playing');
  const next = previews(page);
  await expect(next).toHaveAttribute('aria-label', /[IJLOSTZ].*[IJLOSTZ]/);
  const pieces = await next.getAttribute('aria-label');
  await topOut(page);
  await expect(standing(page)).toContainText('Unranked: gravity was off');
  await showMore(page);
  await button(page, 'Share').click();
  const [picture] = await Promise.all([page.waitForEvent('download'), button(page, 'Save picture').click()]);
  expect(readFileSync(await picture.path()).toString('latin1', 1, 4)).toBe('PNG');
  await button(page, 'Copy link').click();
  await expect(button(page, 'Copied')).toBeVisible();

  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page.getByRole('heading', { name: '<b>Lin dares you' })).toBeVisible();
  await button(page, 'Race').click();
  await expect(next).toHaveAttribute('aria-label', pieces);
  await topOut(page);
  await expect(standing(page)).toContainText('A dead heat');
});

test('a race keeps its ghost through a reload and a retry', async ({ page }) => {
  await page.goto(`./#/race/${SAMPLE}`);
  await button(page, 'Race').click();
  await expect(ghost(page)).toContainText('小林');
  await expect.poll(() => page.evaluate(() => sessionStorage.getItem('fangkuai-save'))).not.toBeNull();
  await expect.poll(() => inStore(page, 'saves', 'count')).toBe(1);
  await page.reload();
  await expectStatus(page, 'paused');
  await expect(ghost(page)).toContainText('小林');
  await pressAll(page, 'Enter');
  await expect(ghost(page).locator('b')).toContainText('−');
  await topOut(page);
  await expect(standing(page)).toContainText(/小林 stays ahead.*0 of 20 lines/);
  await expect(page.getByLabel('Your name')).toHaveCount(0);
  await button(page, 'Race again').click();
  await expectStatus(page, 'playing');
  await expect(ghost(page)).toContainText('小林');
});

test('home knows the best, the streak and the next lesson, and races that best', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-26T12:00Z');
  const daily = (day) => tidyGame(sprintSetup(20261200 + day, { mode: { kind: 'daily', date: `2026-12-${day}` } }));
  const best = tidyGame(createSetup(BUILT_IN.modern, 1), { until: 9000 });
  await importGames(page, exportOf([daily(24), daily(25), shortGame(2), best]));
  await page.goto('./#/');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toContainText(
    `Best ${best.result.score.toLocaleString('en')}`,
  );
  await expect(page.getByRole('link', { name: 'Today’s Daily' })).toContainText('2-day streak');
  await expect(page.getByRole('link', { name: /^Learn/ })).toContainText('Next: A first line');
  await page.getByRole('link', { name: 'Your page' }).click();
  await page.getByRole('link', { name: 'Race your best: Modern · Marathon' }).click();
  await expect(ghost(page)).toBeVisible();
  await page.goBack();
  await page.goBack();
  await expect(home(page)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ isMobile: true, hasTouch: true, viewport: { width: 360, height: 640 } });

  test('the ghost of a wide field is large enough to read', async ({ page }) => {
    await HARD_CASES['race with no hold'](page);
    await expect
      .poll(async () => (await ghost(page).locator('canvas').boundingBox()).width / 16)
      .toBeGreaterThanOrEqual(4);
  });

  test('the three ways in are in view, the first game waits for a move, and no key is counted', async ({ page }) => {
    await page.goto('./');
    const actions = page
      .getByRole('button', { name: 'Play', exact: true })
      .or(page.getByRole('link', { name: /^(Play together|Learn)/ }));
    await expect(actions).toHaveCount(3);
    for (const way of await actions.all()) await expect(way).toBeInViewport({ ratio: 1 });
    await button(page, 'Play').tap();
    await expect(page.getByText('The clock waits for you')).toBeVisible();
    await pressAll(page, 'ArrowLeft');
    await expect(page.getByText('The clock waits for you')).toHaveCount(0);
    await expect(figure(page, 'time')).not.toHaveText('0:00');
    await topOut(page);
    await expect(standing(page)).toBeVisible();
    expect(await page.locator('main').innerText()).not.toMatch(/key/i);
  });
});
