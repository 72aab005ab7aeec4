import { expectStatus } from '../support/field.ts';
import { startHost } from '../support/host.ts';
import { test as base, expect } from '../support/page.ts';
import { contestRows, countdown } from '../support/parts.ts';
import { downloaded, topOut } from '../support/records-page.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.child.kill('SIGKILL');
  },
  phone: async ({ browser }, use) => {
    const context = await browser.newContext({
      locale: 'en-US',
      serviceWorkers: 'block',
      viewport: { width: 360, height: 640 },
    });
    await use(await context.newPage());
    await context.close();
  },
});

const button = (page, name) => page.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });

test('a teacher lists a class, a pupil signs in by a slip and uses their tries, and the sheet has it', async ({
  page,
  phone,
  host,
}) => {
  await page.goto(`${host.url}#/together`);
  await page.getByText('Tournaments, classes and sign-in').click();
  await link(page, 'Classes').click();
  await page.getByLabel('Name of the class').fill('三班');
  await page.getByLabel('Your name').fill('Ms Li');
  await button(page, 'Make a class').click();
  await page.getByLabel(/^Paste numbers/).fill('学号\t姓名\n007012\t王小明\n007013\t=1+1\n');
  await button(page, 'Add').click();
  await link(page, 'Sign-in slips').click();
  const code = await page.getByRole('listitem').first().getByRole('strong').textContent();
  await page.goBack();
  await link(page, 'Make a contest').click();
  await page.getByLabel('Title').fill('Week 1');
  await page.getByLabel(/^Mode/).selectOption('Marathon');
  await page.getByLabel('Tries').selectOption('2');
  await button(page, 'Make the link').click();
  await expect(page.getByText('No result yet (2)')).toBeVisible();

  await button(page, 'Extend').click();
  await page.getByLabel('Closes').selectOption('A day later');
  await button(page.getByRole('dialog'), 'Extend').click();
  await expect(page.getByRole('timer')).toContainText('1 d 0 h');

  await phone.goto(page.url());
  await phone.getByLabel('Code on your slip').fill(code);
  await button(phone, 'Sign in').click();
  await expect(phone.getByText('2 tries left')).toBeVisible();
  await button(phone, 'Play').click();
  await topOut(phone);
  await expect(contestRows(page)).toHaveText([/王小明/]);
  await button(phone, 'Standings').click();
  await button(phone, 'Play').click();
  await expectStatus(phone, 'playing');
  await phone.keyboard.press('Space');
  await phone.goBack();
  await expect(button(phone, 'Play')).toBeDisabled();
  await button(phone, 'Sign out').click();
  await expect(phone.getByLabel('Code on your slip')).toBeVisible();
  // The unfinished try is kept from the next pupil, and waits for its own.
  await phone.goForward();
  await expect(phone).not.toHaveURL(/#\/(play|contest)/);
  await phone.goto(page.url());
  await phone.getByLabel('Code on your slip').fill(code);
  await button(phone, 'Sign in').click();
  await expect(phone.getByText(/^Continue/)).toBeVisible();

  await page.goBack();
  await expect(link(page, 'Week 1')).toBeVisible();
  expect(await downloaded(page, 'Download CSV')).toMatch(/"007012","王小明",\d+\r\n"007013","'=1\+1",\r\n$/);
  expect(await downloaded(page, 'Download .xlsx')).toMatch(/^PK/);
});

test('players enter a tournament by its link, are taken to their match and back, and it can be watched later', async ({
  page,
  phone,
  host,
}) => {
  await page.goto(`${host.url}#/tournament`);
  await page.getByLabel('Title').fill('Cup');
  await page.getByLabel('Rounds to win').selectOption('1');
  await page.getByLabel('Your name').fill('Ms Li');
  await button(page, 'Make a tournament').click();
  await button(page, 'Enter').click();
  await page.getByLabel('Your name').press('Enter');
  await phone.goto(page.url());
  await phone.getByLabel('Your name').fill('Mei');
  await button(phone, 'Enter').click();
  await expect(button(page, 'Start')).toBeEnabled();
  await button(page, 'Start').click();
  // The organiser decides the match while a player is in its room, and then has it played after all.
  await expect(phone.getByRole('button', { name: /^Ready/ })).toBeVisible();
  await page.goBack();
  await page.getByRole('button', { name: /Ms Li.*Mei/ }).click();
  await button(page, 'Mei wins').click();
  await expect(phone.getByText('Winner: Mei')).toBeVisible();
  await page.getByRole('button', { name: /Ms Li.*Mei/ }).click();
  await button(page, 'Play it again').click();
  for (const each of [page, phone]) await each.getByRole('button', { name: /^Ready/ }).click();
  await expectStatus(phone, 'playing');
  await expect(countdown(phone).first()).toBeVisible();
  await expect(countdown(phone)).toHaveCount(0);
  await topOut(phone);
  await link(page, 'Back to the tournament').click();
  for (const each of [page, phone]) await expect(each.getByText('Winner: Ms Li')).toBeVisible();
  await phone.getByRole('button', { name: /Ms Li.*Mei/ }).click();
  await expect(phone.getByText(/Ms Li 1–0 Mei|Mei 0–1 Ms Li/)).toBeVisible();
});
