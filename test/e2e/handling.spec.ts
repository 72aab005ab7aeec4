import { expect, test } from '../support/page.ts';
import { unfold } from '../support/parts.ts';

test('handling is typed in frames or milliseconds, and a bad value changes nothing', async ({ page }) => {
  await page.goto('./#/settings');
  const field = page.getByRole('textbox', { name: 'Repeat delay' });
  const slider = page.getByRole('slider', { name: 'Repeat delay' });
  await field.fill('6f');
  await field.press('Enter');
  await expect(field).toHaveValue('100 ms');
  await field.fill('900');
  await field.press('Enter');
  await expect(page.getByRole('alert')).toHaveText(/1 to 500 ms/);
  await expect(slider).toHaveValue('100');
  await unfold(page);
  await page.getByRole('radio', { name: 'Frames' }).check();
  await expect(field).toHaveValue('6 f');
});

test('nes counts its pieces beside the field', async ({ page }) => {
  await page.goto('?rules=nes&seed=1');
  await expect(page.locator('[data-tally=burn]')).toHaveText('0');
  await expect(page.getByTestId('tally').getByRole('img')).toHaveCount(7);
});
