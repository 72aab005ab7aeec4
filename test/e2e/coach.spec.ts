import { createSetup } from '../../src/modes/setup.ts';
import { modern } from '../../src/rules/sets/modern.ts';
import { pressKeys } from '../support/field.ts';
import { expect, test } from '../support/page.ts';
import { coaching, keyList, keystrokes, section, seekBar, stage } from '../support/parts.ts';
import { plantedGame } from '../support/planted.ts';
import { exportOf } from '../support/recorded.ts';
import { importGames } from '../support/records-page.ts';
import { SCREENS } from '../support/screens.ts';

const LATE = Array.from({ length: 20 }, (_, index) => 10 + index);

test('a review can be cancelled, shows the planted blunders, and leads into practice', async ({ page }) => {
  // The worker cannot start until it is let go, so the review is sure to be under way.
  let letGo = null;
  const isLetGo = new Promise((resolve) => (letGo = resolve));
  await page.route(/computer-worker-/, (route) => isLetGo.then(() => route.continue()).catch(() => {}));
  await SCREENS.replay(page);
  const review = page.getByRole('button', { name: 'Review' });
  await review.click();
  await expect(page.locator('progress')).toBeAttached();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(seekBar(page)).toBeVisible();
  letGo();
  await expect(page.locator('path[data-grade=best]')).toHaveAttribute('d', /M/, { timeout: 60_000 });
  await expect.poll(() => page.workers().length).toBe(0);

  await review.click();
  const card = page.locator('section', { hasText: 'Piece 20 ' });
  await expect(card.locator('canvas')).toHaveCount(2, { timeout: 60_000 });
  await expect(section(page, 'How it went').getByRole('img').locator('canvas')).toBeVisible();
  await expect(card.getByRole('img', { name: /^[A-Z]$/ })).toHaveCount(6);
  await card.getByRole('button').click();
  await expect(page).toHaveURL(/#\/practice/);
  await expect(stage(page)).toBeVisible();
  const start = () => JSON.parse(localStorage.getItem('fangkuai-practice')).steps.at(-1);
  expect((await page.evaluate(start)).outline.cells).toHaveLength(4);
});

test('the drill makes the player redo a piece, and shows the better keys', async ({ page }) => {
  await page.goto('./#/drill');
  await expect(page.locator('[data-figure=pieces]')).toHaveText(/^0\//);
  await pressKeys(page, 'ArrowUp ArrowUp ArrowUp ArrowUp Space');
  await expect(coaching(page)).toContainText('Again, with these keys');
  await expect(keystrokes(page)).toBeVisible();
  await expect(page.locator('[data-figure=pieces]')).toHaveText(/^0\//);
});

test('the drill shows its keys, stays on P, and skips on N', async ({ page }) => {
  await page.goto('./#/drill');
  await expect(keyList(page)).toContainText('Hard drop');
  await page.keyboard.press('p');
  await page.keyboard.press('n');
  await expect(page.locator('[data-figure=pieces]')).toHaveText(/^1\//);
});

test('a player’s page charts the accuracy of their games, remembers it, and files mistakes as puzzles', async ({
  page,
}) => {
  const games = [1, 2].map((seed) =>
    plantedGame(createSetup(modern, seed), { pieces: 30, nodes: 500, blunders: LATE }),
  );
  await importGames(page, exportOf(games).replace(/"date":\d+/g, `"date":${Date.now()}`));
  await expect(page.getByRole('table').first()).toBeVisible();
  await page.goto('./#/player');
  await page.getByRole('button', { name: 'Review 2 games for the chart' }).click();
  const chart = page.getByRole('img', { name: /^Accuracy by week: [\d-]+ \d+%$/ });
  await expect(chart).toBeVisible({ timeout: 60_000 });
  await page.reload();
  await expect(chart).toBeVisible();

  const [[id]] = await page.evaluate(() => JSON.parse(localStorage['fangkuai-accuracy']).games);
  await page.goto(`./#/review/${id}`);
  await page.waitForFunction(() => localStorage['fangkuai-puzzles'], null, { timeout: 60_000 });
  await page.goto('./#/puzzles');
  await expect(coaching(page)).toContainText('From your game');
});
