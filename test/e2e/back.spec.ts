import { formatTime } from '../../src/present/figures.ts';
import { withSettings } from '../support/field.ts';
import { expect, test } from '../support/page.ts';
import { column, home, replayCaption, seekBar, showMore, stage, table } from '../support/parts.ts';
import { exportOf, shortGame, sprintSetup, tidyGame } from '../support/recorded.ts';
import { importGames, pressAll } from '../support/records-page.ts';
import { SCREENS } from '../support/screens.ts';

const back = (page) => page.getByRole('link', { name: 'Back' }).click();
const sprint = tidyGame(sprintSetup(1));

test('Watch shows the exact result, and every way back leads to the same table', async ({ page }) => {
  await importGames(page, exportOf([sprint, shortGame(1)]));
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Modern · Sprint 40');
  const [name] = await column(table(page, 'Top tens'), 2).allTextContents();
  for (const leave of [back, () => page.goBack(), () => page.reload().then(() => back(page))]) {
    await expect(table(page, 'Top tens')).toContainText(formatTime(sprint.result.time));
    await page.getByRole('link', { name: /^Watch/ }).click();
    await expect(replayCaption(page)).toContainText(formatTime(sprint.result.time));
    await expect(replayCaption(page)).toContainText(new RegExp(`${name} · \\w+ \\d+, \\d{4}`));
    await leave(page);
    await expect(page.getByRole('combobox', { name: 'Game' })).toHaveValue('Modern · Sprint 40');
  }
});

test('Back finds the same place in a long history', async ({ page }) => {
  await importGames(page, exportOf(Array.from({ length: 60 }, (_, seed) => shortGame(seed))));
  await page.getByRole('radio', { name: 'History' }).check();
  await page.getByRole('button', { name: 'Show older' }).click();
  const watch = page.getByRole('link', { name: /^Watch/ }).nth(55);
  await watch.click();
  await expect(seekBar(page)).toBeVisible();
  await back(page);
  await expect(watch).toBeInViewport();
});

test('Back from "Try it from here" leads to the same review and side, and then to the result', async ({ page }) => {
  await withSettings(page, { firstTo: 1, opponent: 'person' });
  await SCREENS.match(page);
  while (!(await table(page, 'Match totals').isVisible())) await pressAll(page, 'ArrowUp');
  await showMore(page);
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByRole('radio', { name: 'Right' }).check();
  await page.getByRole('button', { name: 'Try it from here' }).first().click({ timeout: 60_000 });
  await expect(page).toHaveURL(/#\/practice/);
  await expect(stage(page)).toBeVisible();
  await back(page);
  await expect(page.getByRole('radio', { name: 'Right' })).toBeChecked();
  await pressAll(page, 'Escape');
  await expect(table(page, 'Match totals')).toBeVisible();
});

test('someone else’s replay address says to ask for the link, and Back climbs home from it', async ({ page }) => {
  await page.goto('./#/replay/0123456789ab');
  await expect(page.getByText('Ask its player for the link')).toBeVisible();
  await back(page);
  await expect(home(page)).toBeVisible();
});

test('Back from a review finds the replay where it was left', async ({ page }) => {
  await SCREENS.replay(page);
  const position = page.getByRole('slider', { name: 'Position' });
  await pressAll(page, 'End');
  const end = await position.inputValue();
  await page.getByRole('button', { name: 'Review' }).click();
  await expect(page.getByRole('heading', { name: 'Review', level: 1 })).toBeVisible();
  await back(page);
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await expect(position).toHaveValue(end);
});
