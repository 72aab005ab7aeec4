import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseReplay } from '../../src/replay/format.ts';
import { fangkuai, scratchFolder } from '../support/command.ts';
import { pressKeys } from '../support/field.ts';
import { launchFirefox, pressAll, read } from '../support/firefox.ts';
import { joinRoom, startHost, until } from '../support/host.ts';
import { test as base, expect } from '../support/page.ts';
import { unfold } from '../support/parts.ts';
import { startProxy } from '../support/proxy.ts';
import { inStore } from '../support/records-page.ts';
import { openTerminal } from '../support/tmux.ts';

const DELAYS_MS = { near: 20, far: 100 };
const DROPS = Array(6).fill('Space').join(' ');

const test = base.extend({
  room: [
    async ({ browser }, use) => {
      const [host, firefox, other] = await Promise.all([startHost(), launchFirefox(), browser.newPage()]);
      const [near, far] = [await startProxy(host.port, DELAYS_MS.near), await startProxy(host.port, DELAYS_MS.far)];
      const terminal = openTerminal();
      await use({ host, near, far, terminal, other, fox: await firefox.newPage() });
      terminal.close();
      await Promise.all([firefox.close(), other.close()]);
      for (const proxy of [near, far]) proxy.stop();
      host.child.kill('SIGKILL');
    },
    { timeout: 120_000 },
  ],
});

const shown = (page, selector) => expect.poll(() => read(page, selector).then((text) => text ?? ''));

async function enter(page, url, name) {
  await page.goto(url);
  await page.locator('[name=name]').fill(name);
  await page.keyboard.press('Enter');
  await shown(page, 'table[aria-label=Players]').toContain(name);
}

function untilEveryBoard(client, holds) {
  return until(() => {
    const { round } = client;
    for (const seat of round?.members.keys() ?? []) round.tick(performance.now(), seat);
    return round?.games.every(holds);
  });
}

function dropUntil(drop, text, wanted) {
  return expect.poll(() => Promise.resolve(drop()).then(text), { intervals: [100] }).toMatch(wanted);
}

async function storedReplay(page) {
  await expect.poll(() => inStore(page, 'replays', 'count')).toBe(1);
  const file = join(scratchFolder(), 'match.json');
  writeFileSync(file, (await inStore(page, 'replays', 'getAll'))[0]);
  return file;
}

/** Each player's replay has their own seat first. */
function resultByName(file) {
  const { setup, result } = parseReplay(JSON.parse(readFileSync(file, 'utf8')));
  const [{ places, pieces, time }] = result.rounds;
  return Object.fromEntries(
    setup.seats.map(({ name }, seat) => [name, { place: places[seat], pieces: pieces[seat], time }]),
  );
}

test('two Chromium pages, Firefox and a terminal play one match over slow links that are cut', async ({
  page,
  room: { host, near, far, terminal, other, fox },
}) => {
  test.slow();
  const pages = [page, other, fox];
  const sees = (text) => expect.poll(terminal.screen).toMatch(text);
  await page.goto(`${near.url}#/together`);
  await page.getByLabel('Your name').fill('Lin');
  await page.getByRole('button', { name: 'Make a room', exact: true }).click();
  await unfold(page);
  await page.getByLabel('Rounds to win').selectOption('1');
  const code = await page.getByText(/^[A-Z0-9]{5}$/).textContent();
  const path = `#/room/${code}`;
  const spectator = await joinRoom(host.url, code, { name: 'Eye', watch: true });
  terminal.run(`fangkuai join '${far.url}${path}' --name Ada`);
  await Promise.all([enter(other, far.url + path, 'Mei'), enter(fox, far.url + path, 'Fox')]);
  await sees(/Players 4\/100/);
  await page.getByRole('button', { name: 'Start now' }).click();
  for (const each of pages) await shown(each, '[data-part=scoreboard]').toContain('4 of 4 left');
  await untilEveryBoard(spectator, ({ time }) => time > 500);
  const dropEverywhere = async () => {
    terminal.press('Left Space');
    await Promise.all([pressKeys(page, 'Space'), pressKeys(other, 'ArrowRight Space'), pressAll(fox, 'x Space')]);
  };
  await dropEverywhere();
  await untilEveryBoard(spectator, ({ pieces }) => pieces >= 1);

  far.cut();
  for (const each of [other, fox]) await shown(each, 'main > [role=status]').toContain('No connection');
  await sees(/No connection/);
  await dropEverywhere();
  far.mend();
  for (const each of [other, fox]) await shown(each, 'main > [role=status]').toBe('');
  await sees(/^ \d+ ms/);

  const score = () => read(page, '[data-part=scoreboard]');
  await dropUntil(() => terminal.press(DROPS), score, /3 of 4 left/);
  await dropUntil(() => pressAll(fox, DROPS), score, /2 of 4 left/);
  await dropUntil(() => pressKeys(page, DROPS), score, /Mei wins/);
  for (const each of pages) await shown(each, '[role=dialog] table').toMatch(/Mei.*Lin.*Fox.*Ada/);
  await sees(/1\. Mei[\s\S]*2\. Lin[\s\S]*3\. Fox[\s\S]*4\. Ada/);

  spectator.leave();
  terminal.press('q q');
  await sees(/scores replay \w+/);
  const [, id] = /scores replay (\w+)/.exec(terminal.screen());
  const file = join(terminal.home, 'match.json');
  expect(fangkuai(['scores', 'replay', id, file], { env: { FANGKUAI_HOME: terminal.home } }).status).toBe(0);
  const files = [file, ...(await Promise.all(pages.map(storedReplay)))];
  for (const each of files) expect(fangkuai(['verify', each]).stdout).toMatch(/^Verified: .*Mei/);
  const [first, ...rest] = files.map(resultByName);
  expect(first).toMatchObject({ Mei: { place: 1 }, Lin: { place: 2 }, Fox: { place: 3 }, Ada: { place: 4 } });
  expect(rest).toEqual([first, first, first]);
});
