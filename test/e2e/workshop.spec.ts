import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '../support/page.ts';
import { fieldCanvas, notices, stage } from '../support/parts.ts';

const NARROW_LINK = readFileSync('test/samples/rules-link-v1.txt', 'utf8').trim();

const button = (page, name) => page.getByRole('button', { name, exact: true });
const slider = (page, name) => page.getByRole('slider', { name });
const list = (page, name) => page.getByRole('combobox', { name });
const nameBox = (page) => page.getByRole('textbox', { name: 'Name' });
const openTopic = (page, name) => page.getByRole('radio', { name }).check();
const savedSets = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('fangkuai-own-rules'))?.sets ?? []);

/** Columns over rows, as drawn. */
async function fieldShape(page) {
  const { width, height } = await fieldCanvas(page).first().boundingBox();
  return width / height;
}

async function importFile(page, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
}

async function exportedFile(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

test('a change shows on the board, which can be played, and can be undone', async ({ page }) => {
  await page.goto('#/workshop');
  await slider(page, 'Width').press('ArrowLeft');
  await slider(page, 'Width').fill('6');
  await expect.poll(() => fieldShape(page)).toBeCloseTo(6 / 23);
  await page.getByRole('button', { name: /^(Try it here|Tab to leave)$/ }).click();
  await expect(page.getByRole('button', { name: 'Tab to leave' })).toBeVisible();
  await page.keyboard.press('Space');
  await expect(stage(page)).toContainText(/Score\s*[1-9]\d/);
  await button(page, 'Undo').click();
  await expect(slider(page, 'Width')).toHaveValue('10');
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('a saved set is on the home screen after a reload, plays from a link, and can be deleted', async ({ page }) => {
  await page.goto('#/workshop');
  await slider(page, 'Width').fill('6');
  await nameBox(page).fill('<b>窄</b>');
  await button(page, 'Save').click();
  await expect(button(page, 'Saved')).toBeVisible();

  await page.goto('?lang=en');
  await expect(page.getByRole('radio', { name: '<b>窄</b>' })).toBeChecked();
  await page.goto(`?rules=${encodeURIComponent('<B>窄</B>')}`);
  await expect.poll(() => fieldShape(page)).toBeCloseTo(6 / 23);

  await page.goto('./#/workshop');
  await expect(nameBox(page)).toHaveValue('<b>窄</b>');
  await button(page, 'Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  expect(await savedSets(page)).toEqual([]);
});

test('an unsaved set can be played, and is still on the bench after that and after a reload', async ({ page }) => {
  await page.goto('#/workshop');
  await slider(page, 'Width').fill('24');
  await button(page, 'Play').click();
  await expect(page).toHaveURL(/#\/play$/);
  await expect.poll(() => fieldShape(page)).toBeCloseTo(24 / 23);
  await page.goBack();
  await expect(slider(page, 'Width')).toHaveValue('24');
  await page.reload();
  await expect(slider(page, 'Width')).toHaveValue('24');
});

test('parts are swapped, SRS brings the shapes that it needs, and the export says only that', async ({ page }) => {
  await page.goto('#/workshop');
  await list(page, 'Start from').selectOption('NES');
  await openTopic(page, 'Moves');
  await list(page, 'Kicks').selectOption('SRS · Modern');
  await expect(page.getByText('the shapes are now Modern’s')).toBeVisible();
  await openTopic(page, 'Score');
  await page.getByRole('spinbutton', { name: 'Quad' }).fill('2000');
  expect(await exportedFile(page)).toEqual({
    format: 'fangkuai-rules',
    version: 1,
    extends: 'nes',
    name: 'my-nes',
    shapes: 'modern',
    kicks: 'srs',
    scoring: { points: [40, 100, 300, 2000] },
  });
});

test('a change that could not be played is refused with its cause', async ({ page }) => {
  await page.goto('#/workshop');
  await list(page, 'Start from').selectOption('Tetrix');
  await slider(page, 'Width').fill('4');
  await openTopic(page, 'Pieces');
  await page.getByRole('checkbox', { name: 'any way up' }).click();
  await expect(page.getByRole('alert')).toContainText('shapes.I cannot spawn');
  await expect(page.getByRole('checkbox', { name: 'any way up' })).not.toBeChecked();
});

test('the file can be edited as text, and a fault keeps both the text and the last good rules', async ({ page }) => {
  await page.goto('#/workshop');
  await openTopic(page, 'File');
  const file = page.getByRole('textbox', { name: 'Rule file' });
  await file.fill('{"extends": "course", "name": "tall", "field": {"height": 40}}');
  await expect(nameBox(page)).toHaveValue('tall');
  await file.fill('{"extends": "course", "field": {"hieght": 30}}');
  await expect(file).toHaveAccessibleDescription('field: unknown key "hieght"; did you mean "height"?');
  await expect(file).toHaveValue(/hieght/);
  await expect.poll(() => fieldShape(page)).toBeCloseTo(10 / 40);
});

test('a file is imported, and a bad one names its fault and changes nothing', async ({ page }) => {
  await page.goto('#/workshop');
  await importFile(page, 'well.json', '\ufeff{"extends": "Modern",\r\n"field": {"width": 4}}');
  await expect(nameBox(page)).toHaveValue('well');
  await importFile(page, 'bad.json', '{"extends": "modern", "field": {"width": 99}}');
  await expect(page.getByRole('alert')).toContainText('bad.json: field.width: must be at most 24, but is 99');
  await expect(slider(page, 'Width')).toHaveValue('4');
});

test('a rule file dropped on the home screen opens in the workshop', async ({ page }) => {
  await page.goto('./');
  await expect(button(page, 'Play')).toBeVisible();
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'narrow.json'));
      return transfer;
    },
    readFileSync('examples/narrow.json', 'utf8'),
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(slider(page, 'Width')).toHaveValue('6');
  expect(await savedSets(page)).toEqual([]);
});

test('a copied link opens the same rules', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/workshop');
  await importFile(page, 'a.json', readFileSync('examples/instant-gravity.json'));
  await expect(nameBox(page)).toHaveValue('instant-gravity');
  const before = await exportedFile(page);
  await button(page, 'Copy link').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto('about:blank');
  await page.goto(link);
  await expect(nameBox(page)).toHaveValue('instant-gravity');
  expect(await exportedFile(page)).toEqual(before);
});

test('a link never replaces a saved set, and nor does Save without asking', async ({ page }) => {
  await page.goto('#/workshop');
  await nameBox(page).fill('narrow');
  await button(page, 'Save').click();
  await page.goto(NARROW_LINK);
  await expect(nameBox(page)).toHaveValue('narrow-2');
  await expect(slider(page, 'Width')).toHaveValue('6');
  await nameBox(page).fill('Narrow');
  await button(page, 'Save').click();
  await button(page, 'Cancel').click();
  expect(await savedSets(page)).toMatchObject([{ name: 'narrow', field: { width: 10 } }]);
  await button(page, 'Save').click();
  await button(page, 'Replace').click();
  expect(await savedSets(page)).toMatchObject([{ name: 'Narrow', field: { width: 6 } }]);
});

test('a cut link and an oversized one are each refused by name', async ({ page }) => {
  await page.goto(NARROW_LINK.slice(0, -5));
  await expect(page.getByText('this rules link is cut short')).toBeVisible();
  await page.goto(`#/workshop/1.${deflateSync(' '.repeat(5_000_000)).toString('base64url')}`);
  await expect(page.getByText('too large')).toBeVisible();
  await expect(slider(page, 'Width')).toHaveValue('10');
});

for (const [language, colorScheme, viewport] of [
  ['en', 'dark', { width: 360, height: 640 }],
  ['zh', 'light', { width: 1280, height: 720 }],
]) {
  test(`every page of the form passes axe and fits the window, in ${language}`, {
    tag: language === 'en' ? [] : '@matrix',
  }, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.goto(`?lang=${language}#/workshop`);
    await expect(page.getByRole('radio')).toHaveCount(6);
    for (const topic of await page.getByRole('radio').all()) {
      await topic.check();
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(viewport.width);
    }
  });
}

test('a file with an error is neither saved nor shared, and its text is kept', async ({ page }) => {
  await page.goto('#/workshop');
  await openTopic(page, 'File');
  const file = page.getByRole('textbox', { name: 'Rule file' });
  await file.fill('{"extends": "course", "field": {"hieght": 30}}');
  for (const name of ['Save', 'Copy link', 'Export', 'Play']) {
    await openTopic(page, 'Field');
    await button(page, name).dispatchEvent('click');
    await expect(file).toHaveValue(/hieght/);
  }
  await expect(notices(page)).toContainText('has an error');
  expect(await savedSets(page)).toEqual([]);
  await page.reload();
  await openTopic(page, 'File');
  await expect(file).toHaveAccessibleDescription(/hieght/);
  await button(page, 'Go back to the last good text').click();
  await expect(file).toHaveValue(/"modern"/);
});

test('a link in a second tab leaves the first tab’s draft, which stays until it is discarded', async ({
  page,
  context,
}) => {
  await page.goto('#/workshop');
  await slider(page, 'Width').fill('24');
  const second = await context.newPage();
  await second.goto(NARROW_LINK);
  await expect(slider(second, 'Width')).toHaveValue('6');
  await page.reload();
  await expect(slider(page, 'Width')).toHaveValue('24');
  await list(second, 'Start from').selectOption('my-modern (not saved)');
  await expect(slider(second, 'Width')).toHaveValue('24');
  await button(second, 'Discard').click();
  await expect(second.getByRole('option', { name: 'not saved)' })).toHaveText(['narrow (not saved)']);
});

test('a saved set that is edited and reloaded is still saved in its own place', async ({ page }) => {
  await page.goto('#/workshop');
  await slider(page, 'Width').fill('6');
  await button(page, 'Save').click();
  await slider(page, 'Width').fill('7');
  await page.reload();
  await button(page, 'Save').click();
  expect(await savedSets(page)).toMatchObject([{ name: 'my-modern', field: { width: 7 } }]);
});

test('a short time for a row takes the shortest time with it, and a new name is in the player’s language', async ({
  page,
}) => {
  await page.goto('?rules=course#/workshop');
  await openTopic(page, 'Speed');
  await slider(page, 'Time for a row').first().fill('100');
  await button(page, 'Save').click();
  expect(await savedSets(page)).toMatchObject([{ gravity: { ms: 100, leastMs: 100 } }]);
  await page.goto('about:blank');
  await page.goto('?lang=zh&rules=modern#/workshop');
  await expect(page.getByRole('textbox')).toHaveValue('我的现代规则');
});
