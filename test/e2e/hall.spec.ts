import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_HANDLING } from '../../src/engine/action.ts';
import { DEFAULT_KEYS, DEFAULT_SETTINGS } from '../../src/records/settings.ts';
import { settingsStore } from '../../src/records/settings-store.ts';
import { replayText } from '../../src/replay/format.ts';
import { fangkuai, scratchFolder } from '../support/command.ts';
import { expect, test } from '../support/page.ts';
import { bodyRows, column, countdown, showMore, stage, standing, table } from '../support/parts.ts';
import { exportOf, shortGame, sprintSetup, tidyGame } from '../support/recorded.ts';
import { downloaded, drop, importGames, pressAll, topOut } from '../support/records-page.ts';

const twelve = Array.from({ length: 12 }, (_, seed) => shortGame(seed));
const rows = (page) => bodyRows(table(page, /^(Top tens|History)$/));

test('a sprint played with real keys shows splits, takes a name, and verifies in Node', async ({ page }) => {
  const setup = sprintSetup(3, { mode: { kind: 'sprint', lines: 20 }, seedChosen: true });
  const slow = tidyGame(setup, { pace: 700 });
  // A long repeat delay keeps a tap a tap on a busy machine.
  const settings = settingsStore.make({ ...DEFAULT_SETTINGS, handling: { ...DEFAULT_HANDLING, das: 500 } });
  await importGames(page, JSON.stringify({ ...JSON.parse(exportOf([slow], '')), settings }));
  await page.getByRole('button', { name: 'Use its settings' }).click();
  await page.goto('./?rules=modern&mode=sprint-20&seed=3');
  const split = stage(page).locator('[data-figure=split]');
  await expect(split).toHaveText('–');
  await expect(countdown(page)).toBeHidden();
  await pressAll(
    page,
    slow.logs[0][0].entries.flatMap(({ action, down }) => (down ? DEFAULT_KEYS[action][0] : [])).join(' '),
  );
  await expect(split).toHaveText(/^−\d+\.\d\d$/);
  await expect(standing(page)).toHaveText(/New personal best.*faster than your old best/);

  await page.getByLabel('Your name').pressSequentially('Rq 小明🎮');
  await pressAll(page, 'Enter r');
  await topOut(page);
  await expect(standing(page)).toContainText('Unranked');
  await expect(page.getByLabel('Your name')).toBeHidden();
  await showMore(page);
  await page.getByRole('link', { name: 'Hall of fame' }).click();
  await expect(rows(page)).toHaveText([/Rq 小明🎮/, /Rq 小明🎮/]);

  const folder = scratchFolder();
  writeFileSync(join(folder, 'all.json'), await downloaded(page, 'Export'));
  expect(fangkuai(['scores', 'import', join(folder, 'all.json')]).stdout).toBe('Added 3 games.\n');
  await rows(page).getByRole('link').first().click();
  writeFileSync(join(folder, 'best.json'), await downloaded(page, 'Download the replay'));
  expect(fangkuai(['verify', join(folder, 'best.json')]).stdout).toMatch(/^Verified: Modern · Sprint 20.*Finished/);
});

test('a game on sampled controls, played with real keys, verifies in Node', async ({ page }) => {
  await page.goto('./?rules=arcade');
  await expect(page.getByRole('main')).toHaveAttribute('data-status', 'playing');
  await pressAll(page, 'ArrowLeft x z ArrowRight');
  await page.keyboard.down('ArrowDown');
  await showMore(page);
  await page.getByRole('link', { name: 'Watch' }).click();
  const file = join(scratchFolder(), 'arcade.json');
  writeFileSync(file, await downloaded(page, 'Download the replay'));
  expect(fangkuai(['verify', file]).stdout).toMatch(/^Verified: Arcade · Marathon · Game over/);
});

test('an import merges once, refuses a false score, and exports what came in', async ({ page }) => {
  const forged = { ...shortGame(20), result: { ...shortGame(20).result, score: 999_999 } };
  await importGames(page, exportOf([...twelve, forged]));
  await expect(page.getByRole('alert')).toContainText('games[12]: replay: the stated result is not the real one');
  const best = twelve.map(({ result }) => String(result.score)).sort((a, b) => b - a);
  await expect(column(table(page, 'Top tens'), 3)).toHaveText(best.slice(0, 10));

  const text = await downloaded(page, 'Export');
  expect(JSON.parse(text).games).toMatchObject(JSON.parse(exportOf(twelve)).games);
  await drop(page, text);
  await expect(page.getByText('Added 0 games; 12 already here.')).toBeVisible();
  await page.getByRole('radio', { name: 'History' }).check();
  await expect(rows(page)).toHaveCount(12);
});

test('an import keeps a copy of another player’s game, says whose it resembles, and gives both one place', async ({
  page,
}) => {
  await importGames(page, exportOf([twelve[0]], 'Ann'));
  await drop(page, exportOf([twelve[0]], 'Bob').replace(/"date":\d+/, '"date":5'));
  await expect(page.getByRole('status').filter({ hasText: 'holds' })).toContainText(
    /The game of Bob .* resembles that of Ann/,
  );
  await expect(column(table(page, 'Top tens'), 1)).toHaveText(['1', '1']);
});

test('a name stays text, and an entry is deleted after a confirmation', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  await importGames(page, exportOf(twelve.slice(0, 2), markup));
  await expect(rows(page).first()).toContainText(markup);
  await expect(page.locator('img')).toHaveCount(0);

  const edit = () => rows(page).first().getByRole('button').press('Enter');
  for (const [answer, left] of [
    ['Cancel', 2],
    ['Delete', 1],
  ]) {
    await edit();
    await page.getByRole('button', { name: 'Delete' }).click();
    await page
      .getByRole('dialog', { name: /for good/ })
      .getByRole('button', { name: answer })
      .click();
    // The row goes once the change is stored. A reload before that would abort it.
    await expect(rows(page)).toHaveCount(left);
    await page.reload();
    await expect(rows(page)).toHaveCount(left);
  }
});

test('the viewer plays, steps, seeks, shares a link and plays on', async ({ page, context }) => {
  const replay = tidyGame(sprintSetup(1));
  const linesLeft = page.locator('[data-figure=linesLeft]');
  await page.goto('./');
  await drop(page, replayText(replay));
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await pressAll(page, 'Space Home Period Period Period Comma');
  const drops = replay.logs[0][0].entries.filter(({ action, down }) => action === 'drop' && down);
  await expect(page.getByRole('slider')).toHaveValue(String(drops[1].time));
  await expect(page.getByRole('list', { name: 'Keys being pressed' }).locator('[aria-current=true]')).toHaveText([
    'Hard drop',
  ]);
  await page.getByRole('slider').fill(String(replay.result.time - 4000));
  await page.getByLabel('Speed').selectOption('8×');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(linesLeft).toHaveText('0');
  expect(await downloaded(page, 'Download the replay')).toBe(replayText(replay));

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('button', { name: 'Copy a link' }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto(link.slice(0, -30));
  await expect(page.getByRole('alert')).toContainText('cut short or altered');
  await page.goto(link);
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('slider').fill('30000');
  const left = await linesLeft.textContent();
  await page.getByRole('button', { name: 'Play on from here' }).click();
  await expect(page.getByRole('main')).toContainText('Unranked');
  await expect(linesLeft).toHaveText(left);
});

test('a dropped replay that is cut short, altered, too large or too new is refused by name', async ({ page }) => {
  const text = replayText(twelve[0]);
  await page.goto('./#/replay');
  for (const [bad, reason] of [
    [text.slice(0, -50), 'not valid JSON'],
    [text.replace('"lines":0', '"lines":40'), 'the stated result is not the real one'],
    [text.replace(/"time":\d+/, '"time":16666666667'), 'the game is too long'],
    [text.replace('"version":2', '"version":3'), 'made by a newer Fangkuai'],
    [text.padEnd(20_000_001), 'too large'],
  ]) {
    await drop(page, bad);
    await expect(page.getByRole('alert').last()).toContainText(`file.json: ${reason}`);
  }
});

test('the browser is asked only once to keep the games', async ({ page }) => {
  let asked = 0;
  await page.exposeFunction('askedToPersist', () => asked++);
  await page.addInitScript(() => {
    navigator.storage.persist = () => window.askedToPersist().then(() => false);
  });
  for (const replay of twelve.slice(0, 2)) {
    await importGames(page, exportOf([replay]));
    await page.reload();
  }
  expect(asked).toBe(1);
});

test('Safari alone is told that it clears unused sites, and offered an export', async ({ page }) => {
  await importGames(page, exportOf(twelve));
  await expect(rows(page)).toHaveCount(10);
  await expect(page.getByText('seven days')).toBeHidden();
  await page.addInitScript(() => Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }));
  await page.reload();
  await expect(page.getByText('seven days')).toBeVisible();
  expect(JSON.parse(await downloaded(page, 'Save a copy')).games).toHaveLength(12);
});
