import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { fangkuai } from '../support/command.ts';
import { joinRoom, startHost, topOut, until } from '../support/host.ts';
import { startProxy } from '../support/proxy.ts';
import { openTerminal } from '../support/tmux.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  room: async ({}, use) => {
    const [host, terminal, clients] = [await startHost(), openTerminal(), []];
    const enter = async (room, changes) => {
      clients.push(await joinRoom(host.url, room, changes));
      return clients.at(-1);
    };
    const sees = (text) => expect.poll(terminal.screen, { timeout: 20_000 }).toMatch(text);
    await use({ host, terminal, enter, sees });
    for (const client of clients) client.leave();
    terminal.close();
    await host.stop();
  },
});

const hasBegun = (client) => until(() => client.isPlaying && client.round.game.time > 300);
const DROPS = Array(30).fill('Space').join(' ');

test('the owner sets up a room, wins, loses the rematch, and keeps both replays', async ({ room }) => {
  const { host, terminal, enter, sees } = room;
  terminal.run(`fangkuai join ${host.url} --name Ada`);
  await sees(/Room \w{5} · Battle · Modern · First to 2/);
  const guest = await enter(/#\/room\/(\w{5})/.exec(terminal.screen())[1], { name: '\x1b[2J小林' });
  await sees(/�\[2J小林 +Not ready/);
  terminal.press('g Down Down Left Enter t Enter');
  await sees(/First to 1[\s\S]*Ada: Hello!/);
  terminal.press('u');
  await sees(/Warm up[\s\S]*Score/);
  terminal.press('q Enter u');
  guest.send('ready', true);
  await topOut(guest);
  await sees(/You win[\s\S]*1\. Ada[\s\S]*Enter Rematch/);
  terminal.press('Enter');
  await sees(/Ada Owner +Ready +1 +1/);
  guest.send('ready', true);
  await hasBegun(guest);
  terminal.press(DROPS);
  await sees(/You lose/);
  terminal.press('q q');
  await sees(/(scores replay[\s\S]*){2}\$\s/);
  await until(() => guest.isOwner);
  const env = { FANGKUAI_HOME: terminal.home };
  const file = join(terminal.home, 'match.json');
  for (const [, id] of terminal.screen().matchAll(/scores replay (\w+)/g)) {
    expect(fangkuai(['scores', 'replay', id, file], { env }).status).toBe(0);
    expect(fangkuai(['verify', file]).status).toBe(0);
  }
});

test('in a crowd a player aims, comes back from a dropped link, watches once out, and is removed', async ({ room }) => {
  const { host, terminal, enter, sees } = room;
  const proxy = await startProxy(host.port);
  const owner = await enter({});
  await enter(owner.code, { name: 'Bo' });
  terminal.run(`fangkuai join ${proxy.url} ${owner.code.toLowerCase()} --name Ada; echo status $?`);
  await sees(/Players 3\/100/);
  owner.send('start', null);
  await hasBegun(owner);
  terminal.press('Tab');
  await sees(/Target > Attacker[\s\S]*3 of 3 left[\s\S]*> (Lin|Bo)/);
  proxy.cut();
  await sees(/No connection\. The host is playing your board/);
  proxy.mend();
  await sees(/^ \d+ ms/);
  terminal.press(DROPS);
  await sees(/2 of 3 left[\s\S]*3 +Ada +Out[\s\S]*─Lin─/);
  await expect.poll(() => terminal.press('Right') ?? terminal.screen()).toMatch(/─Bo─/);
  owner.send('remove', owner.members[2].id);
  await sees(/owner has removed you/);
  terminal.press('q');
  await sees(/status 2/);
  proxy.stop();
});

test('a spectator follows a race in Chinese, and a wrong code is one line', async ({ room }) => {
  const { host, terminal, enter, sees } = room;
  terminal.run(`fangkuai join ${host.url} CCCCC; echo status $?`);
  await sees(/\nNo room has that code.*\nstatus 2/);
  const owner = await enter({ mode: 'sprint' });
  for (const name of ['小王', 'Bo']) await enter(owner.code, { name });
  owner.send('start', null);
  await hasBegun(owner);
  terminal.run(`fangkuai join '${host.url}#/room/${owner.code}' --watch --lang zh`);
  await sees(/观战[\s\S]*小王 +40/);
  owner.send('stop', null);
  await sees(/比赛已中止/);
});

test('a race warns of a dropped link, and its result says why it ended; a full room offers no seat', async ({
  room,
}) => {
  const { host, terminal, enter, sees } = room;
  const proxy = await startProxy(host.port);
  const owner = await enter({ mode: 'sprint', seats: 2 });
  terminal.run(`fangkuai join ${proxy.url} ${owner.code} --name Ada`);
  await sees(/Ada +Not ready/);
  terminal.press('Enter');
  owner.send('ready', true);
  await hasBegun(owner);
  proxy.cut();
  await sees(/No connection\./);
  proxy.mend();
  await expect.poll(terminal.screen, { timeout: 20_000 }).not.toContain('No connection');
  owner.send('stop', null);
  await sees(/The owner stopped the match\.[\s\S]*play\.[\s\S]*Wins +Time +Lines left[\s\S]*Ada +0 +– +40/);
  terminal.press('Escape');
  await sees(/W Watch/);
  terminal.press('w');
  await sees(/W Play/);
  await enter(owner.code);
  await expect.poll(terminal.screen).not.toContain('W Play');
  proxy.stop();
});
