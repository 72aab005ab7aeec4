import { expect, test } from '@playwright/test';
import { startServer } from '../support/serve.ts';

test('the command serves a page that loads whole, from its own files alone', async ({ page }) => {
  const { url, stop } = await startServer();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'request',
    (request) => /^http/.test(request.url()) && !request.url().startsWith(url) && faults.push(request.url()),
  );
  page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
  try {
    await page.goto(url, { waitUntil: 'networkidle' });
    await expect(page).toHaveTitle(/Fangkuai/);
    expect(faults).toEqual([]);
  } finally {
    await stop();
  }
});
