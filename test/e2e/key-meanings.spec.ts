import { DEFAULT_KEYS } from '../../src/records/settings.ts';
import { replayText } from '../../src/replay/format.ts';
import { expectStatus, leftOf, openGame, pressKeys, withSettings } from '../support/field.ts';
import { expect, test } from '../support/page.ts';
import { fieldCanvas, home, keyList, stage, table } from '../support/parts.ts';
import { exportOf, shortGame, sprintSetup, tidyGame } from '../support/recorded.ts';
import { drop, importGames, topOut } from '../support/records-page.ts';
import { SCREENS } from '../support/screens.ts';

const GAME = 'rules=modern&seed=4';
const button = (page, name) => page.getByRole('button', { name, exact: true });

for (const key of ['/', 'F1']) {
  test(`${key} opens and closes help, and holds nothing`, async ({ page }) => {
    await openGame(page, GAME);
    const held = () => page.getByRole('img', { name: /^Hold/ }).evaluate((canvas) => canvas.toDataURL());
    const before = await held();
    await pressKeys(page, key);
    await expect(page.getByRole('row', { name: 'This page' }).locator('kbd')).toHaveText(['/', 'F1']);
    await pressKeys(page, key);
    await expectStatus(page, 'paused');
    await pressKeys(page, 'Escape');
    await expectStatus(page, 'playing');
    await expect.poll(held).toBe(before);
  });
}

test('Esc cancels a key capture, and stays in the settings', async ({ page }) => {
  await page.goto('#/settings');
  await button(page, 'Add a key for Left').click();
  await pressKeys(page, 'Escape');
  await expect(button(page, 'Add a key for Left')).toBeVisible();
  await expect(page.locator('[data-control=left]').getByRole('button')).toHaveCount(2);
});

test('a move key gives no command, and the panels offer keys that do', async ({ page }) => {
  await withSettings(page, { keys: { ...DEFAULT_KEYS, drop: ['Space', 'Enter'], flip: ['KeyQ'], ccw: ['KeyM'] } });
  await openGame(page, GAME);
  await topOut(page);
  await pressKeys(page, 'Enter q m Space');
  await expectStatus(page, 'over');
  await expect(page.getByText('Sound off')).toBeHidden();
  await pressKeys(page, 'r Escape');
  await expect(button(page, 'Quit').locator('kbd')).toHaveText('Backspace');
  await pressKeys(page, 'Backspace');
  await expect(home(page)).toBeVisible();
});

test('a clicked control gives the keys back to the screen, and one reached by Tab keeps them', async ({ page }) => {
  await page.goto('./');
  const stepper = page.getByRole('group', { name: 'Start level' });
  await stepper.getByRole('button').first().click();
  await stepper.getByRole('button').first().press('Tab');
  const level = await stepper.getByRole('status').textContent();
  await pressKeys(page, 'Enter');
  await expect(stepper.getByRole('status')).not.toHaveText(level);
  await stepper.getByRole('button').last().click();
  await pressKeys(page, 'Enter');
  await expectStatus(page, 'playing');

  await drop(page, replayText(tidyGame(sprintSetup(1))));
  await button(page, 'Pause').click();
  await page.getByRole('button', { name: 'Previous piece' }).first().click();
  await pressKeys(page, 'Space');
  await expect(button(page, 'Pause')).toBeVisible();
});

test('P pauses the computer though its list of rule sets has the focus', async ({ page }) => {
  await page.goto('#/computer');
  await expect(keyList(page)).toContainText('P Pause');
  await page.getByLabel('Rule set').press('p');
  await expect(page.getByLabel('Rule set')).toHaveValue('Modern');
  await expect(keyList(page)).not.toContainText('P Pause');
});

test('Esc closes a dialog wherever the focus is', async ({ page }) => {
  await importGames(page, exportOf([shortGame(1)]));
  await page.getByRole('button', { name: /^More on/ }).click();
  await page.evaluate(() => document.activeElement.blur());
  await pressKeys(page, 'Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(table(page, 'Top tens')).toBeVisible();
});

test('the countdown hides a ranked board, and a direction held from the pause acts after it', async ({ page }) => {
  const read = await openGame(page, GAME);
  await pressKeys(page, 'Escape');
  await page.keyboard.down('ArrowLeft');
  await pressKeys(page, 'Escape');
  await expectStatus(page, 'resuming');
  expect(await read()).toEqual([]);
  await expect.poll(async () => leftOf(await read())).toBe(0);
});

test('a narrow window shows the keys below the field', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`?${GAME}`);
  await expect(keyList(page)).toBeInViewport({ ratio: 1 });
  const [field, hints] = await Promise.all([fieldCanvas, keyList].map((find) => find(page).boundingBox()));
  expect(hints.y).toBeGreaterThanOrEqual(field.y + field.height);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test('help explains the buttons, and which side turns which way', async ({ page }) => {
    await page.goto('#/help');
    await expect(page.getByText('The left half turns anticlockwise')).toBeVisible();
    await expect(page.locator('section', { hasText: 'Touch · Buttons' }).locator('svg')).toHaveCount(8);
  });

  test('the board in the settings lets go of the finger', async ({ page }) => {
    await SCREENS.settings(page);
    for (const way of [button(page, 'Pause'), page.getByRole('heading', { name: 'Keys' })]) {
      await page.getByRole('button', { name: /^(Try it here|Tab to leave)$/ }).tap();
      await expect(stage(page)).toHaveCSS('touch-action', 'none');
      await way.tap();
      await expect(stage(page)).toHaveCSS('touch-action', 'auto');
    }
  });
});
