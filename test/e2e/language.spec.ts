import { expect, test } from '../support/page.ts';

for (const [locale, query, settings] of [
  ['en-US', '', 'Settings'],
  ['zh-CN', '', '设置'],
  ['en-US', '?lang=zh', '设置'],
]) {
  test.describe(`in ${locale} at "${query}"`, () => {
    test.use({ locale });
    test('the first screen and a later one are in the right language', async ({ page }) => {
      await page.goto(`./${query}`);
      await page.getByRole('link', { name: settings }).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(settings);
    });
  });
}

test('a change of language needs no connection, and outlives a reload', async ({ page, context }) => {
  await page.goto('./', { waitUntil: 'networkidle' });
  await context.setOffline(true);
  await page.getByRole('button', { name: '中文' }).click();
  await expect(page.getByRole('link', { name: '设置' })).toBeVisible();
  await context.setOffline(false);
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
});

test('a screen that cannot be loaded says so', async ({ page, context }) => {
  await page.goto('./', { waitUntil: 'networkidle' });
  await context.setOffline(true);
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByRole('alert')).toContainText('will load when it is back');
});
