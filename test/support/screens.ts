import { expect } from '@playwright/test';
import { createSetup } from '../../src/modes/setup.ts';
import { askHall } from '../../src/net/hall-calls.ts';
import { makeRaceLink } from '../../src/records/links/replay.ts';
import { ownRulesStore } from '../../src/records/own-rules.ts';
import { randomSecret } from '../../src/records/secret.ts';
import { replayText } from '../../src/replay/format.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { enterPlayers } from './contest.ts';
import { joinRoom, startHost } from './host.ts';
import {
  contestRows,
  ghost,
  heading,
  home,
  howToHost,
  keystrokes,
  members,
  scoreboard,
  seekBar,
  showMore,
  stage,
  standing,
  table,
} from './parts.ts';
import { plantedGame } from './planted.ts';
import { exportOf, mashedGame, shortGame, sprintSetup, tidyGame } from './recorded.ts';
import { drop, importGames, pressAll, topOut } from './records-page.ts';
import { gamesByScore, listPlayer } from './shared-hall.ts';

const LONG_NAME = 'W'.repeat(32);

const role = (kind, name) => (page) => page.getByRole(kind, { name });
const playing = (page) => page.locator('[data-status=playing]');

/** Opens a path, and waits for what `find` finds. */
const visit = (path, find) => async (page) => {
  await page.goto(path);
  await expect(find(page).first()).toBeVisible();
};

const inGame =
  (rules, site = './') =>
  async (page) => {
    await visit(`${site}?rules=${rules}&seed=4`, playing)(page);
    await pressAll(page, 'ArrowLeft ArrowLeft ArrowLeft Space c ArrowRight ArrowRight ArrowRight Space ArrowUp Space');
  };

const after = (first, keys, find) => async (page) => {
  await first(page);
  await pressAll(page, keys);
  await expect(find(page).first()).toBeVisible();
};

/** A topic is a tab, or on a phone a fold. */
const inSettings = (topic, find) => async (page) => {
  const opener = (page) => page.getByRole('radio', { name: topic }).or(page.locator('summary', { hasText: topic }));
  await visit('./#/settings', opener)(page);
  await opener(page).click();
  await expect(find(page).first()).toBeVisible();
};

const lobby = visit('./#/versus', role('radiogroup', 'Opponent'));
const match = after(lobby, 'Enter', scoreboard);

export async function loseMatch(page) {
  await expect(async () => {
    await pressAll(page, 'Space Space Space Space Space Space');
    await expect(table(page, 'Match totals')).toBeVisible({ timeout: 50 });
  }).toPass({ intervals: [50] });
}

async function replay(page) {
  const game = plantedGame(createSetup(BUILT_IN.modern, 2), { pieces: 36, nodes: 3000, blunders: [9, 20, 30] });
  await visit('./#/replay', role('link', 'Hall of fame'))(page);
  await drop(page, replayText(game));
  await expect(seekBar(page)).toBeVisible();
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
  withOwnRules({ extends: base, field: { width, height } }, visit(`./?rules=${LONG_NAME}&seed=4`, playing));

const invited = (rules) => async (page) => {
  const link = await makeRaceLink({
    name: LONG_NAME,
    replay: mashedGame(createSetup(rules, 4, { gravity: false }), 60),
  });
  await visit(`./#/race/${link}`, role('heading', 'dares you'))(page);
};

const inRace = (rules) => async (page) => {
  await after(invited(rules), 'Enter', ghost)(page);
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
    await expect(page.getByRole('link', { name: /^Continue/ })).toBeVisible();
  }),
};

/** Opens a path of a real host, which stops with the page. `guests` are already in a room of these options. */
const atHost =
  (pathOf, find, guests = 0, options = {}) =>
  async (page) => {
    const host = await startHost();
    const clients = guests > 0 ? [await joinRoom(host.url, options, { name: LONG_NAME })] : [];
    while (clients.length < guests) clients.push(await joinRoom(host.url, clients[0].code));
    page.on('close', () => {
      for (const client of clients) client.leave();
      host.stop();
    });
    await visit(`${host.url}#/${pathOf(clients[0]?.code)}`, find)(page);
    return clients;
  };

const inRoom = (guests, options) => async (page) => {
  const clients = await atHost((code) => `room/${code}`, role('textbox', 'Your name'), guests, options)(page);
  await page.locator('[name=name]').fill('梅');
  await page.keyboard.press('Enter');
  await expect(members(page)).toBeVisible();
  return clients;
};

const inRoomMatch = (guests, options) => async (page) => {
  const clients = await inRoom(guests, options)(page);
  clients[0].send('start', null);
  await expect(scoreboard(page)).toBeVisible();
  return clients;
};

const ROOM_SCREENS = {
  'no host': visit('./#/together', howToHost),
  together: atHost(() => 'together', role('listitem'), 1),
  'no such room': atHost(() => 'room/CCCCC/watch', role('alert')),
  async 'own room'(page) {
    await atHost(() => 'together', role('button', 'Quick play'))(page);
    await page.locator('[name=name]').fill('梅');
    await page.getByRole('button', { name: 'Make a room' }).first().click();
    await expect(members(page)).toBeVisible();
  },
  'room of teams': inRoom(3, { teams: 2 }),
  'room battle': inRoomMatch(5),
  'room race': inRoomMatch(3, { mode: 'ultra' }),
  async 'room result'(page) {
    const [owner] = await inRoomMatch(7)(page);
    owner.send('stop', null);
    await expect(table(page, 'Match totals')).toBeVisible();
  },
};

/** A contest of this device's on a real host, with so many players in it. */
const inContest = (players) => async (page) => {
  await atHost(() => 'contest', role('textbox', 'Title'))(page);
  await page.locator('[name=title]').fill(LONG_NAME);
  await page.locator('[name=name]').fill('梅');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Invite' })).toBeVisible();
  await enterPlayers(page.url(), [LONG_NAME, '王小明', 'Ada'].slice(0, players));
  await expect(contestRows(page)).toHaveCount(players);
};

const CONTEST_SCREENS = {
  'new contest': atHost(() => 'contest', role('textbox', 'Title')),
  'no such contest': atHost(() => 'contest/0123456789abcdef', role('alert')),
  'empty contest': inContest(0),
  contest: inContest(3),
  async 'contest result'(page) {
    await inContest(0)(page);
    await page.keyboard.press('Enter');
    await topOut(page);
    await expect(standing(page)).toBeVisible();
  },
  async 'contest with no host'(page) {
    await visit('./#/contest', role('textbox', 'Title'))(page);
    await page.locator('[type=submit]').click();
    await expect(heading(page, 'Collecting results')).toBeVisible();
  },
};

async function classPage(page) {
  await atHost(() => 'class', role('textbox', 'Name of the class'))(page);
  await page.getByLabel('Name of the class').fill(LONG_NAME);
  await page.locator('[name=name]').fill('梅');
  await page.keyboard.press('Enter');
  await page.getByLabel(/^Paste numbers/).fill(`007012\t王小明\n007013\t${LONG_NAME}`);
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  await expect(table(page, 'The term')).toBeVisible();
  await page.getByRole('status').getByRole('button').click();
}

const newTournament = atHost(() => 'tournament', role('textbox', 'Title'));

const TEACHING_SCREENS = {
  class: classPage,
  async slips(page) {
    await classPage(page);
    await page.getByRole('link', { name: 'Sign-in slips' }).click();
    await expect(page.getByRole('listitem')).toHaveCount(2);
  },
  'new tournament': newTournament,
  async tournament(page) {
    await newTournament(page);
    await page.getByLabel('Title').fill(LONG_NAME);
    await page.locator('[name=name]').fill('梅');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('region', { name: 'Invite' })).toBeVisible();
    const [url, id] = page.url().split('#/tournament/');
    for (const name of [LONG_NAME, '王小明', 'Ada'])
      await askHall(url, 'enterTournament', { secret: randomSecret(), name, id });
    await page.getByRole('button', { name: 'Start' }).click();
    await expect(heading(page, 'Final')).toBeVisible();
  },
};

async function everyone(page) {
  await atHost(() => 'hall/everyone', role('link', 'Play'))(page);
  const url = new URL('.', page.url()).href;
  for (const [at, game] of gamesByScore(12).entries()) await listPlayer(url, at === 1 ? LONG_NAME : `梅 ${at}`, game);
  await page.reload();
  await expect(table(page, 'Standings')).toBeVisible();
}

async function askedToBeListed(page) {
  await atHost(() => '', home)(page);
  // A game with no gravity does not rank.
  await page.evaluate(() => {
    const stored = JSON.parse(localStorage['fangkuai-settings']);
    localStorage['fangkuai-settings'] = JSON.stringify({ ...stored, gravity: true });
  });
  await inGame('modern', new URL('.', page.url()).href)(page);
  await topOut(page);
  await expect(page.getByRole('button', { name: 'List me' })).toBeVisible();
}

const SHARED_HALL_SCREENS = {
  everyone,
  'result on a host': askedToBeListed,
  async 'own page'(page) {
    await askedToBeListed(page);
    await page.getByRole('textbox').fill('Mei');
    await page.getByRole('button', { name: 'List me' }).first().click();
    await page.getByRole('link', { name: /^Among everyone/ }).click();
    await table(page, 'Standings').getByRole('link', { name: 'Mei', exact: true }).click();
    await page.getByText('You on this host').click();
    await expect(page.getByRole('button', { name: 'Remove me' })).toBeVisible();
  },
  async ratings(page) {
    await atHost(() => 'hall/ratings', role('link', 'Play together'))(page);
    const rows = [LONG_NAME, '王小明'].map((name, at) => ({
      place: at + 1,
      player: String(at).repeat(16),
      name,
      rating: 1500 - at,
      battles: 120 * at + 1,
    }));
    await page.route('**/api/hall/ladder', (route) => route.fulfill({ json: { players: 30, rows, own: rows[1] } }));
    await page.reload();
    await expect(table(page, 'Ratings')).toBeVisible();
  },
  claim: atHost(() => 'hall/claim', role('textbox', 'Code')),
};

/** Every screen of the page, and how to reach it from a first visit in English whose `firstTo` is 1. An entry here is swept for fit and by axe. */
export const SCREENS = {
  home: visit('./', home),
  play: inGame('modern'),
  async tallies(page) {
    await inGame('nes')(page);
    await expect(page.getByTestId('tally')).toBeVisible();
  },
  wide: inGame('wide'),
  pause: after(inGame('course'), 'Escape', role('dialog')),
  async result(page) {
    await inGame('modern')(page);
    await topOut(page);
    await expect(standing(page)).toBeVisible();
  },
  async share(page) {
    await SCREENS.result(page);
    await showMore(page);
    await page.getByRole('button', { name: 'Share' }).click();
    await expect(page.getByRole('dialog').getByRole('img')).toBeVisible();
  },
  'race invitation': invited(BUILT_IN.modern),
  race: inRace(BUILT_IN.modern),
  'no such race': visit('./#/race/1.cut', role('alert')),
  help: visit('./#/help', role('table')),
  settings: inSettings('Controls', role('heading', 'Handling')),
  'look settings': inSettings('Look', (page) => page.getByLabel('Grid opacity')),
  async players(page) {
    await SCREENS.settings(page);
    await page.getByRole('button', { name: /^Player:/ }).click();
    await expect(page.getByRole('dialog')).toBeVisible();
  },
  workshop: visit('./#/workshop', stage),
  async 'half-drawn shape'(page) {
    await visit('./#/workshop', stage)(page);
    await page.getByRole('radio').nth(1).check();
    await page.getByRole('button', { name: 'Column 0, row 0' }).click();
    await expect(page.locator('[data-unfinished]').first()).toBeVisible();
    await page.evaluate(() => scrollTo(0, 0));
  },
  'empty hall': visit('./#/hall', (page) => page.getByText('No games yet')),
  async hall(page) {
    await importGames(
      page,
      exportOf([
        tidyGame(sprintSetup(1)),
        tidyGame(sprintSetup(2)),
        ...[1, 2, 3, 4, 5, 6].map((seed) => shortGame(seed)),
      ]),
    );
    await expect(table(page, 'Top tens')).toBeVisible();
  },
  async history(page) {
    await SCREENS.hall(page);
    await visit('./#/hall/history', role('table', 'History'))(page);
  },
  replay,
  async review(page) {
    await replay(page);
    await page.locator('header button').first().click();
    await expect(page.getByRole('figure').locator('canvas').first()).toBeVisible({ timeout: 60_000 });
  },
  learn: visit('./#/learn', role('heading', 'Next: A first line')),
  lessons: visit('./#/lessons', role('heading', 'Lessons')),
  openers: visit('./#/learn/openers', role('heading', 'Openers')),
  challenges: visit('./#/challenges', role('heading', 'Challenges')),
  challenge: visit('./#/challenges/four-wide', role('button', 'Start')),
  daily: visit('./#/daily', role('heading', 'streak')),
  puzzle: after(visit('./#/puzzles', stage), 'h', keystrokes),
  'puzzle run': after(visit('./#/puzzles/run', role('button', 'Start')), 'Enter', stage),
  classics: visit('./#/classics', role('link', 'Compare rules')),
  classic: visit('./#/classics/wide', role('region', 'Demonstration')),
  compare: visit('./#/compare/tetrix/wide', role('term')),
  opener: visit('./#/learn/daily/opener/tki', stage),
  lesson: after(visit('./#/lessons', role('heading', 'Lessons')), 'Enter', stage),
  'missed lesson': after(visit('./#/lessons/first-line', stage), 'Space', role('alert')),
  practice: after(visit('./#/practice', stage), 'Space h', keystrokes),
  drill: after(visit('./#/drill', stage), 'ArrowUp ArrowUp ArrowUp ArrowUp Space', keystrokes),
  computer: visit('./#/computer', stage),
  ...ROOM_SCREENS,
  ...CONTEST_SCREENS,
  ...SHARED_HALL_SCREENS,
  ...TEACHING_SCREENS,
  lobby,
  match,
  async 'match result'(page) {
    await match(page);
    await loseMatch(page);
  },
  async 'match replay'(page) {
    await SCREENS['match result'](page);
    await showMore(page);
    await page.getByRole('link', { name: 'Watch' }).click();
    await expect(seekBar(page)).toBeVisible();
    await page.keyboard.press('End');
  },
};
