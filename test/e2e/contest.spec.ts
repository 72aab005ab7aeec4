import { readFileSync } from 'node:fs';
import { askHall } from '../../src/net/hall-calls.ts';
import { consentStore } from '../../src/records/consent.ts';
import { ownRulesStore } from '../../src/records/own-rules.ts';
import { parseReplay } from '../../src/replay/format.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { fingerprint } from '../../src/rules/fingerprint.ts';
import { enterPlayers } from '../support/contest.ts';
import { expectStatus, withSettings } from '../support/field.ts';
import { startHost } from '../support/host.ts';
import { test as base, expect } from '../support/page.ts';
import { contestRows, countdown, heading, section, seekBar } from '../support/parts.ts';
import { startProxy } from '../support/proxy.ts';
import { downloaded, inStore, pressAll, topOut } from '../support/records-page.ts';

const PHONE = { isMobile: true, hasTouch: true, viewport: { width: 360, height: 640 } };
const OWN = resolveRules({
  name: '窄井',
  extends: 'modern',
  field: { width: 6, height: 10 },
  ghost: { kind: 'never' },
});

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.child.kill('SIGKILL');
  },
  /** A page on another device. */
  pupil: async ({ browser }, use) => {
    const context = await browser.newContext({ locale: 'en-US', serviceWorkers: 'block', ...PHONE });
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(page);
    await context.close();
    expect(errors).toEqual([]);
  },
});

const button = (page, name) => page.getByRole('button', { name, exact: true });
const contestGame = (page) =>
  page
    .getByRole('paragraph')
    .filter({ has: page.getByRole('strong') })
    .first();
const result = (page) => page.getByRole('dialog');

async function withOwnRules(page) {
  const text = JSON.stringify(ownRulesStore.make([OWN]));
  await page.addInitScript((stored) => localStorage.setItem('fangkuai-own-rules', stored), text);
}

/** Makes a contest as a teacher would, and returns its link. */
async function make(page, url, { rules = 'Modern', mode = 'Marathon', pieces = 'Same for all' } = {}) {
  await page.goto(`${url}#/together`);
  await page.getByRole('link', { name: 'Make a contest' }).click();
  await page.getByLabel('Title').fill('三班 Cup');
  await page.getByLabel('Rule set').selectOption(rules);
  await page.getByLabel(/^Mode/).selectOption(mode);
  await page.getByLabel(pieces).check();
  for (const name of await page.locator('[name=name]').all()) await name.fill('Ms Li');
  await button(page, 'Make the link').click();
  await expect(page.getByRole('img', { name: /QR/ })).toBeVisible();
  return page.getByRole('region', { name: 'Invite' }).getByText(/^http/).textContent();
}

async function play(page, link, name) {
  await page.goto(link);
  await page.locator('[name=name]').fill(name);
  await page.keyboard.press('Enter');
  // On the maker's own device, a new name is asked about.
  const question = page.getByRole('dialog', { name: `Who is ${name}?` });
  await expect(question.or(page.locator('main[data-status]'))).toBeVisible();
  if (await question.isVisible()) await question.getByRole('button').first().click();
  await expectStatus(page, 'playing');
}

async function playUntilSaved(page) {
  await expect(countdown(page)).toHaveCount(0);
  await pressAll(page, 'Space');
  await expect.poll(async () => (await inStore(page, 'saves', 'getAll'))[0]?.replay.result.pieces).toBeGreaterThan(0);
}

test('a phone plays own rules whatever its settings, and the maker sees it live', async ({ page, host, pupil }) => {
  await withOwnRules(page);
  const link = await make(page, host.url, { rules: OWN.name });
  await expect(page.getByRole('timer')).toContainText(/1:00:00|59:\d\d/);
  await withSettings(pupil, { ghost: 'on', gravity: false });
  const consent = JSON.stringify(consentStore.make([{ name: '=1+1', isListed: true }]));
  await pupil.addInitScript((stored) => localStorage.setItem('fangkuai-consent', stored), consent);
  await play(pupil, link, '=1+1');
  await topOut(pupil);
  await expect(result(pupil)).toContainText('Place 1 of 1');
  await expect(contestRows(page)).toHaveText([/1=1\+1\d+/]);

  await button(pupil, 'Play again').tap();
  await topOut(pupil);
  await expect(result(pupil)).toContainText('Place 1 of 1');
  expect(await askHall(host.url, 'tables', { rows: 1 })).toEqual([]);
  await button(pupil, 'Standings').tap();
  await expect(contestRows(pupil)).toHaveAttribute('aria-current', 'true');
  await expect(button(pupil, 'Close now')).toHaveCount(0);

  await contestRows(page).getByRole('link').click();
  await expect(seekBar(page)).toBeVisible();
  await page.goBack();
  await expect(contestRows(page)).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(
    section(page, 'Contests')
      .getByRole('link')
      .filter({ has: page.getByRole('strong') }),
  ).toContainText('三班 Cup');
});

test('a maker on a phone sees the link without scrolling', async ({ host, pupil }) => {
  await make(pupil, host.url);
  await expect(pupil.getByRole('region', { name: 'Invite' }).getByText(/^http/)).toBeInViewport({ ratio: 1 });
});

test('a classic stays a contest game through Back, a reload, a retry and a second tab', async ({ page, host }) => {
  const link = await make(page, host.url, { rules: 'Course', mode: 'Survival', pieces: 'Fresh each try' });
  await play(page, link, 'Mei');
  await playUntilSaved(page);
  await page.goBack();
  await page.getByRole('button', { name: /^Continue/ }).click();
  await page.reload();
  await expectStatus(page, 'paused');
  await button(page, 'Retry').click();
  await expectStatus(page, 'playing');
  await playUntilSaved(page);
  await pressAll(page, 'Escape');
  await button(page, 'Quit').click();
  await expect(page).toHaveURL(link);

  const second = await page.context().newPage();
  await page.close();
  await second.goto(host.url);
  await second.getByRole('link', { name: /^Continue/ }).click();
  await button(second, 'Continue').click();
  await topOut(second);
  await expect(result(second)).toContainText('Place 1 of 1');
  await button(second, 'Standings').click();
  await expect(second).toHaveURL(link);
});

test('a game that is reloaded halfway is sent, even if the host is away when it ends', async ({ page, host }) => {
  await play(page, await make(page, host.url, { pieces: 'Fresh each try' }), 'Mei');
  await playUntilSaved(page);
  await page.reload();
  await button(page, 'Continue').click();
  await expectStatus(page, 'playing');
  await page.context().setOffline(true);
  await topOut(page);
  await expect(result(page)).toContainText('will be sent when it is back');
  await page.context().setOffline(false);
  await expect(result(page)).toContainText('Place 1 of 1');
});

test('sixty rows fit a projector, and the CSV has every row', async ({ page, host }) => {
  const link = await make(page, host.url, { pieces: 'Fresh each try' });
  const names = Array.from({ length: 205 }, (_, at) => (at === 0 ? '=1+1' : `同学 ${at}`));
  await enterPlayers(link, names.slice(0, 60));
  await expect(contestRows(page)).toHaveCount(60);
  for (const [width, height] of [
    [1024, 768],
    [1280, 720],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(height);
    await expect(contestRows(page).last()).toBeInViewport({ ratio: 1 });
  }
  await enterPlayers(link, names.slice(60));
  await button(page, 'Show more').click();
  await expect(contestRows(page)).toHaveCount(120);
  const lines = (await downloaded(page, 'Download CSV')).trimEnd().split('\r\n');
  expect(lines[0]).toMatch(/^\ufeff"Place"/);
  const scores = lines.slice(1).map((line) => line.split(',')[5]);
  const places = lines.slice(1).map((line) => Number.parseInt(line, 10));
  expect([places.length, places]).toEqual([205, scores.map((score) => scores.indexOf(score) + 1)]);
  expect(lines.join()).toContain(`"'=1+1"`);
});

test('the maker removes an entry and closes early, and a late game is told so', async ({ page, host, pupil }) => {
  const link = await make(page, host.url);
  await enterPlayers(link, ['Ada', 'Rude']);
  await button(page, 'Remove entries').click();
  await button(page, 'Remove Rude').click();
  await button(page, 'Cancel').click();
  await expect(contestRows(page)).toHaveCount(2);
  await button(page, 'Remove Rude').click();
  await button(page, 'Remove').click();
  await expect(contestRows(page)).toHaveText([/Ada/]);

  await play(pupil, link, 'Late');
  await button(page, 'Close now').click();
  await button(page.getByRole('dialog'), 'Close now').click();
  await expect(page.getByText('Final standings')).toBeVisible();
  await topOut(pupil);
  await expect(result(pupil)).toContainText('The contest has closed.');
  await button(pupil, 'Standings').tap();
  await expect(pupil.getByText(/^This contest closed on/)).toBeVisible();
  await expect(contestRows(pupil)).toHaveText([/Ada/]);
});

test('a past closing time, an unknown contest and a host that is away each say so', async ({ page, host }) => {
  await withSettings(page, { name: 'Ms Li' });
  await page.goto(`${host.url}#/contest/0123456789abcdef`);
  await expect(page.getByRole('alert')).toContainText('no such contest');
  await page.getByRole('link', { name: 'Make a contest' }).click();
  await page.getByLabel('Closes').selectOption('At a set time');
  await page.getByLabel('Date and time').fill('2001-01-01T10:00');
  await button(page, 'Make the link').click();
  await expect(page.getByRole('alert')).toContainText('closing time');
  await page.getByLabel('Closes').selectOption('In a week');
  await button(page, 'Make the link').click();
  await expect(page.getByRole('timer')).toContainText(/7 d 0 h|6 d 23 h/);

  const proxy = await startProxy(new URL(host.url).port);
  await page.goto(page.url().replace(host.url, proxy.url));
  await expect(page.getByRole('timer')).toBeVisible();
  await page.route('**/api/hall/*', (route) => route.abort());
  proxy.cut();
  proxy.mend();
  await expect(page.getByRole('alert')).toContainText('may be old');
  await page.reload();
  await expect(button(page, 'Try again')).toBeVisible();
  await page.unroute('**/api/hall/*');
  await expect(page.getByRole('timer')).toBeVisible();
  proxy.stop();
});

test('by default the host deals each try, and a retry that it cannot deal gives nothing up', async ({ page, host }) => {
  await withSettings(page, { name: 'Ms Li' });
  await page.goto(`${host.url}#/contest`);
  await page.getByLabel(/^Mode/).selectOption('Marathon');
  await button(page, 'Make the link').click();
  await expect(contestGame(page)).toContainText('Fresh pieces');
  await play(page, page.url(), 'Mei');
  await playUntilSaved(page);
  await pressAll(page, 'Escape');
  await page.route('**/api/hall/startTry', (route) => route.abort());
  await button(page, 'Retry').click();
  await expect(page.getByText(/No host answers/)).toBeVisible();
  await button(page, 'Continue').click();
  await topOut(page);
  await expect(result(page)).toContainText('Place 1 of 1');
});

test('standings are pushed, ties share a place, and others’ games open only after the close', async ({
  page,
  host,
  pupil,
}) => {
  const link = await make(page, host.url);
  await pupil.goto(link);
  await expect(pupil.getByRole('timer')).toBeVisible();
  const asked = [];
  pupil.on('request', (request) => request.url().includes('/api/') && asked.push(request.url()));
  await enterPlayers(link, ['Ada', 'Bo']);
  await expect(contestRows(pupil)).toHaveText([/^1Ada/, /^1Bo/]);
  await expect(contestRows(pupil).getByRole('link')).toHaveCount(0);
  await expect(contestRows(page).getByRole('link')).toHaveCount(2);
  await button(page, 'Close now').click();
  await button(page.getByRole('dialog'), 'Close now').click();
  await expect(contestRows(pupil).getByRole('link')).toHaveCount(2);
  expect(asked).toEqual([]);
  await contestRows(pupil).getByRole('link').first().click();
  await expect(seekBar(pupil)).toBeVisible();
});

for (const [fault, answer, said] of [
  [
    'refuses as too large',
    (route) => route.fulfill({ status: 413, body: '<h1>413</h1>' }),
    'more than this host takes',
  ],
  ['cuts off', (route) => route.abort(), 'will be sent when it is back'],
]) {
  test(`a game that a proxy ${fault} holds up no later one`, async ({ page, host }) => {
    let first = null;
    await page.route('**/api/hall/submit', (route) => {
      first ??= route.request().postData();
      return route.request().postData() === first ? answer(route) : route.continue();
    });
    await play(page, await make(page, host.url), 'Mei');
    await topOut(page);
    await expect(result(page)).toContainText(said);
    await button(page, 'Play again').click();
    await topOut(page);
    await expect(result(page)).toContainText('Place 1 of 1');
  });
}

test('nothing is asked of the host after leaving', async ({ page, host }) => {
  await page.clock.install();
  await make(page, host.url);
  await page.goto(`${host.url}#/help`);
  await expect(heading(page, /^How to play/)).toBeVisible();
  const asked = [];
  page.on('request', (request) => request.url().includes('/api/') && asked.push(request.url()));
  await page.clock.runFor(10_000);
  await page.evaluate(() => fetch('api/rooms'));
  expect(asked).toEqual([`${host.url}api/rooms`]);
});

test('with no host, the link carries own rules, mode and seed, and the replay has the name', async ({
  page,
  site,
  pupil,
}) => {
  await withOwnRules(page);
  const link = await make(page, site, { rules: OWN.name, mode: 'Ultra' });
  await expect(page.getByText('fangkuai scores import FOLDER')).toBeVisible();
  const seeds = [];
  for (const [device, name, file] of [
    [page, 'a/b', 'a_b'],
    [pupil, '王 小明', '王 小明'],
  ]) {
    await play(device, link, name);
    await topOut(device);
    const [download] = await Promise.all([
      device.waitForEvent('download'),
      button(device, 'Download the replay').click(),
    ]);
    expect(download.suggestedFilename()).toMatch(new RegExp(`^${file}-fangkuai-ultra-\\d+\\.json$`));
    const { setup } = parseReplay(JSON.parse(readFileSync(await download.path(), 'utf8')));
    expect([fingerprint(setup.rules), setup.mode.kind]).toEqual([fingerprint(OWN), 'ultra']);
    seeds.push(setup.seed);
  }
  expect(seeds[0]).toBe(seeds[1]);
  await pupil.goto(link.slice(0, -9));
  await expect(pupil.getByRole('alert')).toContainText('cut short');
});

test('a link of version 1 opens', async ({ page }) => {
  const text = readFileSync(new URL('../samples/contest-link-v1.txt', import.meta.url), 'utf8').trim();
  await page.goto(`./#/contest/${text}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('三班 Cup');
  await expect(contestGame(page)).toHaveText(/窄井 · Ultra\s*The same pieces/);
});
