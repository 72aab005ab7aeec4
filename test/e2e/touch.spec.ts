import { DEFAULT_HANDLING } from '../../src/engine/action.ts';
import { bottomOf, expectStatus, figure, leftOf, openGame, outlineOf, withSettings } from '../support/field.ts';
import { expect, test } from '../support/page.ts';
import { field, keystrokes, previews } from '../support/parts.ts';

const GAME = 'rules=modern&seed=4';
const inAir = (cells) => cells.filter(([, y]) => y > 8);

test.use({ isMobile: true, hasTouch: true, viewport: { width: 360, height: 640 } });

/** Real touches, each stamped `ms` after the last, so that a slow machine makes the same gesture. */
async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  let timestamp = 0;
  return (type, points, ms = 0) => {
    timestamp = ms > 0 ? timestamp + ms / 1000 : Date.now() / 1000;
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    return devtools.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints, timestamp });
  };
}

async function stroke(touch, [x, y], [dx, dy], ms) {
  await touch('Start', [[x, y]]);
  for (let step = 1; step <= 8; step++) await touch('Move', [[x + (dx * step) / 8, y + (dy * step) / 8]], ms / 8);
  await touch('End', [], 1);
}

async function centreOf(page, action) {
  const { x, y, width, height } = await page.locator(`[data-action=${action}]`).boundingBox();
  return [x + width / 2, y + height / 2];
}

test('gestures move cell by cell, turn, lower, hold, and drop without drifting', async ({ page }) => {
  const read = await openGame(page, GAME);
  await expect(page.locator('[data-gesture]')).toBeVisible();
  const touch = await fingers(page);
  const cell = (await field(page).boundingBox()).width / 10;
  const piece = async () => inAir(await read());

  await stroke(touch, [150, 200], [0, 3 * cell], 900);
  await expect.poll(async () => bottomOf(await piece())).toBeLessThan(17);
  const start = await piece();
  await stroke(touch, [150, 300], [2 * cell, 3], 300);
  await expect.poll(async () => leftOf(await piece())).toBe(leftOf(start) + 2);
  await stroke(touch, [280, 300], [0, 0], 40);
  await expect.poll(async () => outlineOf(await piece())).not.toEqual(outlineOf(start));

  const turned = await piece();
  await stroke(touch, [150, 200], [1.5 * cell, 160], 64);
  const landed = async () => (await read()).filter(([, y]) => y < 4);
  await expect.poll(async () => outlineOf(await landed())).toEqual(outlineOf(turned));
  expect(leftOf(await landed())).toBe(leftOf(turned));

  const next = await previews(page).getAttribute('aria-label');
  await stroke(touch, [150, 400], [0, -160], 64);
  await expect(previews(page)).not.toHaveAttribute('aria-label', next);
});

test('buttons repeat at the player’s settings, and work two at a time', async ({ page }) => {
  await withSettings(page, { touch: 'buttons', handling: { ...DEFAULT_HANDLING, das: 50, arr: 0 } });
  const read = await openGame(page, GAME);
  const touch = await fingers(page);
  const [left, drop] = [await centreOf(page, 'left'), await centreOf(page, 'drop')];
  await touch('Start', [left]);
  await expect.poll(async () => leftOf(await read())).toBe(0);
  await touch('Start', [left, drop]);
  await expect(figure(page, 'score')).not.toHaveText('0');
  await expect.poll(async () => leftOf(inAir(await read()))).toBe(0);
});

test('fast taps on and between buttons act once each, and never zoom, scroll or select', async ({ page }) => {
  await withSettings(page, { touch: 'buttons', handling: { ...DEFAULT_HANDLING, das: 500 } });
  const read = await openGame(page, GAME);
  const touch = await fingers(page);
  const start = leftOf(await read());
  const { x, y, width } = await page.locator('[data-action=left]').boundingBox();
  for (const point of [await centreOf(page, 'left'), [x + width - 1, y + 20], [x + width - 1, y + 20]]) {
    await touch('Start', [point]);
    await touch('End', [], 20);
  }
  await stroke(touch, [180, 40], [0, 300], 100);
  await expect.poll(async () => leftOf(await read())).toBe(start - 3);
  expect(await page.evaluate(() => [visualViewport.scale, scrollY, String(getSelection())])).toEqual([1, 0, '']);
  await expectStatus(page, 'playing');
});

test('only the rule set’s own actions have buttons, and left-handed swaps their sides', async ({ page }) => {
  await withSettings(page, { touch: 'buttons', leftHanded: true });
  await page.goto('?rules=console');
  await expect(page.locator('[data-action]')).toHaveCount(4);
  expect((await centreOf(page, 'left'))[0]).toBeGreaterThan((await centreOf(page, 'cw'))[0]);
});

for (const [viewport, insets] of [
  [
    { width: 360, height: 640 },
    { top: 44, bottom: 34, left: 0, right: 0 },
  ],
  [
    { width: 640, height: 360 },
    { top: 0, bottom: 21, left: 44, right: 44 },
  ],
]) {
  test(`field, figures and buttons keep to the safe area at ${viewport.width} × ${viewport.height}`, async ({
    page,
  }) => {
    await withSettings(page, { touch: 'buttons' });
    await page.setViewportSize(viewport);
    await (await page.context().newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
    await page.goto('?rules=wide');
    await expect(page.locator('[data-action=drop]')).toBeVisible();
    for (const part of await field(page)
      .or(page.locator('[data-figure]:visible'))
      .or(page.getByRole('main').getByRole('button'))
      .all()) {
      const { x, y, width, height } = await part.boundingBox();
      const margins = [
        x - insets.left,
        y - insets.top,
        viewport.width - insets.right - x - width,
        viewport.height - insets.bottom - y - height,
      ];
      expect(Math.min(...margins)).toBeGreaterThan(-1);
    }
  });
}

test('one drag to the wall is no extra key, and the tip keeps to the field', async ({ page }) => {
  await page.goto('#/practice');
  const tip = await page.locator('[data-gesture]').boundingBox();
  const board = await field(page).boundingBox();
  expect(tip.x).toBeGreaterThanOrEqual(board.x);
  expect(tip.x + tip.width).toBeLessThanOrEqual(board.x + board.width);
  const touch = await fingers(page);
  await stroke(touch, [250, 400], [-220, 0], 300);
  await stroke(touch, [150, 350], [0, 160], 64);
  await expect(figure(page, 'pieces')).toHaveText('1');
  await expect(figure(page, 'finesse')).toHaveText('0');
});

for (const rules of ['modern', 'nes']) {
  test(`the gestures that the drill shows pass it under ${rules}`, async ({ page }) => {
    await page.goto(`?rules=${rules}#/drill`);
    await page.locator('[data-gesture]').waitFor();
    const touch = await fingers(page);
    const { x, y, width, height } = await field(page).boundingBox();
    const [cell, middle] = [width / 10, [x + width / 2, y + height / 2]];
    const make = async (action, times) => {
      if (action === 'drop' || action === 'down') return stroke(touch, middle, [0, 160], 64);
      if (action === 'left' || action === 'right') {
        return stroke(touch, middle, [(action === 'left' ? -times : times) * cell, 0], 300);
      }
      const side = [middle[0] + (action === 'cw' ? 60 : -60), middle[1]];
      for (let tap = 0; tap < times; tap++) await stroke(touch, side, [0, 0], 40);
    };
    for (let done = 1; done <= 3; done++) {
      await make('cw', 4);
      await make('drop');
      await keystrokes(page).waitFor();
      const shown = await keystrokes(page)
        .getByRole('listitem')
        .evaluateAll((all) => all.map(({ dataset }) => ({ ...dataset })));
      for (const { action, times } of shown) await make(action, Number(times));
      await expect(figure(page, 'pieces')).toHaveText(`${done}/20`);
    }
  });
}

test('a sprint counts a drag as one action, and a drag back as another', async ({ page }) => {
  const read = await openGame(page, `${GAME}&mode=sprint`);
  await expect.poll(async () => (await read()).length).toBeGreaterThan(0);
  const touch = await fingers(page);
  for (const drags of [[-220], [-220, 24]]) {
    for (const dx of drags) await stroke(touch, [250, 400], [dx, 0], 300);
    await stroke(touch, [150, 350], [0, 160], 64);
  }
  await expect(figure(page, 'finesse')).toHaveText('1');
});

test('a first visit on a small phone has Help and Settings in view', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./');
  for (const place of ['help', 'settings']) await expect(page.locator(`[href="#/${place}"]`)).toBeInViewport();
});
