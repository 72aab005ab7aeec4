import { expectStatus, pressKeys, withSettings } from '../support/field.ts';
import { expect, test } from '../support/page.ts';
import { topOut } from '../support/records-page.ts';

test('a screen reader is told the piece, its place, the heights and the result', async ({ page }) => {
  await withSettings(page, { announce: true, gravity: false });
  await page.goto('?rules=modern&seed=7');
  await expectStatus(page, 'playing');
  await expect(page.getByTestId('title')).toContainText(/unranked/i);
  const said = page.getByRole('application').locator('[aria-live]');
  await expect(said).toHaveText('S. columns 4 to 6. row 1, 1 gap');
  await pressKeys(page, 'ArrowLeft');
  await expect(said).toHaveText('columns 3 to 5. row 1, 1 gap');
  await pressKeys(page, 'Space');
  await expect(said).toHaveText(/^[IJLOTZ]\. columns/);
  await pressKeys(page, 'i');
  await expect(said).toContainText('Heights 0, 0, 1, 2, 2, 0, 0, 0, 0, 0');
  await topOut(page);
  await expect(said).toContainText(/Score \d+/);
});
