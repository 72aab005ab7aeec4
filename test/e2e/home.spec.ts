import { readFileSync } from 'node:fs';
import { expectStatus, figure, openGame, pressKeys, withSettings } from '../support/field.ts';
import { expect, test } from '../support/page.ts';
import { countdown, fieldCanvas, stage } from '../support/parts.ts';

const SETTINGS_V1 = readFileSync(new URL('../samples/settings-v1.json', import.meta.url), 'utf8');

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function openWithStored(page, text) {
  await page.addInitScript((value) => localStorage.setItem('fangkuai-settings', value), text);
  await page.goto('');
}

test('a first visit is one key from Modern, and asks for nothing beyond its own files', async ({ page, site }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('');
  await expect(page.getByRole('radio', { name: /^Modern/ })).toBeChecked();
  await pressKeys(page, 'Enter');
  await expect(page.getByRole('heading', { name: 'Modern' })).toBeVisible();
  await pressKeys(page, 'Space');
  await expect(figure(page, 'score')).not.toHaveText('0');
  expect(requests.filter((url) => !url.startsWith(site))).toEqual([]);
});

test('the last choice is remembered, with its mode and start level', async ({ page }) => {
  await page.goto('');
  await page.getByRole('radio', { name: /^NES/ }).check();
  await page.getByRole('button', { name: 'Less' }).click();
  await page.reload();
  await expect(page.getByRole('radio', { name: /^NES/ })).toBeFocused();
  await pressKeys(page, 'Enter');
  await expect(figure(page, 'level')).toHaveText('19');
  await pressKeys(page, 'Escape q');
  await page.getByRole('radio', { name: 'Sprint' }).check();
  await page.getByRole('radio', { name: '20 lines' }).check();
  await pressKeys(page, 'Enter');
  await expect(countdown(page)).toBeVisible();
  await expect(figure(page, 'linesLeft')).toHaveText('20');
});

for (const [query, message] of [
  ['rules=corse', 'unknown rule set "corse"; did you mean "course"?'],
  ['rules=<img src=x onerror=alert(1)>', 'unknown rule set "<img src=x'],
  ['mode=sprunt', 'did you mean "sprint"?'],
  ['rules=nes&seed=-1', 'expected a whole number'],
  ['lang=xx', 'unknown language'],
]) {
  test(`?${query} says what is wrong and shows the home screen`, async ({ page }) => {
    await page.goto(`?${query}`);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
  });
}

test('? shows how to play the paused game, and leads back to it', async ({ page }) => {
  await openGame(page, 'rules=tetrix');
  await pressKeys(page, '?');
  await expect(page.getByRole('heading', { name: 'How to play · Tetrix' })).toBeVisible();
  await expect(page.getByRole('row', { name: /Turn right/ })).toContainText('Space');
  await pressKeys(page, 'Escape');
  await expectStatus(page, 'paused');
});

test('any skin dresses any rule set, and a game without gravity is unranked', async ({ page }) => {
  await withSettings(page, { skin: 'console', gravity: false });
  await page.goto('?rules=arcade');
  await expect(stage(page)).toHaveAttribute('data-skin', 'console');
  await expect(page.getByTestId('title')).toContainText('Unranked');
});

test.describe('in a Chinese browser on a dense screen', () => {
  test.use({ locale: 'zh-CN', deviceScaleFactor: 2.625, viewport: { width: 1001, height: 703 } });

  test('the words are Chinese, until the player switches', async ({ page }) => {
    await page.goto('');
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
    await expect(page.getByRole('link', { name: '英雄榜' })).toBeVisible();
    await page.getByRole('button', { name: 'English' }).click();
    await page.reload();
    await expect(page.getByRole('link', { name: 'Hall of fame' })).toBeVisible();
  });

  test('the field has one pixel for each of the screen’s, and takes the height', async ({ page }) => {
    await page.goto('?rules=course');
    await expect(stage(page)).toContainText('分数');
    const canvas = fieldCanvas(page);
    const { height } = await canvas.boundingBox();
    expect(Number(await canvas.getAttribute('height'))).toBeCloseTo(height * 2.625, 0);
    expect(height).toBeGreaterThan(660);
  });
});

test('settings stored by version 1 open whole', async ({ page }) => {
  await openWithStored(page, SETTINGS_V1);
  await page.getByRole('radio', { name: /^Wide/ }).check();
  const now = JSON.parse((await stored(page))['fangkuai-settings']);
  expect(now).toMatchObject({ ...JSON.parse(SETTINGS_V1), rules: 'wide' });
});

test('settings that cannot be read are kept and reported', async ({ page }) => {
  await openWithStored(page, '{"format":"fangkuai-settings","vers');
  await expect(page.getByRole('alert')).toContainText('could not be read');
  await page.getByRole('radio', { name: /^Wide/ }).check();
  expect(Object.values(await stored(page))).toContain('{"format":"fangkuai-settings","vers');
});

test('settings from a newer version are refused and left untouched', async ({ page }) => {
  const newer = '{"format":"fangkuai-settings","version":99}';
  await openWithStored(page, newer);
  await expect(page.getByRole('alert')).toContainText('newer Fangkuai');
  await page.getByRole('radio', { name: /^Wide/ }).check();
  await pressKeys(page, 'Enter');
  await expect(page.getByRole('heading', { name: 'Wide' })).toBeVisible();
  expect((await stored(page))['fangkuai-settings']).toBe(newer);
});

test('a visitor who has only changed a setting still has How to play', async ({ page }) => {
  await withSettings(page, { theme: 'dark' });
  await page.goto('./');
  await expect(page.getByRole('link', { name: 'How to play' })).toBeVisible();
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});
