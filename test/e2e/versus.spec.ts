import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ownRulesStore } from '../../src/records/own-rules.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { BUTTON } from '../../src/web/game/input/gamepad/pad.ts';
import { fangkuai, scratchFolder } from '../support/command.ts';
import { expectStatus, pressKeys, withSettings } from '../support/field.ts';
import { fakeGamepads } from '../support/gamepads.ts';
import { expect, test } from '../support/page.ts';
import { keyList, showMore, sides, stage, stamps, table, unfold } from '../support/parts.ts';
import { downloaded, drop } from '../support/records-page.ts';
import { loseMatch, SCREENS } from '../support/screens.ts';

const totals = (page, name) => table(page, 'Match totals').getByRole('row').filter({ hasText: name }).locator('td');

test('a match against the computer pauses, ends, verifies in Node, and opens again from its file', async ({ page }) => {
  await withSettings(page, { firstTo: 2, opponent: 5 });
  await SCREENS.match(page);
  await pressKeys(page, 'Escape');
  await expectStatus(page, 'paused');
  await pressKeys(page, 'Escape');
  await expect(stage(page).last().locator('[data-figure=attack]')).not.toHaveText('0', { timeout: 60_000 });
  await loseMatch(page);
  await expect(page.getByRole('heading', { name: 'You lose' })).toBeVisible();
  await expect(totals(page, 'Rounds')).toHaveText(['0', '2']);
  await expect(page.getByRole('dialog')).toHaveAttribute('data-outcome', 'lost');
  await expect(page.getByTestId('rating')).toHaveText('Unrated: a computer played');
  await expect(page.getByRole('list', { name: 'Rounds' }).getByRole('strong')).toHaveText(['Lost', 'Lost']);

  await showMore(page);
  await page.getByRole('link', { name: 'Watch' }).click();
  const text = await downloaded(page, 'Download');
  const file = join(scratchFolder(), 'match.json');
  writeFileSync(file, text);
  expect(fangkuai(['verify', file]).status).toBe(0);
  await page.goto('./');
  await drop(page, text);
  await expect(stage(page)).toHaveCount(2);
  await pressKeys(page, 'End');
  await expect(stamps(page)).toHaveText(['Lost', 'Won']);
});

for (const [device, loser, rounds] of [
  ['w', 'left', ['0', '1']],
  ['ArrowUp', 'right', ['1', '0']],
  ['the second gamepad', 'right', ['1', '0']],
]) {
  test(`between two people, ${device} drops only the ${loser} side’s pieces`, async ({ page }) => {
    await withSettings(page, { firstTo: 1, opponent: 'person' });
    const pads = await fakeGamepads(page);
    await SCREENS.match(page);
    const isPad = device.includes('gamepad');
    if (isPad) for (const index of [0, 1]) await pads.plug(index);
    while (!(await table(page, 'Match totals').isVisible())) {
      await (isPad ? pads.tap(BUTTON.up, 1) : pressKeys(page, device));
    }
    await expect(totals(page, 'Rounds')).toHaveText(rounds);
  });
}

test('a match on one device has several computers, teams and handicaps, and its replay verifies', async ({ page }) => {
  await withSettings(page, { firstTo: 1, opponent: 5 });
  await SCREENS.lobby(page);
  await unfold(page);
  await page.getByLabel('Add a computer').selectOption('Expert');
  await page.getByLabel('Teams').selectOption('2 teams');
  const change = async (name, label, value) => {
    await page.getByRole('button', { name: `Change ${name}` }).click();
    await page.getByRole('dialog').getByLabel(label).selectOption(value);
    await page.getByRole('button', { name: 'Done' }).click();
  };
  await change('Computer (Master)', 'Team', 'Team 1');
  await expect(page.getByRole('button', { name: 'Play' })).toBeDisabled();
  await change('You', 'Team', 'Team 2');
  await change('You', 'Starting garbage', '6');
  await page.getByRole('button', { name: 'Play' }).click();
  await expect(sides(page)).toHaveText([/You.*Starts with 6 rows/, /Master.*Expert.*2 of 2 left/]);
  await pressKeys(page, '3');
  await loseMatch(page);
  await expect(table(page, 'Match totals').locator('[aria-current=true]').getByRole('cell').first()).toHaveText('2');
  await showMore(page);
  await page.getByRole('link', { name: 'Watch' }).click();
  const file = join(scratchFolder(), 'match.json');
  writeFileSync(file, await downloaded(page, 'Download'));
  expect(fangkuai(['verify', file]).stdout).toContain('Player 0–1 Computer (Master) + Computer (Expert)');
});

test('a race on one device has no attacks, and shows what each side has left', async ({ page }) => {
  await withSettings(page, { firstTo: 1, opponent: 5 });
  await SCREENS.lobby(page);
  await unfold(page);
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Race: Sprint 20');
  await page.getByRole('button', { name: 'Play' }).click();
  await expect(sides(page).locator('small')).toHaveText(['20', /^1\d$/]);
  await expect(page.locator('[data-incoming]')).toHaveCount(0);
  await pressKeys(page, 'Space Space Space Space Space Space Space Space Space Space Space Space Space Space');
  await expect(page.getByRole('heading', { name: 'You lose' })).toBeVisible({ timeout: 60_000 });
});

/** Makes versus use a rule set that deals only one piece, and in which next to nothing falls by itself. */
async function withOnly(page, piece, changes, settings) {
  const weights = Object.fromEntries([...'IOTSZJL'].map((each) => [each, Number(each === piece)]));
  const gravity = { kind: 'linear', ms: 10_000, stepMs: 0, leastMs: 10_000 };
  const rules = resolveRules({ extends: 'modern', name: 'own', randomizer: { weights }, gravity, ...changes });
  const stored = JSON.stringify(ownRulesStore.make([rules]));
  await page.addInitScript((text) => localStorage.setItem('fangkuai-own-rules', text), stored);
  await withSettings(page, { versusRules: 'own', firstTo: 1, ...settings });
}

test('a win on the ladder leads to the next rung and is remembered, and the keys are then gone', async ({ page }) => {
  // Squares never clear a row of five, so whoever drops them loses.
  await withOnly(page, 'O', { field: { width: 5, height: 4 } });
  await SCREENS.match(page);
  await expect(keyList(page)).toBeVisible();
  await expect(page.getByTestId('rung')).toContainText('Rung 1 of 12 Beaten', { timeout: 60_000 });
  await page.getByRole('button', { name: 'Next: Goat' }).click();
  await expect(sides(page).last()).toContainText('Goat');
  await expect(keyList(page)).toHaveCount(0);
  await page.goto('./#/versus');
  await page.reload();
  await expect(page.getByRole('slider', { name: 'Ladder' })).toHaveValue('2');
  await page.goto('./#/player');
  await expect(page.getByTestId('ladder')).toContainText('1/12');
});

test.describe('on a phone', () => {
  test.use({ isMobile: true, hasTouch: true, viewport: { width: 360, height: 640 } });

  test('quick attacks never overlap or leave the screen, and the back-to-back count stays', async ({ page }) => {
    const start = ['X.........', ...Array(12).fill('XXXXX.XXXX')];
    await withOnly(page, 'I', { start }, { opponent: 3, opponentSpeed: 24, battlePreset: 'brawl' });
    await SCREENS.match(page);
    await expect(page.getByTestId('fight').first()).toContainText(/0:0[1-9]|0:[1-5]/);
    await page.evaluate(() => {
      window.seen = { shots: 0, faults: [] };
      new MutationObserver(() => {
        const boxes = [...document.querySelectorAll('[data-shot]')].map((shot) => shot.getBoundingClientRect());
        const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        seen.shots += boxes.length;
        seen.faults.push(...boxes.filter((a) => a.left < 0 || a.right > innerWidth || boxes.some((b) => meet(a, b))));
      }).observe(document.body, { childList: true, subtree: true });
    });
    await pressKeys(page, 'x Space x Space x Space');
    await expect(page.getByTestId('fight').first()).toContainText('B2B ×2');
    await page.waitForFunction(() => seen.shots > 0);
    expect(await page.evaluate(() => seen.faults)).toEqual([]);
  });
});
