import { expect, test } from '../support/page.ts';
import { coaching } from '../support/parts.ts';

test('an opener notices a wrong piece, and keeps the try and its result through a reload', async ({ page }) => {
  await page.goto('./#/learn');
  await page.getByRole('link', { name: /^Openers/ }).click();
  await page.getByRole('link', { name: /^TKI/ }).click();
  await page.getByRole('button', { name: 'Queue' }).click();
  await page.getByRole('textbox', { name: 'Queue' }).fill('OILZSJT');
  await page.getByRole('button', { name: 'Set', exact: true }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.keyboard.press('Space');
  await expect(page.getByRole('alert')).toHaveText('That piece is not part of the shape.');
  await page.reload();
  await expect(page.getByRole('alert')).toHaveText('That piece is not part of the shape.');
  await expect(coaching(page)).toContainText('0 of 1');
});
