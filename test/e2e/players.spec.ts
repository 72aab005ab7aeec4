import { DEFAULT_SETTINGS } from '../../src/records/settings.ts';
import { settingsStore } from '../../src/records/settings-store.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { expectStatus, pressKeys, withSettings } from '../support/field.ts';
import { expect, test } from '../support/page.ts';
import { column, showMore, standing, table } from '../support/parts.ts';
import { exportOf, shortGame } from '../support/recorded.ts';
import { importGames, topOut } from '../support/records-page.ts';

const button = (page, name) => page.getByRole('button', { name });
const names = (page) => column(table(page, 'Top tens'), 2);
const stored = (page) => page.evaluate(() => JSON.parse(localStorage['fangkuai-settings'] ?? '{}'));

async function finishGame(page) {
  await page.goto('./?rules=modern');
  await topOut(page);
  await expect(standing(page)).toBeVisible();
}

test('typing at the result writes the name, and Esc takes it back, but not in an input method', async ({ page }) => {
  await finishGame(page);
  const field = page.getByLabel('Your name');
  await pressKeys(page, 'Shift+KeyR q m');
  await expect(field).toHaveValue('Rqm');
  await field.dispatchEvent('keydown', { key: 'Escape', isComposing: true });
  await expect(field).toBeFocused();
  await pressKeys(page, 'Escape');
  await expectStatus(page, 'over');
  await expect(field).toHaveValue('');
  expect((await stored(page)).name).toBe('');
  await field.focus();
  await page.keyboard.insertText('𠮷'.repeat(41));
  await expect(field).toHaveValue('𠮷'.repeat(40));
  await pressKeys(page, 'Enter');
  await expect.poll(async () => (await stored(page)).name).toBe('𠮷'.repeat(40));
});

test('two people of one name keep their own games, switch from home, and a paused game says whose it is', async ({
  page,
}) => {
  await withSettings(page, { name: 'Li Wei' });
  await finishGame(page);
  await showMore(page);
  await button(page, 'Player: Li Wei').click();
  await page.getByRole('textbox').fill('Tom');
  await pressKeys(page, 'Enter');
  await button(page, 'Another person').click();
  await finishGame(page);
  await expect(standing(page)).toContainText('Your first record here');
  await showMore(page);
  await button(page, 'Player: Tom').click();
  await page.getByRole('textbox').fill('Li Wei');
  await pressKeys(page, 'Enter');
  await button(page, 'A new name for me, Tom').click();
  await page.goto('./?rules=nes');
  await expectStatus(page, 'playing');
  await pressKeys(page, 'ArrowLeft Escape');
  const owner = (await page.getByText(/^Li Wei #....’s game$/).textContent()).replace('’s game', '');
  await button(page, 'Quit').click();
  await page
    .getByRole('group', { name: 'Who is playing?' })
    .getByRole('button', { name: /^Li Wei/, pressed: false })
    .click();
  await page.reload();
  await expect(page.getByRole('link', { name: `Continue ${owner}’s` })).toBeVisible();
  await page.getByRole('link', { name: 'Hall of fame' }).click();
  await expect(names(page)).toHaveText([/^Li Wei #/, /^Li Wei #/]);
  expect(new Set(await names(page).allTextContents()).size).toBe(2);
});

test('a result loses its rank when another tab deletes the game', async ({ page, context }) => {
  await finishGame(page);
  const other = await context.newPage();
  await other.goto('./#/hall');
  await button(other, /^More on/).click();
  await button(other, 'Delete').click();
  await other
    .getByRole('dialog', { name: /for good/ })
    .getByRole('button', { name: 'Delete' })
    .click();
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(
    /^\d+ pieces placedThis game has been deleted.$/,
  );
});

test('two versions of a rule set have two labels', async ({ page }) => {
  const mine = (previews) => ({ rules: { ...BUILT_IN.modern, name: 'mine', previews } });
  await importGames(page, exportOf([shortGame(1, mine(1)), shortGame(2, mine(2))]));
  const labels = page.getByRole('combobox', { name: 'Game' }).locator('option');
  await expect(labels).toHaveText([/^mine #/, /^mine #/]);
  expect(new Set(await labels.allTextContents()).size).toBe(2);
});

test('an import says what the file holds, and takes its settings only when asked', async ({ page }) => {
  const settings = settingsStore.make({ ...DEFAULT_SETTINGS, name: 'Friend', gravity: false });
  await importGames(page, JSON.stringify({ ...JSON.parse(exportOf([shortGame(1)])), settings }));
  await expect(page.getByRole('status').filter({ hasText: 'holds' })).toContainText(/holds 1 game.*No gravity → On/);
  expect(await stored(page)).not.toMatchObject({ gravity: false });
  await button(page, 'Use its settings').click();
  await expect.poll(() => stored(page)).toMatchObject({ name: 'Lin', gravity: false });
});

test('reduced motion follows the system until it is switched off', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await withSettings(page, { reducedMotion: false });
  await page.goto('#/settings');
  await expect(page.locator('html')).toHaveCSS('--motion', '0');
  await page.getByRole('radio', { name: 'Access' }).check();
  await page.getByRole('radiogroup', { name: 'Reduce motion' }).getByLabel('Off').check();
  await expect(page.locator('html')).toHaveCSS('--motion', '1');
});

test('the manifest is in the language of the page', async ({ page }) => {
  await page.goto('./?lang=zh');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
  const { data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect(JSON.parse(data)).toMatchObject({ lang: 'zh-CN', short_name: '方块' });
});
