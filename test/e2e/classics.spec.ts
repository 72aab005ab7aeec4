import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '../support/page.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations;

test('Compare, from a game of an unsaved set, shows that game’s rules, also after a reload', async ({ page }) => {
  await page.goto('#/workshop');
  await page.getByRole('slider', { name: 'Width' }).fill('6');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.waitForURL(/#\/play/);
  await page.goto('#/help/play');
  await page.getByRole('link', { name: /Compare/ }).click();
  await page.getByRole('combobox', { name: 'Second rule set' }).selectOption('Modern');
  await page.reload();
  await expect(page.locator('dl').first()).toContainText(/my-modern, as in this game 6 /);
});

test('Learn leads to a classic, whose demonstration waits under reduced motion, and on to its game', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./#/learn');
  await page.getByRole('link', { name: 'The five classics' }).click();
  await page.getByRole('link', { name: 'Tetrix' }).click();
  await expect(button(page, 'Run the demonstration')).toBeVisible();
  await page.getByRole('button', { name: /^Scores/ }).click();
  await expect(page.getByRole('region', { name: 'Demonstration' })).toContainText('30 +30');
  expect(await violations(page)).toEqual([]);
  await button(page, 'Play Tetrix').click();
  await expect(page).toHaveURL(/#\/play$/);
});

test('the pair that is compared outlives a reload, and Back brings the last one', async ({ page }) => {
  await page.goto('./#/compare/pivot/course');
  await expect(page.getByRole('heading', { name: '8 differences' })).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await page.getByRole('combobox', { name: 'Second' }).selectOption('Pivot');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'No differences' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('heading', { name: '8 differences' })).toBeVisible();
});

test('a shape is drawn by mouse and keys, and a half-drawn one outlives a reload', async ({ page }) => {
  const cell = (x, y) => button(page, `Column ${x}, row ${y}`);
  const remark = page.getByTestId('shape-editor').getByRole('status');
  await page.goto('./#/workshop');
  await page.getByRole('radio', { name: 'Pieces' }).check();
  await cell(1, 0).dragTo(cell(1, -1));
  await expect(remark).toContainText('the first rotation has 2 cells');
  await button(page, 'Undo').click();
  await expect(cell(1, 0)).toHaveAttribute('aria-pressed', 'true');
  await cell(1, 0).click();
  await page.reload();
  await expect(remark).toContainText('the first rotation has 3 cells');
  await cell(2, -1).press('ArrowRight');
  await page.keyboard.press('Space');
  await expect(remark).not.toContainText('Not playable');
  await button(page, 'Turn the first to make the rest').click();
  await button(page, 'Remove this rotation').click();
  await expect(remark).toContainText('1, 2 or 4 rotations');
  await button(page, 'Undo').click();
  await page.getByRole('radio', { name: 'File' }).check();
  await expect(page.getByRole('textbox', { name: 'Rule file' })).toHaveValue(
    /"0,-1 1,-1 2,-1 3,-1",\s*"2,0 2,-1 2,-2 2,-3"/,
  );
});
