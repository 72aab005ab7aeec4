import { DEFAULT_HANDLING } from '../../src/engine/action.ts';
import { BUTTON } from '../../src/web/game/input/gamepad/pad.ts';
import { expectStatus, figure, leftOf, openGame, withSettings } from '../support/field.ts';
import { fakeGamepads } from '../support/gamepads.ts';
import { expect, test } from '../support/page.ts';
import { heading, home } from '../support/parts.ts';

test('a gamepad plugged in mid-game plays, pauses and continues, and unplugging it pauses', async ({ page }) => {
  await withSettings(page, { handling: { ...DEFAULT_HANDLING, das: 500 } });
  const pads = await fakeGamepads(page);
  const read = await openGame(page, 'rules=modern&seed=4');
  const start = leftOf(await read());
  await pads.plug();
  await pads.tap(BUTTON.left);
  expect(leftOf(await read())).toBe(start - 1);
  await pads.tap(BUTTON.up);
  await expect(figure(page, 'score')).not.toHaveText('0');
  await pads.tap(BUTTON.start);
  await expectStatus(page, 'paused');
  await page.waitForTimeout(600);
  await pads.tap(BUTTON.start);
  await expectStatus(page, 'playing');
  await pads.unplug();
  await expectStatus(page, 'paused');
});

test('a gamepad alone goes through the menus and starts another rule set', async ({ page }) => {
  const pads = await fakeGamepads(page);
  await page.goto('./#/settings');
  await expect(heading(page, 'Settings')).toBeVisible();
  await pads.plug();
  await pads.tap(BUTTON.b);
  await expect(home(page)).toBeVisible();
  await pads.tap(BUTTON.right);
  await pads.tap(BUTTON.a);
  await pads.tap(BUTTON.start);
  await expectStatus(page, 'playing');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tetrix');
});

test('rebinding takes the next button, and not a stick that rests off centre', async ({ page }) => {
  const pads = await fakeGamepads(page);
  await page.goto('./#/settings');
  await expect(heading(page, 'Settings')).toBeVisible();
  await pads.plug();
  const row = page.locator('section', { hasText: 'Dead zone' }).locator('[data-control=hold]');
  await row.getByRole('button').last().click();
  await pads.set(0, [], [0.2, 0.2, 0, 0]);
  await expect(row).toContainText('Press a button');
  await pads.tap(6);
  await expect(row.getByRole('button')).toHaveText(['LB', 'RB', 'LT', '']);
});

test('a pad with no standard mapping does nothing while idle, and its D-pad can be bound', async ({ page }) => {
  const idle = [0, 0, -1, 0, 0, -1, 0, 0];
  await withSettings(page, { handling: { ...DEFAULT_HANDLING, das: 500 } });
  const pads = await fakeGamepads(page, { mapping: '', idle });
  await page.goto('./#/settings');
  const das = page.getByRole('slider').first();
  await das.focus();
  const before = await das.inputValue();
  await pads.plug();
  await page.waitForTimeout(700);
  await expect(das).toBeFocused();
  await expect(das).toHaveValue(before);

  const row = page.locator('section', { hasText: 'Dead zone' }).locator('[data-control=left]');
  await row.getByRole('button').last().click();
  await pads.set(0, [], idle);
  await expect(row).toContainText('Press a button');
  await pads.set(0, [], idle.with(6, -1));
  await expect(row.getByRole('button')).toHaveText(['←', 'Axis 6−', '']);
  await expect(row.getByRole('button').last()).toBeFocused();
  await pads.set(0, [], idle);

  await page.evaluate(() => location.assign('#/'));
  await expect(home(page)).toBeVisible();
  await pads.tap(BUTTON.start);
  await expectStatus(page, 'playing');
});
