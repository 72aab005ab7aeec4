import { askHall } from '../../src/net/hall-calls.ts';
import { ownRulesStore } from '../../src/records/own-rules.ts';
import { randomSecret } from '../../src/records/secret.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { expectStatus, withSettings } from '../support/field.ts';
import { joinRoom, startHost, topOut as topOutSeat } from '../support/host.ts';
import { expect, test as testStatic } from '../support/page.ts';
import { column, notices, replayCaption, section, showMore, standing, table } from '../support/parts.ts';
import { exportOf, shortGame } from '../support/recorded.ts';
import { drop, inStore, topOut } from '../support/records-page.ts';
import { gamesByScore, listedNames, listPlayer } from '../support/shared-hall.ts';

const test = testStatic.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    let running = await startHost();
    const { url, port, home } = running;
    const restart = async () => {
      running = await startHost(['--port', port], { FANGKUAI_HOME: home });
    };
    await use({ url, port, restart, stop: () => running.stop() });
    await running.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

const ODD_NAME = '<b>=1+1';
const NARROW = resolveRules({ name: 'narrow', extends: 'modern', field: { width: 8 } });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const names = (page) => column(table(page, 'Standings'), 2);
const listing = (page) => page.getByRole('dialog').getByTestId('listing');
const waitingGames = (page) => page.evaluate(() => JSON.parse(localStorage['fangkuai-outbox']).games);
const expectListed = (host, expected) => expect.poll(() => listedNames(host.url)).toEqual(expected);

test.beforeEach(({ page }) =>
  page.addInitScript(
    (text) => localStorage.setItem('fangkuai-own-rules', text),
    JSON.stringify(ownRulesStore.make([NARROW])),
  ),
);

async function finishGame(page, rules = 'modern') {
  await page.goto(`./?rules=${rules}`);
  await topOut(page);
  await expect(standing(page)).toBeVisible();
}

async function playListed(page, name, rules) {
  await withSettings(page, { name });
  await finishGame(page, rules);
  await button(page, 'List me').click();
  await expect(listing(page)).toContainText('your best is');
}

async function openHostSettings(page) {
  await page.goto('./#/player');
  await page.getByText('You on this host').click();
}

async function playAgain(page) {
  await page.keyboard.press('r');
  await topOut(page);
  await expect(standing(page)).toBeVisible();
}

async function importAs(page, name, games) {
  await withSettings(page, { name });
  await page.goto('./#/hall');
  await expect(page.getByText(/^(Nobody is listed|No games) yet/)).toBeVisible();
  await drop(page, exportOf(games, name));
  await expect(page.getByText(/^Added/)).toBeVisible();
}

testStatic('a static host shows none of it, and is asked nothing', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await finishGame(page);
  await expect(listing(page)).toHaveCount(0);
  expect(requests.filter((url) => url.includes('host.json'))).toEqual([]);
  await page.goto('./#/hall/everyone');
  await expect(table(page, 'Top tens')).toBeVisible();
  await expect(page.getByLabel('Everyone')).toHaveCount(0);
  await page.goto('./#/hall/me');
  await expect(section(page, 'Bests').getByRole('listitem')).toHaveCount(1);
  await expect(page.getByText('You on this host')).toHaveCount(0);
  expect(requests.filter((url) => url.includes('/api/'))).toEqual([]);
});

test('a player is asked once, and from a yes on their games are sent', async ({ page, host }) => {
  await withSettings(page, { name: ODD_NAME });
  await finishGame(page, NARROW.name);
  await expect(button(page, 'List me')).toBeVisible();
  expect(await listedNames(host.url)).toEqual([]);
  await button(page, 'List me').click();
  await expect(listing(page)).toHaveText('Among everyone: your best is in place 1 of 1');
  const sent = page.waitForResponse('**/api/hall/submit');
  await playAgain(page);
  expect(await (await sent).json()).toMatchObject({ isNew: true });
  await listing(page).getByRole('link').click();
  await expect(names(page)).toHaveText([ODD_NAME]);
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('narrow · Marathon');
  await names(page).getByRole('link').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(ODD_NAME);
  await page.getByText('You on this host').click();
  await expect(page.getByLabel('List my games')).toBeChecked();
});

test('a no is remembered, and can be changed on the player’s page', async ({ page, host }) => {
  await withSettings(page, { name: 'Mei' });
  await finishGame(page);
  await button(page, 'No').click();
  await finishGame(page);
  await expect(listing(page)).toBeEmpty();
  await page.goto('./#/hall/ratings');
  await expect(page.getByText('You are not listed')).toBeVisible();
  await openHostSettings(page);
  await page.getByLabel('List my games').check();
  expect(await listedNames(host.url)).toEqual([]);
  await button(page, 'Send my earlier best too').click();
  await expectListed(host, ['Mei']);
});

test('a question that was passed over is not put again, by a result, the hall or a room', async ({ page, host }) => {
  await finishGame(page);
  await expect(button(page, 'List me')).toBeVisible();
  await expect(page.getByLabel('Your name')).toBeVisible();
  await finishGame(page);
  await expect(listing(page)).toBeEmpty();
  await page.goto('./#/hall/everyone');
  await expect(page.getByText('You are not listed')).toBeVisible();
  const owner = await joinRoom(host.url, {}, { name: 'Lin' });
  await page.goto(`./#/room/${owner.code}`);
  await expect.poll(() => owner.members.length).toBe(2);
  owner.leave();
});

test('a player’s page keeps their rating and the score against each of two namesakes when the host is away', async ({
  page,
  host,
}) => {
  await withSettings(page, { name: 'Mei' });
  for (const secret of [randomSecret(), randomSecret()]) {
    const lin = await joinRoom(host.url, { firstTo: 1 }, { name: 'Lin', secret });
    await page.goto(`./#/room/${lin.code}`);
    await page.getByRole('button', { name: /^Ready/ }).click();
    lin.send('ready', true);
    await topOutSeat(lin);
    await expect(page.getByTestId('rating')).toContainText('+');
    lin.leave();
  }
  const [, rating] = (await page.getByTestId('rating').textContent()).match(/→ ([\d,]+)/);
  await page.route('**/{host.json,api/**}', (route) => route.abort());
  await page.goto('./#/player');
  await expect(section(page, 'Opponents').getByRole('listitem')).toHaveText(Array(2).fill(/^Lin #\w{4}1–0$/));
  await expect(page.getByTestId('rating')).toHaveText(new RegExp(`${rating}.*Last known`));
});

test('List me asks for a name first, and the next person is asked anew and gets no game of the first', async ({
  page,
  host,
}) => {
  await finishGame(page);
  await button(page, 'List me').click();
  await page.getByRole('dialog', { name: 'Who is playing?' }).getByRole('textbox').fill('Mei');
  await page.keyboard.press('Enter');
  await expectListed(host, ['Mei']);
  await playAgain(page);
  await expect(listing(page)).toContainText('1 of 1');
  await showMore(page);
  await button(page, 'Player: Mei').click();
  await page.getByRole('textbox').fill('Lin');
  await button(page, 'Continue').click();
  await button(page, 'Another person').click();
  await expect(page.getByText('Mei’s game')).toBeVisible();
  await playAgain(page);
  await button(page, 'List me').click();
  await expect(listing(page)).toContainText('of 2');
  expect((await listedNames(host.url)).sort()).toEqual(['Lin', 'Mei']);
});

test('you see your neighbours far down, watch an entry, and find your way back', async ({ page, host }) => {
  const games = gamesByScore(20);
  const [own] = games.splice(19);
  for (const [at, game] of games.entries()) await listPlayer(host.url, `P${at}`, game);
  await importAs(page, 'Mei', [own]);
  await page.getByLabel('Everyone').check();
  await button(page, 'List me').click();
  await button(page, 'Send my earlier best too').click();
  await expect(names(page)).toHaveCount(13);
  const better = games.filter(({ result }) => result.score > own.result.score);
  await expect(page.locator('[aria-current=true] td').first()).toHaveText(String(better.length + 1));
  await page.getByLabel('Period').selectOption('This week');
  await button(page, 'Show more').click();
  await expect(names(page)).toHaveCount(20);
  await page.reload();
  await expect(names(page)).toHaveCount(20);
  await page.getByRole('link', { name: /^Watch P0/ }).click();
  await expect(replayCaption(page).locator('bdi')).toHaveText('P0');
  await page.reload();
  await expect(replayCaption(page)).toContainText(`Score ${games[0].result.score}`);
  expect(await inStore(page, 'games', 'count')).toBe(1);
  await page.goBack();
  await expect(page.getByLabel('Period')).toHaveValue('This week');
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a game played while the host is away outlives a reload, and two tabs send it', async ({ page, host }) => {
    await playListed(page, 'Mei');
    await page.evaluate(() => navigator.serviceWorker.ready);
    await host.stop();
    await finishGame(page, NARROW.name);
    await expect(listing(page)).toContainText('safe on this device');
    await page.goto('./#/hall/everyone');
    await page.reload();
    await expect(page.getByRole('main').getByRole('status')).toContainText('safe on this device');
    await expect(page.getByRole('alert')).toContainText('No host answers');
    await host.restart();
    const other = await page.context().newPage();
    await Promise.all([other.goto('./'), button(page, 'Try again').click()]);
    await expect(page.getByRole('heading', { level: 2 })).toHaveText('narrow · Marathon');
    await expect(names(page)).toHaveText(['Mei']);
    await expect.poll(() => waitingGames(other)).toEqual([]);
  });
});

test.describe('with no service worker, as on plain HTTP', () => {
  test('a waiting game goes at the next visit', async ({ page, host }) => {
    await withSettings(page, { name: 'Mei' });
    await finishGame(page);
    await host.stop();
    await button(page, 'List me').click();
    await expect(listing(page)).toContainText('safe on this device');
    await host.restart();
    await page.goto('./?lang=zh');
    await expectListed(host, ['Mei']);
  });

  test('a busy host is tried again, and a refusal is told once', async ({ page }) => {
    const refuse = (refusal, status) =>
      page.route('**/api/hall/submit', (route) => route.fulfill({ status, json: { refusal } }));
    await withSettings(page, { name: 'Mei' });
    await finishGame(page);
    await refuse('hallAway', 503);
    await button(page, 'List me').click();
    await expect(listing(page)).toContainText('safe on this device');
    await refuse('falseResult', 422);
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(notices(page)).toContainText(/Marathon.*not the one stated/);
    expect(await waitingGames(page)).toEqual([]);
    expect(await inStore(page, 'games', 'count')).toBe(1);
    await expectStatus(page, 'over');
  });
});

test('a battle shows on the pages of its players, with their ratings', async ({ page, host }) => {
  const secret = randomSecret();
  const winner = await joinRoom(host.url, { firstTo: 1 }, { name: 'Mei', secret });
  const other = { secret: randomSecret(), name: ODD_NAME };
  const consent = { isListed: true, changed: [], removedAt: 0, syncedAt: 0, deleted: [] };
  for (const caller of [{ secret, name: 'Mei' }, other]) await askHall(host.url, 'sync', { ...caller, ...consent });
  const loser = await joinRoom(host.url, winner.code, other);
  for (const client of [winner, loser]) client.send('ready', true);
  await topOutSeat(loser);
  const own = async () => (await askHall(host.url, 'me', { secret, name: 'Mei' })).page;
  await expect.poll(async () => (await own())?.battles).toBe(1);
  for (const client of [winner, loser]) client.leave();
  const { rating } = await own();
  await page.goto('./#/hall/ratings');
  await expect(column(table(page, 'Ratings'), 2)).toHaveText(['Mei', ODD_NAME]);
  await expect(column(table(page, 'Ratings'), 3).first()).toHaveText(`${rating.toLocaleString('en')} Provisional`);
  await page.getByRole('link', { name: 'Mei' }).click();
  await expect(page.getByText(/^Rating/)).toHaveText(
    `Rating ${rating.toLocaleString('en')} 1 rated battle · Provisional`,
  );
  await expect(page.getByRole('row')).toContainText([`Against ${ODD_NAME}`]);
  await expect(page.getByRole('cell', { name: /^[+−]\d+$/ })).toHaveText(`+${rating - 1000}`);
  await expect(button(page, 'Remove me')).toHaveCount(0);
});

test('a player renames themselves, moves to another device, and leaves', async ({ page, host, browser }) => {
  await listPlayer(host.url, 'Lin', shortGame(1));
  await playListed(page, 'Mei');
  await openHostSettings(page);
  await button(page, 'Player: Mei').click();
  await page.getByRole('textbox').fill('梅');
  await page.keyboard.press('Enter');
  await button(page, 'A new name for me, Mei').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('梅');
  await button(page, 'Play on another device').click();
  const code = await page.getByRole('dialog').getByRole('strong').textContent();

  const phone = await browser.newPage();
  await phone.goto(`${host.url}#/hall/claim/CCCCC`);
  await button(phone, 'Continue as that player').click();
  await expect(phone.getByRole('alert')).toContainText('That code is wrong');
  await phone.getByRole('textbox').fill(` ${code.toLowerCase()}`);
  await phone.keyboard.press('Enter');
  await expect(button(phone, 'Player: 梅')).toBeVisible();
  await phone.getByText('You on this host').click();
  await expect(phone.getByLabel('List my games')).toBeChecked();

  await button(phone, 'Remove me').click();
  await expect(phone.getByRole('dialog', { name: /^Remove 梅/ })).toContainText(
    '1 game, and holds on all your devices',
  );
  await button(phone.getByRole('dialog'), 'Remove me').click();
  await expect(names(phone)).toHaveText(['Lin']);
  await expect(button(phone, 'List me')).toBeVisible();
  await phone.close();
});
