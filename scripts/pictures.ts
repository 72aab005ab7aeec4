// `npm run pictures [NAME...]`: takes the README's pictures from the built page and the real terminal game.
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Page, selectors } from '@playwright/test';
import { closeBrowser, newPage } from '../bench/browser.ts';
import { createSetup, startGame } from '../src/modes/setup.ts';
import { DEFAULT_KEYS } from '../src/records/settings.ts';
import { modern } from '../src/rules/sets/modern.ts';
import { playMove } from '../src/scenario/moves.ts';
import { withSettings } from '../test/support/field.ts';
import { actionsOf, greedyMove } from '../test/support/greedy.ts';
import { SCREENS } from '../test/support/screens.ts';
import { openTerminal } from '../test/support/tmux.ts';
import { FRAME_MS, film } from './film.ts';
import { gifOf } from './gif.ts';
import { terminalPage } from './terminal-picture.ts';

selectors.setTestIdAttribute('data-part');

const SEED = 4;
const names = process.argv.slice(2);
const isWanted = (name: string): boolean => names.length === 0 || names.includes(name);
const TMUX_KEYS = { left: 'Left', right: 'Right', cw: 'Up', drop: 'Space' };

/** The moves of a tidy stack beside an open column. */
function opening(pieces: number): (keyof typeof TMUX_KEYS)[] {
  const game = startGame(createSetup(modern, SEED, { gravity: false }));
  return Array.from({ length: pieces }).flatMap(() => {
    const actions = [...actionsOf(greedyMove({ ...game, board: { ...game.board, width: 9 } })), 'drop'];
    for (const action of actions) playMove(game, action);
    return actions;
  });
}

async function playOpening(page: Page, pieces: number): Promise<void> {
  for (const action of opening(pieces)) await page.keyboard.press(DEFAULT_KEYS[action][0], { delay: 90 });
  await sleep(2200);
}

async function take(name: string, options: Parameters<typeof newPage>[0], arrange: (page: Page) => Promise<void>) {
  if (!isWanted(name)) return;
  const page = await newPage({ colorScheme: 'dark', ...options });
  await arrange(page);
  await page.screenshot({ path: `docs/pictures/${name}.png` });
  await page.close();
}

if (isWanted('play')) {
  const frames = await film(await newPage({ colorScheme: 'dark', viewport: { width: 800, height: 600 } }));
  writeFileSync('docs/pictures/play.gif', await gifOf(await newPage(), frames, FRAME_MS));
}

await take('home', {}, SCREENS.home);

await take('versus', { viewport: { width: 1100, height: 660 } }, async (page) => {
  await withSettings(page, { opponent: 3 });
  await page.addInitScript((share) => Object.assign(Math, { random: () => share }), SEED / 2 ** 32);
  await SCREENS.match(page);
  await sleep(2000);
  await playOpening(page, 18);
});

const phone = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true, deviceScaleFactor: 2 };
await take('phone', { ...phone, colorScheme: 'light' }, async (page) => {
  await withSettings(page, { touch: 'buttons', language: 'zh' });
  await page.goto(`?rules=modern&seed=${SEED}`);
  await page.waitForSelector('[data-status=playing]');
  await playOpening(page, 18);
});

await take('terminal', { viewport: { width: 800, height: 480 } }, async (page) => {
  const terminal = openTerminal();
  terminal.run(`fangkuai play modern --seed ${SEED}`);
  await sleep(1000);
  for (const action of opening(18)) {
    terminal.press(TMUX_KEYS[action]);
    await sleep(90);
  }
  await sleep(2200);
  await page.setContent(`<body style="margin:0">${terminalPage(terminal.colouredScreen(), 80, 24)}`);
  terminal.close();
});

await closeBrowser();
