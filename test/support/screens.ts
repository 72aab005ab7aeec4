import { expect } from '@playwright/test';
import { createSetup } from '../../src/modes/setup.ts';
import { makeRaceLink } from '../../src/records/links/replay.ts';
import { ownRulesStore } from '../../src/records/own-rules.ts';
import { replayText } from '../../src/replay/format.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { enterPlayers } from './contest.ts';
import { joinRoom, startHost } from './host.ts';
import { plantedGame } from './planted.ts';
import { exportOf, mashedGame, shortGame, sprintSetup, tidyGame } from './recorded.ts';
import { drop, importGames, pressAll, topOut } from './records-page.ts';
import { gamesByScore, listPlayer } from './shared-hall.ts';

const LONG_NAME = 'W'.repeat(32);

const visit = (path, selector) => async (page) => {
  await page.goto(path);
  await expect(page.locator(selector).first()).toBeVisible();
};

const inGame =
  (rules, site = './') =>
  async (page) => {
    await visit(`${site}?rules=${rules}&seed=4`, '[data-status=playing]')(page);
    await pressAll(page, 'ArrowLeft ArrowLeft ArrowLeft Space c ArrowRight ArrowRight ArrowRight Space ArrowUp Space');
  };

const after = (first, keys, selector) => async (page) => {
  await first(page);
  await pressAll(page, keys);
  await expect(page.locator(selector).first()).toBeVisible();
};

const lobby = visit('./#/versus', '.opponents');
const match = after(lobby, 'Enter', '.boards');

export async function loseMatch(page) {
  await expect(async () => {
    await pressAll(page, 'Space Space Space Space Space Space');
    await expect(page.locator('.match-totals')).toBeVisible({ timeout: 50 });
  }).toPass({ intervals: [50] });
}

async function replay(page) {
  const game = plantedGame(createSetup(BUILT_IN.modern, 2), { pieces: 36, nodes: 3000, blunders: [9, 20, 30] });
  await visit('./#/replay', '.no-replay')(page);
  await drop(page, replayText(game));
  await expect(page.locator('.viewer')).toBeVisible();
  await pressAll(page, 'End ArrowLeft');
}

/** Saves a rule set of the player's own, under as long a name as there can be, and then opens a screen. */
const withOwnRules = (file, open) => async (page) => {
  const sets = [resolveRules({ name: LONG_NAME, ...file })];
  await page.addInitScript(
    (text) => localStorage.setItem('fangkuai-own-rules', text),
    JSON.stringify(ownRulesStore.make(sets)),
  );
  await open(page);
};

const onField = (base, width, height) =>
  withOwnRules(
    { extends: base, field: { width, height } },
    visit(`./?rules=${LONG_NAME}&seed=4`, '[data-status=playing]'),
  );

const invited = (rules) => async (page) => {
  const link = await makeRaceLink({
    name: LONG_NAME,
    replay: mashedGame(createSetup(rules, 4, { gravity: false }), 60),
  });
  await visit(`./#/race/${link}`, '.invitation-to-race canvas')(page);
};

const inRace = (rules) => async (page) => {
  await after(invited(rules), 'Enter', '.ghost')(page);
  await expect(page.locator('[data-status=playing]')).toBeVisible();
};

/** Screens again, with what is hardest to fit on them. */
export const HARD_CASES = {
  '10 × 8': onField('modern', 10, 8),
  '20 × 12': onField('nes', 20, 12),
  '4 × 4': onField('modern', 4, 4),
  'race with no hold': inRace(BUILT_IN.wide),
  'home with a long name': withOwnRules({ extends: 'modern' }, async (page) => {
    await inGame(LONG_NAME)(page);
    await pressAll(page, 'Escape q');
    await expect(page.locator('.unfinished')).toBeVisible();
  }),
};

/** Opens a path of a real host, which stops with the page. `guests` are already in a room of these options. */
const atHost =
  (pathOf, selector, guests = 0, options = {}) =>
  async (page) => {
    const host = await startHost();
    const clients = guests > 0 ? [await joinRoom(host.url, options, { name: LONG_NAME })] : [];
    while (clients.length < guests) clients.push(await joinRoom(host.url, clients[0].code));
    page.on('close', () => {
      for (const client of clients) client.leave();
      host.stop();
    });
    await visit(`${host.url}#/${pathOf(clients[0]?.code)}`, selector)(page);
    return clients;
  };

const inRoom = (guests, options) => async (page) => {
  const clients = await atHost((code) => `room/${code}`, '[name=name]', guests, options)(page);
  await page.locator('[name=name]').fill('梅');
  await page.keyboard.press('Enter');
  await expect(page.locator('.lobby')).toBeVisible();
  return clients;
};

const inRoomMatch = (guests, options) => async (page) => {
  const clients = await inRoom(guests, options)(page);
  clients[0].send('start', null);
  await expect(page.locator('.boards')).toBeVisible();
  return clients;
};

const ROOM_SCREENS = {
  'no host': visit('./#/together', '.how-to-host'),
  together: atHost(() => 'together', '.room-list li', 1),
  'no such room': atHost(() => 'room/CCCCC/watch', '.host-problem'),
  async 'own room'(page) {
    await atHost(() => 'together', '.doors')(page);
    await page.locator('[name=name]').fill('梅');
    await page.locator('.doors > .row > button').first().click();
    await expect(page.locator('.lobby')).toBeVisible();
  },
  'room of teams': inRoom(3, { teams: 2 }),
  'room battle': inRoomMatch(5),
  'room race': inRoomMatch(3, { mode: 'ultra' }),
  async 'room result'(page) {
    const [owner] = await inRoomMatch(7)(page);
    owner.send('stop', null);
    await expect(page.locator('.match-totals')).toBeVisible();
  },
};

/** A contest of this device's on a real host, with so many players in it. */
const inContest = (players) => async (page) => {
  await atHost(() => 'contest', '.contest-form')(page);
  await page.locator('[name=title]').fill(LONG_NAME);
  await page.locator('[name=name]').fill('梅');
  await page.keyboard.press('Enter');
  await expect(page.locator('.contest-share')).toBeVisible();
  await enterPlayers(page.url(), [LONG_NAME, '王小明', 'Ada'].slice(0, players));
  await expect(page.locator('.contest-board li')).toHaveCount(players);
};

const CONTEST_SCREENS = {
  'new contest': atHost(() => 'contest', '.contest-form'),
  'no such contest': atHost(() => 'contest/0123456789abcdef', '.host-problem'),
  'empty contest': inContest(0),
  contest: inContest(3),
  async 'contest result'(page) {
    await inContest(0)(page);
    await page.keyboard.press('Enter');
    await topOut(page);
    await expect(page.locator('.standing')).toBeVisible();
  },
  async 'contest with no host'(page) {
    await visit('./#/contest', '.contest-form')(page);
    await page.locator('[type=submit]').click();
    await expect(page.locator('.contest-by-hand')).toBeVisible();
  },
};

async function everyone(page) {
  await atHost(() => 'hall/everyone', '.hall-empty')(page);
  const url = new URL('.', page.url()).href;
  for (const [at, game] of gamesByScore(12).entries()) await listPlayer(url, at === 1 ? LONG_NAME : `梅 ${at}`, game);
  await page.reload();
  await expect(page.locator('.standing-rows')).toBeVisible();
}

async function askedToBeListed(page) {
  await atHost(() => '', '.home')(page);
  // A game with no gravity does not rank.
  await page.evaluate(() => {
    const stored = JSON.parse(localStorage['fangkuai-settings']);
    localStorage['fangkuai-settings'] = JSON.stringify({ ...stored, gravity: true });
  });
  await inGame('modern', new URL('.', page.url()).href)(page);
  await topOut(page);
  await expect(page.locator('.consent')).toBeVisible();
}

const SHARED_HALL_SCREENS = {
  everyone,
  'result on a host': askedToBeListed,
  async 'own page'(page) {
    await askedToBeListed(page);
    await page.locator('.consent button').first().click();
    await page.locator('.listing a').click();
    await page.locator('[href="#/hall/me"]').click();
    await expect(page.locator('.player-page tr')).toBeVisible();
  },
  claim: atHost(() => 'hall/claim', '.claim'),
};

/** Every screen of the page, and how to reach it from a first visit whose `firstTo` is 1. An entry here is swept for fit and by axe. */
export const SCREENS = {
  home: visit('./', '.home'),
  play: inGame('modern'),
  async tallies(page) {
    await inGame('nes')(page);
    await expect(page.locator('.tally')).toBeVisible();
  },
  wide: inGame('wide'),
  pause: after(inGame('course'), 'Escape', '.panel'),
  async result(page) {
    await inGame('modern')(page);
    await topOut(page);
    await expect(page.locator('.standing')).toBeVisible();
  },
  async share(page) {
    await SCREENS.result(page);
    await page.locator('.result > .row > button').click();
    await expect(page.locator('.share-picture img')).toBeVisible();
  },
  'race invitation': invited(BUILT_IN.modern),
  race: inRace(BUILT_IN.modern),
  'no such race': visit('./#/race/1.cut', '.invitation-to-race'),
  help: visit('./#/help', '.help-columns'),
  settings: visit('./#/settings', '.settings-columns'),
  async players(page) {
    await SCREENS.settings(page);
    await page.locator('.player').click();
    await expect(page.getByRole('dialog')).toBeVisible();
  },
  workshop: visit('./#/workshop', '.stage'),
  async 'half-drawn shape'(page) {
    await visit('./#/workshop', '.stage')(page);
    await page.locator('.workshop-parts .choices input').nth(1).check();
    await page.locator('.shape-grid .origin').click();
    await expect(page.locator('.shape-pieces .unfinished')).toBeVisible();
    await page.evaluate(() => scrollTo(0, 0));
  },
  'empty hall': visit('./#/hall', '.empty'),
  async hall(page) {
    await importGames(page, exportOf([tidyGame(sprintSetup(1)), ...[1, 2, 3, 4, 5, 6].map((seed) => shortGame(seed))]));
    await expect(page.locator('.table').first()).toBeVisible();
  },
  replay,
  async review(page) {
    await replay(page);
    await page.locator('header button').first().click();
    await expect(page.locator('.mistakes canvas').first()).toBeVisible({ timeout: 60_000 });
  },
  learn: visit('./#/learn', '.lessons-chapter'),
  classics: visit('./#/classics', '.classics-five'),
  classic: visit('./#/classics/wide', '.demo canvas'),
  compare: visit('./#/compare/tetrix/wide', '.compare-row'),
  opener: visit('./#/learn/daily/opener/tki', '.stage'),
  lesson: after(visit('./#/lessons', '.lessons-chapter'), 'Enter', '.stage'),
  practice: after(visit('./#/practice', '.stage'), 'Space h', '.keystrokes'),
  drill: after(visit('./#/drill', '.stage'), 'ArrowUp ArrowUp ArrowUp ArrowUp Space', '.keystrokes'),
  computer: visit('./#/computer', '.stage'),
  ...ROOM_SCREENS,
  ...CONTEST_SCREENS,
  ...SHARED_HALL_SCREENS,
  lobby,
  match,
  async 'match result'(page) {
    await match(page);
    await loseMatch(page);
  },
  async 'match replay'(page) {
    await SCREENS['match result'](page);
    await page
      .locator('.panel')
      .getByText(/^Watch|回放/)
      .click();
    await expect(page.locator('.viewer')).toBeVisible();
    await page.keyboard.press('End');
  },
};
