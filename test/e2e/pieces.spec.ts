import { expect, test } from '../support/page.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('an example of other pieces opens in the workshop, and plays with hold and previews', async ({ page }) => {
  await page.goto('#/workshop');
  await page.getByRole('combobox', { name: 'Start from' }).selectOption({ label: 'Example: small pieces' });
  await page.getByRole('radio', { name: 'Pieces' }).check();
  await page.getByRole('checkbox', { name: 'Hold' }).check();
  await button(page, 'Play').click();
  await expect(page.getByRole('region', { name: 'Try it' })).toBeHidden();
  await expect(page.getByRole('img', { name: /^Next [A-D]$/ })).toBeVisible();
  await page.keyboard.press('KeyC');
  await expect(page.getByRole('img', { name: /^Hold [A-D]$/ })).toBeVisible();
});

test('a piece can be added, drawn with five cells and kept through a reload, and another removed', async ({ page }) => {
  await page.goto('#/workshop');
  await page.getByRole('radio', { name: 'Pieces' }).check();
  await button(page, 'Remove T').click();
  await button(page, 'New piece').click();
  for (const x of [-2, -1, 1, 2]) await button(page, `Column ${x}, row 0`).click();
  await button(page, 'Turn the first to make the rest').click();
  await expect(button(page, 'Rotation 4')).toBeVisible();
  await page.reload();
  await page.getByRole('radio', { name: 'File' }).check();
  const { shapes } = JSON.parse(await page.getByRole('textbox', { name: 'Rule file' }).inputValue());
  expect(shapes.T).toBeNull();
  expect(shapes.A.map((cells) => cells.split(' ').length)).toEqual([5, 5, 5, 5]);
});
