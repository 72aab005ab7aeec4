import { expectStatus, pressKeys } from '../support/field.ts';
import { expect, test } from '../support/page.ts';
import { standing } from '../support/parts.ts';
import { inStore, topOut } from '../support/records-page.ts';

test('a result outlasts late hard drops and a reload, asks for a name once, and retries with one key', async ({
  page,
}) => {
  const result = page.getByRole('dialog');
  await page.goto('./?rules=modern');
  await topOut(page);
  await expect(page.getByLabel('Your name')).toBeVisible();
  await pressKeys(page, 'Space Space Space');
  await expect(result.getByRole('button')).toHaveText(['Save', 'More', /^Home/, /^Play again/]);
  await expect(result).toHaveAttribute('data-outcome', 'won');

  await page.reload();
  await expect(standing(page)).toContainText('Your first record here');
  await expect(page.getByTestId('target')).toContainText('Next target');
  await expect(page.getByLabel('Your name')).toHaveCount(0);
  expect(await inStore(page, 'games', 'count')).toBe(1);

  await pressKeys(page, 'r');
  await topOut(page);
  await expect(standing(page)).toBeVisible();
  await expect(page.getByLabel('Your name')).toHaveCount(0);
  await pressKeys(page, 'r');
  await expectStatus(page, 'playing');
  await page.reload();
  await expect(standing(page)).toHaveCount(0);
});
