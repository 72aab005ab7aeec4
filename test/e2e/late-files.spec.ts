import { expectStatus } from '../support/field.ts';
import { expect, test } from '../support/page.ts';
import { notices, standing } from '../support/parts.ts';
import { inStore, topOut } from '../support/records-page.ts';

/** Answers for every script and style sheet but those of the first load, until the returned function is called. */
async function failLateFiles(page, baseURL, fail) {
  const html = await (await page.request.get(baseURL)).text();
  const isLate = ({ pathname }) => /\.(js|css)$/.test(pathname) && !html.includes(pathname.split('/').at(-1));
  await page.route(isLate, fail);
  return () => page.unroute(isLate);
}

test('games that end while the network is down get their result and are saved when it is back', async ({
  page,
  baseURL,
}) => {
  const mend = await failLateFiles(page, baseURL, (route) => route.abort());
  await page.goto('./?rules=modern');
  await expect(notices(page)).toContainText('The connection is down');
  await topOut(page);
  await page.keyboard.press('r');
  await expectStatus(page, 'playing');
  await topOut(page);
  await mend();
  await expect(standing(page)).toBeVisible();
  await expect.poll(() => inStore(page, 'games', 'count')).toBe(2);
  await expect(notices(page)).toBeEmpty();
});

test('a page whose host has been updated offers a reload', async ({ page, baseURL }) => {
  const mend = await failLateFiles(page, baseURL, (route) => route.fulfill({ status: 404 }));
  await page.goto('./#/hall');
  await expect(notices(page)).toContainText('has been updated');
  await mend();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.getByRole('heading', { name: 'Hall of fame' })).toBeVisible();
});

test('a browser that is too old is told so', async ({ page }) => {
  await page.addInitScript(() => delete window.CompressionStream);
  await page.goto('./');
  await expect(page.getByText('This browser is too old')).toBeVisible();
  await expect(page.getByRole('main')).toBeHidden();
});
