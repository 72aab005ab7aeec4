import { makeFumen, makeQuiz } from '../../src/coach/fumen/pages.ts';
import { pressKeys } from '../support/field.ts';
import { expect, test } from '../support/page.ts';
import { coaching } from '../support/parts.ts';

test('practice gives the chance of a perfect clear after each piece, and lists its solutions', async ({ page }) => {
  const comment = makeQuiz({ hold: null, queue: [...'OOOOOOO'] });
  await page.goto(`#/practice/${makeFumen([{ board: Array(4).fill('XXXX....XX'), piece: null, comment }])}`);
  const card = coaching(page).first();
  await expect(card).toContainText('4-line perfect clear: 100%');
  await page.getByRole('button', { name: 'Solutions' }).click();
  await expect(page.getByRole('dialog').getByRole('figure')).toHaveCount(1);
  await page.getByRole('button', { name: 'Done' }).click();
  await pressKeys(page, 'ArrowRight Space');
  await expect(card).toContainText('4-line perfect clear: 0%');
  await expect(page.getByRole('button', { name: 'Solutions' })).toHaveCount(0);
});

test('under pressure garbage shows on the meter, and the choice survives a reload', async ({ page }) => {
  await page.goto('#/practice');
  const open = () => page.getByRole('button', { name: 'Pressure' }).click();
  await open();
  await page.getByLabel('Garbage on a timer').selectOption('Every 2 s');
  await page.getByRole('button', { name: 'Done' }).click();
  await pressKeys(page, 'ArrowLeft');
  await expect(page.locator('[data-incoming]')).toHaveAttribute('data-incoming', /[1-9]/);
  await page.reload();
  await open();
  await expect(page.getByLabel('Messiness')).toBeVisible();
});
