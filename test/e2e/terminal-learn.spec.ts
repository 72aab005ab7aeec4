import { test as base, expect } from '@playwright/test';
import { openTerminal } from '../support/tmux.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  terminal: async ({}, use) => {
    const terminal = openTerminal();
    await use({ ...terminal, sees: (text) => expect.poll(terminal.screen, { timeout: 60_000 }).toMatch(text) });
    terminal.close();
  },
});

test('practice hints, undoes, and is kept; a solved lesson is too', async ({ terminal }) => {
  const { sees, press } = terminal;
  async function openMenu() {
    terminal.run('clear; fangkuai play --plain');
    await sees(/P Practice/);
  }
  await openMenu();
  press('p');
  await sees(/Nothing is ranked/);
  press('h');
  await sees(/Space Hard drop[\s\S]*N Play it/);
  press('n');
  await sees(/Chance of/);
  press('u');
  await expect.poll(terminal.screen).not.toMatch(/Chance of/);
  press('y q');
  await sees(/P Practice/);
  press('l');
  await sees(/0 of \d+ solved/);
  press('Enter');
  await sees(/Goal: Clear a line/);
  press('Right Right Right Space');
  await sees(/Solved[\s\S]*Enter Next lesson/);
  press('C-c');
  await sees(/\$ *$/m);

  await openMenu();
  press('l');
  await sees(/1 of \d+ solved[\s\S]*\[x\] A first line/);
  press('q p');
  await sees(/Chance of/);
});

test('a replay is reviewed, and a card leads into practice', async ({ terminal }) => {
  const { sees, press } = terminal;
  terminal.run('fangkuai watch test/samples/match-v1.json --plain');
  await sees(/Skilled/);
  press('e');
  await sees(/Accuracy \d+\.\d%[\s\S]*Blunders \d[\s\S]*Hesitation[\s\S]*Downstack/);
  press('Right');
  await sees(/Piece \d+.*Next [IOTSZJL] [\s\S]*Yours +Better[\s\S]*<>/);
  press('Enter');
  await sees(/Practice[\s\S]*U Undo/);
});

test('a challenge is reached from the lessons, and a try that is left keeps its count', async ({ terminal }) => {
  const { sees, press } = terminal;
  terminal.run('fangkuai play --plain');
  await sees(/L Lessons/);
  press('l');
  await sees(/C Challenges/);
  press('c');
  await sees(/0 of \d+ medals/);
  press('w');
  await sees(/\d+\/20/);
  press('q');
  await sees(/0 of \d+ medals/);
  press('Down Down Down Down Down Down Enter');
  await sees(/First touch[\s\S]*\/50/);
  const afterDown = () => {
    press('Down Down Down Down');
    return terminal.screen();
  };
  await expect.poll(afterDown, { intervals: [50], timeout: 60_000 }).toMatch(/[1-9]\d*\/50/);
  press('q');
  await sees(/First touch +\d+ points/);
});
