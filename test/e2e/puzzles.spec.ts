import { readFileSync } from 'node:fs';
import { findPuzzle } from '../../src/puzzles/generate.ts';
import { scenarioOf } from '../../src/puzzles/scenario.ts';
import { parseMoves } from '../../src/scenario/moves.ts';
import { dailyWishes } from '../../src/session/puzzles/series.ts';
import { pressKeys } from '../support/field.ts';
import { expect, test } from '../support/page.ts';
import { coaching, heading, keystrokes } from '../support/parts.ts';

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', drop: 'Space', cw: 'ArrowUp', ccw: 'z', hold: 'c' };
const pieces = (page) => page.locator('[data-figure=pieces]');
const stored = (page) => page.evaluate(() => Object.values(JSON.parse(localStorage['fangkuai-puzzles']).players)[0]);

test('a rated puzzle outlives a reload, R misses it, and its answer can be stepped through', async ({ page }) => {
  // A position from an earlier version's daily set comes first.
  await page.goto('./');
  const training = readFileSync('test/samples/training-v1.json', 'utf8');
  await page.evaluate((text) => localStorage.setItem('fangkuai-training', text), training);
  await page.goto(`./#/learn/daily/${JSON.parse(training).slips[0].id}`);
  await page.reload();
  await expect(coaching(page)).toContainText('From your game');
  await pressKeys(page, 'h');
  await expect(coaching(page)).toContainText('The answer');
  await page.getByRole('button', { name: 'Next puzzle' }).click();

  await expect(coaching(page)).toContainText('Your rating 800');
  const [{ task }] = (await stored(page)).open;
  await pressKeys(page, 'Space');
  await expect(pieces(page)).toHaveText(/^1\//);
  await expect.poll(async () => (await stored(page)).rated + (await stored(page)).open[0]?.played.length).toBe(1);
  // Against the meter, one careless piece may be the end.
  if ((await stored(page)).rated === 0) {
    await page.reload();
    await expect(pieces(page)).toHaveText(/^1\//);
    await pressKeys(page, 'r');
  }
  await expect(coaching(page)).toContainText(/Your rating \d+ \(−\d+\)/);
  await pressKeys(page, 'h');
  for (const step of task.answer.keys()) {
    await expect(coaching(page)).toContainText(`The answer, piece ${step + 1}`);
    await page.getByRole('button', { name: 'Play it' }).click();
  }
  await expect(page.getByRole('alert')).toHaveText('That is the answer');
});

test('the day’s puzzles are Node’s, and a set that midnight falls in counts for its own day', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-31T23:58Z');
  await page.goto('./#/daily');
  await expect(heading(page, 'Start a streak · 2026-12-31')).toBeVisible();
  await page.getByRole('button', { name: 'Start' }).click();
  for (const [index, wish] of dailyWishes('2026-12-31').entries()) {
    await expect(coaching(page)).toContainText(`Puzzle ${index + 1} of 4`);
    const puzzle = findPuzzle(wish);
    expect((await stored(page)).open[0].task).toEqual(puzzle);
    await page.clock.setFixedTime('2027-01-01T00:02Z');
    const moves = parseMoves(scenarioOf(puzzle).moves).flatMap(({ move, times }) => Array(times).fill(move));
    if (moves.includes('down')) {
      await pressKeys(page, 'h');
      await expect(keystrokes(page)).toBeVisible();
    } else {
      await pressKeys(page, moves.map((move) => KEYS[move]).join(' '));
      await expect(page.getByRole('alert')).toHaveText('Solved');
    }
    await page.getByRole('button', { name: 'Next puzzle' }).first().click();
  }
  await expect(heading(page, '1-day streak · 2027-01-01')).toBeVisible();
  expect((await stored(page)).days['2026-12-31']).toContain(true);
});
