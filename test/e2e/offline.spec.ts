import { appendFileSync, cpSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { scratchFolder } from '../support/command.ts';
import { expectStatus, figure, pressKeys } from '../support/field.ts';
import { expect, test, WEB_FOLDER } from '../support/page.ts';
import { keystrokes, notices, stage, standing } from '../support/parts.ts';
import { topOut } from '../support/records-page.ts';

test.use({ serviceWorkers: 'allow' });

/** A copy of the game deep inside a static host, visited once. */
async function visitedHost(page) {
  const root = scratchFolder();
  const folder = join(root, 'games', 'blocks');
  cpSync(WEB_FOLDER, folder, { recursive: true });
  const server = createServer(sirv(root, { dev: true }));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.address().port}/games/blocks/`;
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url, folder, close };
}

test('after one visit, games, records and the computer all work with the server gone', async ({ page, context }) => {
  const { url, close } = await visitedHost(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  close();
  await context.setOffline(true);
  await devtools.send('Network.clearBrowserCache');

  await page.goto(`${url}?rules=course&lang=zh`);
  await topOut(page);
  await expect(standing(page)).toBeVisible();
  for (const screen of ['hall', 'settings', 'workshop', 'lessons', 'versus', 'practice']) {
    await page.goto(`${url}#/${screen}`);
    await expect(page.locator('header').getByRole('heading')).toBeVisible();
  }
  await expect(stage(page)).toBeVisible();
  await pressKeys(page, 'h');
  await expect(keystrokes(page)).toBeVisible();
  await expect(notices(page).getByRole('alert')).toHaveCount(0);
});

test('a language that was never shown can be chosen offline', async ({ page, context }) => {
  const { close } = await visitedHost(page);
  close();
  await context.setOffline(true);
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'Look' }).check();
  await page.getByText('中文').click();
  await expect(page.locator('header').getByRole('heading')).toHaveText('设置');
});

test('an update waits, leaves the game alone, and is mentioned at home', async ({ page }) => {
  const { folder, close } = await visitedHost(page);
  await pressKeys(page, 'Enter');
  await expectStatus(page, 'playing');
  await pressKeys(page, 'Space');
  appendFileSync(join(folder, 'sw.js'), '\n// The next version.\n');
  await page.evaluate(async () => {
    window.registration = await navigator.serviceWorker.ready;
    await window.registration.update();
  });
  await page.waitForFunction(() => window.registration.waiting);
  await expectStatus(page, 'playing');
  await expect(figure(page, 'score')).not.toHaveText('0');
  await expect(notices(page).getByRole('paragraph')).toHaveCount(0);
  await pressKeys(page, 'Escape q');
  await expect(notices(page).getByRole('paragraph')).toContainText('A new version is ready');
  close();
});
