import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ownRulesStore } from '../../src/records/own-rules.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { fangkuai, scratchFolder } from '../support/command.ts';
import { expectStatus, pressKeys, withSettings } from '../support/field.ts';
import { joinRoom, startHost, topOut, until } from '../support/host.ts';
import { test as base, expect } from '../support/page.ts';
import {
  bodyRows,
  countdown,
  heading,
  home,
  howToHost,
  matchScore,
  members,
  replayCaption,
  scoreboard,
  section,
  showMore,
  sides,
  stage,
  table,
  unfold,
} from '../support/parts.ts';
import { startProxy } from '../support/proxy.ts';
import { downloaded, inStore } from '../support/records-page.ts';
import { loseMatch } from '../support/screens.ts';

const PHONE = { isMobile: true, hasTouch: true, viewport: { width: 360, height: 640 } };

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHost();
    const clients = [];
    const joinAs = async (name, room) => {
      clients.push(await joinRoom(host.url, room, { name }));
      return clients.at(-1);
    };
    await use({ ...host, joinAs });
    for (const client of clients) client.leave();
    host.child.kill('SIGKILL');
  },
  /** Opens a page on another device. */
  device: async ({ browser }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (options = {}) => {
      contexts.push(await browser.newContext({ locale: 'en-US', serviceWorkers: 'block', ...options }));
      const page = await contexts.at(-1).newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

const button = (page, name) => page.getByRole('button', { name, exact: true });
const member = (page, name) => members(page).getByRole('row').filter({ hasText: name });

async function enter(page, url, code, name = 'Mei') {
  await withSettings(page, { name });
  await page.goto(`${url}#/room/${code}`);
}

/** Mei is on the page, and the others are clients in Node. The first of them owns the room. */
async function roomWith(page, host, names, options = {}, url = host.url) {
  const clients = [await host.joinAs(names[0], { firstTo: 1, ...options })];
  for (const name of names.slice(1)) clients.push(await host.joinAs(name, clients[0].code));
  await enter(page, url, clients[0].code);
  await expect(members(page)).toBeVisible();
  await until(() => clients[0].members.length > names.length);
  return clients;
}

async function start(page, owner) {
  owner.send('start', null);
  await expectStatus(page, 'playing');
  await until(() => owner.isPlaying && owner.round.game.time > 300);
}

/** Mei's board, as the owner sees it. */
function meiSeenBy({ round }) {
  const seat = round.setup.seats.findIndex(({ name }) => name === 'Mei');
  round.tick(performance.now(), seat);
  return round.games[seat];
}

test('a static host says how to start a real one, and is asked only for its own files', async ({ page, site }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url().replace(site, '')));
  await page.goto('./');
  await expect(home(page)).toBeVisible();
  expect(requests).not.toContain('host.json');
  await page.getByRole('link', { name: 'Play together' }).click();
  await expect(howToHost(page)).toContainText('fangkuai host');
  await enter(page, site, 'CCCCC/watch');
  await expect(page.getByRole('heading', { name: 'Could not join' })).toBeVisible();
  await expect(howToHost(page)).toBeVisible();
  expect(requests.filter((path) => /^(api|http)|connection/.test(path))).toEqual([]);
});

test('two pages make a room, play, keep a replay that verifies, and play again', async ({ page, host, device }) => {
  await page.goto(`${host.url}#/together`);
  await page.getByLabel('Your name').fill('<b>Lin</b>');
  await button(page, 'Make a room').click();
  await unfold(page);
  await page.getByLabel('Rounds to win').selectOption('1');
  const code = await page.getByText(/^[A-Z0-9]{5}$/).textContent();
  await expect(page).toHaveURL(`${host.url}#/room/${code}`);

  const other = await device();
  await other.goto(`${host.url}#/together`);
  await expect(section(other, 'Open rooms')).toContainText('<b>Lin</b>’s room');
  await other.getByLabel('Your name').fill('Mei');
  await other.getByLabel('Room code').fill(` ${code.toLowerCase()} `);
  await pressKeys(other, 'Enter');
  await other.getByLabel('Say something').selectOption('Good luck!');
  await expect(page.getByRole('log')).toHaveText('Mei: Good luck!');
  await pressKeys(other, 'Enter');
  await expect(member(page, 'Mei')).toContainText(/Ready · \d+ ms/);
  await button(page, 'Ready').click();

  await expect(sides(other).getByRole('strong')).toHaveText(['Mei', '<b>Lin</b>']);
  await loseMatch(other);
  await expect(other.getByRole('heading', { name: 'You lose' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'You win' })).toBeVisible();
  await expect(matchScore(page)).toHaveText('1 : 0');

  await expect(page.getByTestId('rating')).toHaveText(/^Rating 1,000 → 1,\d+ \+\d+ Provisional/);
  await showMore(other);
  await other.getByRole('link', { name: 'Watch' }).click();
  await expect(replayCaption(other)).toContainText('Mei 0–1 <b>Lin</b>');
  const file = join(scratchFolder(), 'match.json');
  writeFileSync(file, await downloaded(other, 'Download'));
  expect(fangkuai(['verify', file]).stdout).toContain('Verified: Versus · First to 1 · Mei 0–1 <b>Lin</b>');
  await pressKeys(other, 'Escape');
  await other.reload();
  await expect(other.getByTestId('rating')).toHaveText(/^Rating 1,000 → \d+ −\d+/);
  await showMore(other);
  await expect(other.getByRole('link', { name: 'Watch' })).toBeVisible();

  await pressKeys(page, 'Escape');
  await expect(member(page, 'Lin').locator('td')).toHaveText(['1', '1', '']);
  for (const each of [page, other]) await pressKeys(each, 'Enter');
  for (const each of [page, other]) await expectStatus(each, 'playing');
  await pressKeys(page, 'Escape');
  await button(page, 'Stop the match').click();
  await expect(other.getByRole('heading', { name: 'The match was stopped' })).toBeVisible();
  await expect(other.getByText('The owner stopped the match.')).toBeVisible();
  for (const each of [page, other]) await expect(matchScore(each)).toHaveText('0 : 0');
  await other.goto(`${host.url}#/hall/history`);
  await expect(bodyRows(table(other, 'History')).filter({ hasText: '0–1' })).toHaveCount(1);
  await pressKeys(page, 'Escape');
  await expect(member(page, 'Mei')).toHaveCount(0);
});

test('from a phone with no secure context, playing is a name and two taps', async ({ host, device }) => {
  const page = await device(PHONE);
  await page.addInitScript(() => {
    for (const name of ['subtle', 'randomUUID']) delete Crypto.prototype[name];
    for (const name of ['locks', 'clipboard', 'serviceWorker', 'storage']) delete Navigator.prototype[name];
  });
  const other = await host.joinAs('Lin', 'quick');
  other.send('ready', true);
  await page.goto(`${host.url}#/together`);
  await page.getByLabel('Your name').fill('Mei');
  await page.getByRole('button', { name: 'Quick play' }).tap();
  await button(page, 'Ready').tap();
  await expect(stage(page).getByRole('img', { name: '1 small board' })).toBeVisible();
  await expect(countdown(page)).toHaveCount(0);
  await expect(page.getByTestId('touch-tip')).toHaveCSS('display', 'none');
  await topOut(other);
  await expect(matchScore(page)).toHaveText('1 : 0');
});

test('a reload, the help and a slip onto Back all lead to the same seat and board', async ({ page, host }) => {
  const [owner] = await roomWith(page, host, ['Lin']);
  await start(page, owner);
  const dropAnother = async () => {
    const { pieces } = meiSeenBy(owner);
    await expect(stage(page)).toHaveCount(2);
    await pressKeys(page, 'Space');
    await until(() => meiSeenBy(owner).pieces > pieces);
  };
  await dropAnother();
  // The first try at getting back fails, as on a link that comes and goes.
  await page.route('**/api/join', (route) => route.abort(), { times: 1 });
  await page.reload();
  await dropAnother();
  await pressKeys(page, '?');
  await expect(heading(page, /^How to play/)).toBeVisible();
  await pressKeys(page, 'Escape');
  await dropAnother();
  await page.goto(`${host.url}#/together`);
  await button(page, 'Back to the room').click();
  await dropAnother();
  expect(owner.members.map(({ name }) => name)).toEqual(['Lin', 'Mei']);
  expect(owner.round.roundResult).toBeNull();
});

test('a round calls a ready player back from the settings, and losing the focus lifts the keys', async ({
  page,
  host,
}) => {
  const [owner] = await roomWith(page, host, ['Lin']);
  await button(page, 'Ready').click();
  await until(() => owner.members[1].isReady);
  await unfold(page);
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(heading(page, 'Settings')).toBeVisible();
  await start(page, owner);
  await page.keyboard.down('ArrowLeft');
  await until(() => meiSeenBy(owner).keys.held !== 0);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await until(() => meiSeenBy(owner).keys.held === 0);
  await expectStatus(page, 'playing');
});

test('a round starts without a player who is in the settings and not ready', async ({ page, host }) => {
  const [owner] = await roomWith(page, host, ['Lin', 'Bo']);
  await unfold(page);
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(heading(page, 'Settings')).toBeVisible();
  owner.send('start', null);
  await until(() => owner.isPlaying && owner.round.game.time > 0);
  expect(owner.round.setup.seats.map(({ name }) => name)).toEqual(['Lin', 'Bo']);
  await expect(heading(page, 'Settings')).toBeVisible();
});

test('a link with no name asks for one once', async ({ page, host }) => {
  const { code } = await host.joinAs('Lin', {});
  await page.goto(`${host.url}#/room/${code}`);
  await page.getByLabel('Your name').fill('  小梅 ');
  await pressKeys(page, 'Enter');
  await expect(member(page, '小梅')).toBeVisible();
  await page.reload();
  await expect(members(page).locator('bdi')).toHaveText(['Lin', '小梅']);
});

test('a wrong code, a full room and a removal each say so, with a way on', async ({ page, host }) => {
  await enter(page, host.url, 'CCCCC');
  await expect(page.getByRole('alert')).toContainText('No room has that code');
  await button(page, 'Back to the rooms').click();
  await page.getByLabel('Room code').fill('oops');
  await pressKeys(page, 'Enter');
  await expect(page.getByRole('alert')).toContainText('No room has that code');

  const owner = await host.joinAs('Lin', { seats: 2 });
  await host.joinAs('Bo', owner.code);
  await enter(page, host.url, owner.code);
  await expect(page.getByRole('alert')).toHaveText('This room is full.');
  await button(page, 'Watch instead').click();
  await expect(member(page, 'Mei')).toContainText('Watching');
  await until(() => owner.members.length === 3);
  owner.send('remove', owner.members[2].id);
  await expect(page.getByRole('alert')).toContainText('has removed you');
  await button(page, 'Back to the rooms').click();
  await expect(section(page, 'Open rooms')).toContainText('2/2');
});

test('a copy of the tab takes over the seat, and the first can take it back', async ({ page, host, context }) => {
  await roomWith(page, host, ['Lin']);
  const copy = await context.newPage();
  const storage = await page.evaluate(() => ({ ...sessionStorage }));
  await copy.addInitScript((items) => Object.assign(sessionStorage, items), storage);
  await copy.goto(page.url());
  await expect(page.getByRole('alert')).toContainText('somewhere else');
  await button(page, 'Play here instead').click();
  await expect(members(page).locator('bdi')).toHaveText(['Lin', 'Mei']);
  await expect(copy.getByRole('alert')).toContainText('somewhere else');
});

test('a host of another version offers a reload', async ({ page, host }) => {
  await page.route('**/host.json', (route) => route.fulfill({ json: { protocol: 999, address: null } }), { times: 1 });
  await page.goto(`${host.url}#/together`);
  await expect(page.getByRole('alert')).toContainText('another version');
  await button(page, 'Reload').click();
  await expect(page.getByLabel('Your name')).toBeVisible();
});

test('a dropped link and a stopping host are told while the round goes on', async ({ page, host }) => {
  const proxy = await startProxy(host.port);
  const [owner] = await roomWith(page, host, ['Lin'], { firstTo: 3 }, proxy.url);
  await start(page, owner);
  const status = page.getByRole('main').getByRole('status').first();
  proxy.cut();
  await expect(status).toContainText('The host is playing your board');
  proxy.mend();
  await expect(status).toContainText('The host had to play your board');
  await expect(status).toBeEmpty();
  host.child.kill('SIGTERM');
  await expect(status).toContainText('This round is the last');
  await topOut(owner);
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('The host has stopped.');
  await expect.poll(() => inStore(page, 'games', 'count')).toBe(1);
  proxy.stop();
  await button(page, 'Try again').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('No host answers');
});

test('a player picks a target, and watches the rest once out, as a spectator does', async ({ page, host, device }) => {
  const [owner, bo] = await roomWith(page, host, ['Lin', 'Bo']);
  const projector = await device({ viewport: { width: 1920, height: 1080 } });
  await projector.goto(`${host.url}#/room/${owner.code}/watch`);
  await expect(projector.getByRole('row', { name: 'Watching' })).toBeVisible();
  await expect(button(projector, 'Play')).toBeVisible();
  await start(page, owner);
  await expect(projector.getByRole('img', { name: '3 small boards' })).toBeVisible();

  // Bo's stack is the highest.
  for (let press = 0; press < 8; press++) bo.round.input('drop', press % 2 === 0, performance.now());
  await pressKeys(page, '3');
  await expect(button(page, 'Highest')).toHaveAttribute('aria-pressed', 'true');
  await until(() => bo.round.aimedAtBy.includes(2));

  await expect(async () => {
    await pressKeys(page, 'Space Space Space Space Space Space');
    await expect(scoreboard(page)).toContainText('2 of 3 left', { timeout: 50 });
  }).toPass({ intervals: [50] });
  await expect(page.getByRole('img', { name: '3 small boards' })).toBeVisible();
  await pressKeys(projector, 'v');
  await expect(projector.getByTestId('title').getByRole('strong')).toHaveText('Lin');
  await topOut(bo);
  await expect(projector.getByRole('heading', { name: 'Lin wins' })).toBeVisible();
  await expect(table(page, 'Match totals').getByRole('rowheader')).toHaveText(['Lin', 'Bo', 'Mei']);
  await showMore(page);
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByRole('combobox').locator('option')).toHaveText(['Mei', 'Bo', 'Lin']);
  await page.goto(`${host.url}#/hall/history`);
  await expect(table(page, 'History')).toContainText('#3');
});

test('a class of sixty fits a projector, and leaves a phone its warm-up', async ({ page, host, device }) => {
  const { code } = await host.joinAs('Lin', {});
  await Promise.all(Array.from({ length: 58 }, (_, index) => host.joinAs(`Student ${index}`, code)));
  const phone = await device(PHONE);
  await enter(phone, host.url, code);
  await expect(members(phone).locator('bdi')).toHaveCount(60);
  await expect(phone.getByLabel('Say something')).toBeInViewport();
  expect((await phone.getByRole('heading', { name: 'Warm up' }).boundingBox()).y).toBeLessThan(800);
  await page.goto(`${host.url}#/room/${code}/watch`);
  await expect(members(page).getByRole('row')).toHaveCount(61);
  await expect(members(page).getByRole('row').last()).toBeInViewport({ ratio: 1 });
});

test('a race under a classic is ranked live', async ({ page, host }) => {
  const [owner, bo] = await roomWith(page, host, ['Lin', 'Bo'], { mode: 'ultra', rules: BUILT_IN.modern });
  owner.send('options', { ...owner.options, rules: BUILT_IN.nes });
  await expect(page.getByRole('heading', { name: /^Race/ })).toContainText('Race: Ultra · NES');
  await start(page, owner);
  await page.keyboard.down('ArrowDown');
  await expect(scoreboard(page).getByRole('listitem')).toHaveText([/^1Mei[1-9]/, '2Lin0', '2Bo0']);
  await expect(scoreboard(page)).toContainText('Place 1 of 3');
  for (const client of [owner, bo]) client.leave();
  await expect(scoreboard(page).locator('[aria-current=true]')).toContainText('1Mei');
});

test('the owner sets teams, handicaps and computers, whose attacks are seen to travel', async ({ page, host }) => {
  await withSettings(page, { name: 'Mei' });
  await page.goto(`${host.url}#/together`);
  await button(page, 'Make a room').click();
  await page.getByLabel('Brawl').check();
  await expect(page.getByRole('heading', { name: /^Battle · Brawl/ })).toBeVisible();
  await unfold(page);
  await page.getByLabel('Who can join').selectOption('Only with the code');
  for (const level of ['Master', 'Novice', 'Casual']) await page.getByLabel('Add a computer').selectOption(level);
  await button(page, 'Change Computer (Casual)').click();
  await button(page, 'Remove').click();
  await page.getByLabel('Teams').selectOption('2 teams');
  await expect(member(page, 'Master')).toContainText('Team 2');
  await button(page, 'Change Computer (Master)').click();
  await page.getByLabel('Rows sent').selectOption('200%');
  await button(page, 'Done').click();
  await expect(member(page, 'Master')).toContainText('Sends 200%');
  await expect.poll(async () => (await page.request.get(`${host.url}api/rooms`)).json()).toEqual([]);
  await button(page, 'Start now').click();
  await expect(sides(page).getByRole('strong')).toHaveText(['Mei + Computer (Novice)', 'Computer (Master)']);
  await page.waitForFunction(() => document.querySelector('[data-shot=flying]')?.textContent % 2 === 0);
});

test('the owner’s own rule set travels with the room', async ({ page, host }) => {
  const rules = { ...BUILT_IN.modern, name: 'tall', field: { ...BUILT_IN.modern.field, height: 24 } };
  const stored = JSON.stringify(ownRulesStore.make([rules]));
  await page.addInitScript((text) => localStorage.setItem('fangkuai-own-rules', text), stored);
  await withSettings(page, { name: 'Mei' });
  await page.goto(`${host.url}#/together`);
  await button(page, 'Make a room').click();
  await unfold(page);
  await page.getByLabel('Rule set').selectOption('tall');
  const guest = await host.joinAs('Lin', await page.getByText(/^[A-Z0-9]{5}$/).textContent());
  await expect(page.getByRole('heading', { name: /^Battle/ })).toContainText('tall');
  await button(page, 'Start now').click();
  await until(() => guest.isPlaying);
  expect(guest.round.game.rules).toEqual(rules);
});

test('with no animation frames, as in a hidden tab, the board goes on and is right afterwards', async ({
  page,
  host,
}) => {
  const [owner] = await roomWith(page, host, ['Lin']);
  await start(page, owner);
  await page.evaluate(() => {
    const [request, waiting] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (frame) => -waiting.push(frame);
    window.showTab = () => {
      window.requestAnimationFrame = request;
      for (const frame of waiting) request(frame);
    };
  });
  // The host would step in for a silent board, but only some seconds behind.
  await until(() => owner.round.game.time > 2000 && owner.round.game.time - meiSeenBy(owner).time < 1000);
  await page.evaluate(() => window.showTab());
  await pressKeys(page, 'Space');
  await until(() => meiSeenBy(owner).pieces === 1);
  await topOut(owner);
  await expect(page.getByRole('heading', { name: 'You win' })).toBeVisible();
});

test('small boards move on a device whose every frame is slow', async ({ page, host }) => {
  const [owner] = await roomWith(page, host, ['Lin', 'Bo']);
  await page.evaluate(() =>
    requestAnimationFrame(function dawdle() {
      for (const end = performance.now() + 260; performance.now() < end; );
      requestAnimationFrame(dawdle);
    }),
  );
  await start(page, owner);
  const pictures = new Set();
  const look = () => page.getByRole('img', { name: /small board/ }).evaluate((canvas) => canvas.toDataURL());
  await expect.poll(async () => pictures.add(await look()).size, { intervals: [300] }).toBeGreaterThan(5);
});

test('a room that ended while the link was down says so', async ({ page, host }) => {
  await roomWith(page, host, ['Lin']);
  host.child.kill('SIGKILL');
  await expect(page.getByRole('main').getByRole('status').first()).toContainText('Reconnecting');
  const next = await startHost(['--port', host.port]);
  try {
    await expect(page.getByRole('alert')).toContainText('The room has ended: the host restarted');
    await button(page, 'Back to the rooms').click();
    await expect(page.getByText('No open rooms yet')).toBeVisible();
  } finally {
    await next.stop();
  }
});

test('a link that stays down is given up, and can be tried again', async ({ page, host }) => {
  const proxy = await startProxy(host.port);
  await page.clock.install();
  await roomWith(page, host, ['Lin'], {}, proxy.url);
  proxy.cut();
  await expect(page.getByRole('main').getByRole('status').first()).toContainText('Reconnecting');
  await page.clock.fastForward(40_000);
  await expect(page.getByRole('alert')).toContainText('did not come back in time');
  proxy.mend();
  await button(page, 'Try again').click();
  await expect(members(page).locator('bdi')).toHaveText(['Lin', 'Mei']);
  proxy.stop();
});
