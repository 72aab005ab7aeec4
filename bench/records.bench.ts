import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { createRandom, draw } from '../src/engine/random.ts';
import { createSetup } from '../src/modes/setup.ts';
import { makeLink } from '../src/records/links/replay.ts';
import { Playback } from '../src/replay/playback.ts';
import { modern } from '../src/rules/sets/modern.ts';
import { fangkuai, scratchFolder } from '../test/support/command.ts';
import { plantedGame } from '../test/support/planted.ts';
import { exportOf, shortGame, sprintSetup, tidyGame } from '../test/support/recorded.ts';
import { drop } from '../test/support/records-page.ts';
import { closeBrowser, newPage } from './browser.ts';
import { milliseconds, percentile, report } from './report.ts';

const HOUR_MS = 3_600_000;
const SIZES = [100, 10_000];
const ROUNDS = 11;

function measureSeeking(): void {
  const setup = createSetup(modern, 1, { mode: { kind: 'marathon', endless: true }, gravity: false });
  const replay = plantedGame(setup, { pieces: 9000, nodes: 300 });
  if (replay.result.time < HOUR_MS) throw new Error(`The long game lasted only ${replay.result.time} ms.`);
  const playback = new Playback(replay);
  const random = createRandom(1, 'pieces');
  const times = Array.from({ length: 1000 }, () => milliseconds(() => playback.seek(draw(random, playback.end))));
  const minutes = Math.round(playback.end / 60_000);
  report(`slowest of 1,000 seeks in a game of ${minutes} minutes`, Math.max(...times), 'ms', { atMost: 50 });
}

async function measureLink(): Promise<void> {
  const sprint = tidyGame(sprintSetup(1));
  const presses = sprint.logs[0][0].entries.filter(({ down }) => down).length;
  report(`a link's data, for a sprint of ${presses} presses`, (await makeLink(sprint)).length, 'characters');
}

/** From a fresh load of the page to the top ten on screen. */
async function timeToOpen(page: Page): Promise<number> {
  await page.reload();
  const shown = await page.waitForFunction(
    () => document.querySelector('[aria-label="Top tens"] td') && performance.now(),
  );
  return Number(await shown.jsonValue());
}

/** From a fresh load of the page to the player's bests on screen. */
async function timeToOpenPlayerPage(page: Page): Promise<number> {
  await page.goto('./#/player');
  await page.reload();
  const shown = await page.waitForFunction(() => document.querySelector('main li strong') && performance.now());
  return Number(await shown.jsonValue());
}

async function measureHalls(): Promise<void> {
  const halls = [];
  for (const size of SIZES) {
    const text = exportOf(Array.from({ length: size }, (_, seed) => shortGame(seed)));
    const env = { FANGKUAI_HOME: scratchFolder() };
    const file = join(env.FANGKUAI_HOME, 'export.json');
    writeFileSync(file, text);
    fangkuai(['scores', 'import', file], { env });
    const page = await newPage();
    await page.goto('./#/hall');
    await drop(page, text);
    await page.getByText(/^Added \d+/).waitFor({ timeout: 600_000 });
    halls.push({ page, env, browser: [] as number[], command: [] as number[] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const hall of halls) {
      hall.browser.push(await timeToOpen(hall.page));
      hall.command.push(milliseconds(() => fangkuai(['scores'], { env: hall.env })));
    }
  }
  for (const where of ['browser', 'command'] as const) {
    const [few, many] = halls.map((hall) => percentile(hall[where], 50));
    report(`${where}: the hall of fame with 100 games`, few, 'ms');
    report('  with 10,000, against that', many / few, 'times', { atMost: 1.5 });
  }
  for (const [at, { page }] of halls.entries()) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) times.push(await timeToOpenPlayerPage(page));
    report(`browser: a player's page with ${SIZES[at].toLocaleString('en')} games`, percentile(times, 50), 'ms');
  }
}

try {
  measureSeeking();
  await measureLink();
  await measureHalls();
} finally {
  await closeBrowser();
}
