import { DEFAULT_HANDLING } from '../../src/engine/action.ts';
import {
  bottomOf,
  expectStatus,
  figure,
  leftOf,
  openGame,
  outlineOf,
  pressKeys,
  withSettings,
} from '../support/field.ts';
import { expect, test } from '../support/page.ts';
import { countdown, fieldCanvas, keyList } from '../support/parts.ts';

const GAME = 'rules=modern&seed=4';

/** Sends key events as a keyboard with another layout or an input method would, each at its own time. */
async function rawKeyboard(page) {
  const devtools = await page.context().newCDPSession(page);
  return (type, code, key, more = {}) => devtools.send('Input.dispatchKeyEvent', { type, code, key, ...more });
}

test('a press is drawn at the very next animation frame', async ({ page }) => {
  await openGame(page, GAME);
  const changed = page.evaluate(async () => {
    const canvas = document.querySelector('[data-part=field] > canvas');
    // The floor's row shows the ghost, which gravity does not move.
    const floor = () => String(canvas.getContext('2d').getImageData(0, canvas.height - 8, canvas.width, 1).data);
    const before = floor();
    window.isListening = true;
    await new Promise((resolve) => addEventListener('keydown', resolve));
    await new Promise(requestAnimationFrame);
    return floor() !== before;
  });
  await page.waitForFunction(() => window.isListening);
  await page.keyboard.press('ArrowLeft');
  expect(await changed).toBe(true);
});

test('losing focus pauses, and a key let go elsewhere is not held on return', async ({ page }) => {
  await withSettings(page, { handling: { ...DEFAULT_HANDLING, das: 1, arr: 0 } });
  const read = await openGame(page, GAME);
  await page.keyboard.down('ArrowLeft');
  await expect.poll(async () => leftOf(await read())).toBe(0);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expectStatus(page, 'paused');
  await pressKeys(page, 'Escape');
  await expectStatus(page, 'playing');
  await pressKeys(page, 'Space');
  await page.waitForTimeout(200);
  expect(leftOf((await read()).filter(([, y]) => y > 10))).toBeGreaterThan(2);
});

test('a hidden tab pauses', async ({ page }) => {
  await openGame(page, GAME);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expectStatus(page, 'paused');
});

test('a short tap moves one cell, though the page stalls between press and release', async ({ page }) => {
  const read = await openGame(page, GAME);
  const start = leftOf(await read());
  const send = await rawKeyboard(page);
  await page.evaluate(() => {
    const stall = () => {
      for (const until = performance.now() + 300; performance.now() < until; );
    };
    addEventListener('keydown', stall, { once: true });
  });
  const timestamp = Date.now() / 1000;
  await send('rawKeyDown', 'ArrowLeft', 'ArrowLeft', { timestamp });
  await send('keyUp', 'ArrowLeft', 'ArrowLeft', { timestamp: timestamp + 0.06 });
  expect(leftOf(await read())).toBe(start - 1);
});

test('keys go by their place, and their labels follow the layout', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map([['KeyZ', 'w']]);
  });
  const read = await openGame(page, GAME);
  await expect(keyList(page)).toContainText('W Turn left');
  const send = await rawKeyboard(page);
  const before = outlineOf(await read());
  await send('rawKeyDown', 'KeyZ', 'y');
  expect(outlineOf(await read())).not.toEqual(before);
  await expect(keyList(page)).toContainText('Y Turn left');
});

test('game keys work with an input method on', async ({ page }) => {
  const read = await openGame(page, GAME);
  const send = await rawKeyboard(page);
  const before = outlineOf(await read());
  await send('rawKeyDown', 'KeyX', 'Process', { windowsVirtualKeyCode: 229 });
  expect(outlineOf(await read())).not.toEqual(before);
});

test('keys do nothing in a pause, and the pause adds nothing to the clock', async ({ page }) => {
  const read = await openGame(page, GAME);
  const before = await read();
  await pressKeys(page, 'p');
  const time = await figure(page, 'time').textContent();
  await pressKeys(page, 'ArrowLeft x c Space');
  await page.waitForTimeout(1200);
  await pressKeys(page, 'p');
  await expect(countdown(page)).toBeVisible();
  await expect(figure(page, 'time')).toHaveText(time);
  await expectStatus(page, 'playing');
  const after = await read();
  expect([leftOf(after), outlineOf(after)]).toEqual([leftOf(before), outlineOf(before)]);
});

for (const hertz of [30, 144]) {
  test(`at ${hertz} Hz, six seconds last six seconds and gravity covers twelve rows`, async ({ page }) => {
    await page.addInitScript(() => {
      const waiting = new Map();
      let [now, id] = [0, 0];
      const real = { request: requestAnimationFrame.bind(window), cancel: cancelAnimationFrame.bind(window) };
      window.runFrames = (count, ms) => {
        for (let frame = 0; frame < count; frame++) {
          now += ms;
          for (const [key, callback] of [...waiting]) if (waiting.delete(key)) callback(now);
        }
      };
      performance.now = () => now;
      window.requestAnimationFrame = (callback) => {
        waiting.set(++id, callback);
        real.request(() => window.runFrames(1, 0));
        return id;
      };
      window.cancelAnimationFrame = (key) => waiting.delete(key);
      Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
    });
    const read = await openGame(page, 'rules=course&seed=4');
    const start = bottomOf(await read());
    await page.evaluate((rate) => window.runFrames(rate * 6 + 2, 1000 / rate), hertz);
    await expect(figure(page, 'time')).toHaveText('0:06');
    expect(bottomOf(await read())).toBe(start - 12);
  });
}

test('a key can be added, leaves its other control, plays in a classic, and is reset', async ({ page }) => {
  await page.goto('#/settings');
  const left = page.locator('[data-control=left]').first();
  await page.getByRole('button', { name: 'Add a key for Left' }).click();
  await pressKeys(page, 'a');
  await expect(left).toContainText('A no longer does Half turn');
  await expect(page.locator('[data-control=flip]').first()).toContainText('No key');
  await page.getByLabel('Use my keys in every rule set').check();

  const read = await openGame(page, 'rules=course&seed=4');
  const start = leftOf(await read());
  await pressKeys(page, 'a ArrowLeft');
  expect(leftOf(await read())).toBe(start - 2);

  await page.goto('#/settings');
  await page.locator('section', { hasText: 'Use my keys' }).getByRole('button', { name: 'Reset' }).click();
  await expect(left.getByRole('button')).toHaveCount(2);
});

test('the board in the settings plays at the handling just set', async ({ page }) => {
  await page.goto('#/settings');
  await page.getByRole('slider', { name: 'Repeat rate' }).fill('0');
  await page.getByRole('button', { name: 'Try it here' }).click();
  const floorAtWall = () =>
    fieldCanvas(page).evaluate((canvas) =>
      String(canvas.getContext('2d').getImageData(4, canvas.height - 40, 1, 36).data),
    );
  const before = await floorAtWall();
  await page.keyboard.down('ArrowLeft');
  await expect.poll(floorAtWall).not.toBe(before);
});
