import { makeFumen, parseFumen } from '../../src/coach/fumen/pages.ts';
import { expect, test } from '../support/page.ts';
import { coaching, field, keystrokes, notices, stage } from '../support/parts.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const TWO_ROWS = ['XXXXXX....', 'XXXXXX....'];

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const figure = (page, name) => page.locator(`[data-figure=${name}]`);
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function open(page, path) {
  await page.goto(path);
  await field(page).waitFor();
}

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

async function copied(page, name) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await button(page, name).click();
  const text = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(text).not.toBe('');
  return parseFumen(await text());
}

async function submit(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

/** The middle of a cell, on the screen. */
async function cellAt(page, x, y) {
  const box = await page.getByTestId('paint-sheet').boundingBox();
  const size = box.width / 10;
  return [box.x + (x + 0.5) * size, box.y + box.height - (y + 0.5) * size];
}

test('a chosen queue is played, undone, redone and copied as a fumen, with its extra keys counted', async ({
  page,
}) => {
  await open(page, '#/practice');
  await submit(page, 'Queue', 'o, x');
  await expect(page.getByRole('alert')).toContainText('unknown piece "x"');
  await submit(page, 'Queue', 'o i t');
  await press(page, 'ArrowLeft ArrowRight Space Space Space');
  await expect(figure(page, 'pieces')).toHaveText('3');
  await expect(figure(page, 'finesse')).toHaveText('2');
  await press(page, 'u Control+z');
  await expect(figure(page, 'pieces')).toHaveText('1');
  await press(page, 'y');
  const pages = await copied(page, 'Copy game');
  expect(pages.map(({ piece }) => piece?.piece)).toEqual(['O', 'I', undefined]);
  expect(pages[2]).toMatchObject({
    board: ['...IIII...', '....OO....', '....OO....'],
    comment: expect.stringContaining('#Q=[](T)'),
  });
});

test('with gravity on, a piece falls and locks by itself, and Esc stops it before it leaves', async ({ page }) => {
  await page.clock.install();
  await open(page, '#/practice');
  await press(page, 'g');
  await expect(coaching(page)).toContainText('waits');
  await press(page, 'ArrowLeft');
  await page.clock.fastForward(25_000);
  await expect(figure(page, 'pieces')).toHaveText('1');
  await press(page, 'Escape');
  await expect(coaching(page)).toContainText('waits');
  await press(page, 'Escape');
  await expect(page).toHaveURL(/#\/$/);
});

test('a stroke of the mouse paints, and one that starts on paint erases', async ({ page }) => {
  await open(page, '#/practice');
  await press(page, 'b');
  await page.mouse.move(...(await cellAt(page, 0, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await cellAt(page, 5, 0)));
  await page.mouse.up();
  await page.mouse.click(...(await cellAt(page, 1, 0)));
  await button(page, 'T colour').click();
  await page.mouse.click(...(await cellAt(page, 9, 1)));
  expect((await copied(page, 'Copy board'))[0].board).toEqual(['.........T', 'X.XXXX....']);
});

test('the keys that a hint shows put the piece where it clears the lines', async ({ page }) => {
  const well = Array(4).fill('XXXXXXXXX.');
  await open(page, `#/practice/${makeFumen([{ board: well, piece: null, comment: '#Q=[](I)OOOOO' }])}`);
  await press(page, 'h');
  await expect(coaching(page)).toContainText('Hard drop');
  for (const key of await keystrokes(page).getByRole('listitem').all()) {
    const [action, held, times] = await key.evaluate(({ dataset }) => [dataset.action, dataset.held, dataset.times]);
    const code = { left: 'ArrowLeft', right: 'ArrowRight', cw: 'x', ccw: 'z', drop: 'Space' }[action];
    for (let count = held === 'true' ? 9 : Number(times); count > 0; count--) await page.keyboard.press(code);
  }
  await expect(figure(page, 'lines')).toHaveText('4');
});

test('a perfect clear is stepped through, and a queue with none is told so', async ({ page }) => {
  await open(page, '#/practice');
  await submit(page, 'Queue', 'TILJSZOTILJ');
  await press(page, 'f');
  for (let piece = 1; piece <= 10; piece++) {
    await expect(coaching(page)).toContainText(`piece ${piece} of 10`);
    await press(page, 'n');
  }
  await expect(coaching(page)).toContainText('A perfect clear.');
  await expect(figure(page, 'lines')).toHaveText('4');
  await submit(page, 'Queue', 'SZSZSZSZSZS');
  await press(page, 'f');
  await expect(coaching(page)).toContainText('No perfect clear');
});

test('a pasted link opens its pages, and a field that fumen cannot hold says so', async ({ page }) => {
  await open(page, '#/practice');
  await page.getByLabel('Rule set').selectOption('Wide');
  await button(page, 'Copy board').click();
  await expect(notices(page)).toContainText('this one is 16');
  const fumen = makeFumen([
    { board: [], piece: null, comment: '<b>first</b>' },
    { board: TWO_ROWS, piece: null, comment: 'second' },
  ]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), `https://fumen.zui.jp/?${fumen}`);
  await press(page, 'Control+v');
  await expect(page.getByRole('note')).toHaveText('Page 1 of 2 <b>first</b>');
  await press(page, 'PageDown');
  await expect(page.getByRole('note')).toHaveText('Page 2 of 2 second');
  expect((await copied(page, 'Copy board'))[0].board).toEqual(TWO_ROWS);
});

test('a lesson is missed, hinted and solved by keyboard, and stays solved', async ({ page }) => {
  await page.goto('#/lessons');
  await page.getByText('0 of 22 solved').waitFor();
  await press(page, 'Enter');
  await page.getByText('Goal: Clear a line').waitFor();
  await press(page, 'Space');
  await expect(page.getByRole('alert')).toContainText('Not this time');
  await press(page, 'h');
  await expect(keystrokes(page)).toContainText('Right×3');
  await press(page, 'ArrowRight ArrowRight ArrowRight Space');
  await expect(page.getByRole('alert')).toHaveText('Solved');
  await press(page, 'Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Turn it over');
  await page.goto('#/lessons');
  await page.reload();
  await expect(page.getByText('1 of 22 solved')).toBeVisible();
  await expect(page.getByRole('link', { name: /A first line Solved/ })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger paints, and everything fits with room to tap', async ({ page }) => {
    await open(page, '#/practice');
    await button(page, 'Paint').tap();
    await page.touchscreen.tap(...(await cellAt(page, 2, 0)));
    for (const control of await page.locator('main :is(a, button):visible').all()) {
      const { x, y, width, height } = await control.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(x >= 0 && y >= 0 && x + width <= 360 && y + height <= 640).toBe(true);
    }
    await button(page, 'Set up').tap();
    expect((await copied(page, 'Copy board'))[0].board).toEqual(['..X.......']);
  });
});

test('the board outlives the help, a reload and a change of rule set, and so does its undo', async ({ page }) => {
  await open(page, `#/practice/${makeFumen([{ board: TWO_ROWS, piece: null, comment: '#Q=[](O)IT' }])}`);
  await press(page, 'Space');
  await expect(figure(page, 'pieces')).toHaveText('1');
  const board = ['....OO....', '....OO....', ...TWO_ROWS];
  await page.goto('#/help');
  await expect(stage(page)).toHaveCount(0);
  await page.goBack();
  await page.reload();
  await expect(figure(page, 'pieces')).toHaveText('1');
  await page.getByLabel('Rule set').selectOption('NES');
  await expect(stage(page)).toHaveAttribute('data-skin', 'nes');
  await page.reload();
  await expect(stage(page)).toHaveAttribute('data-skin', 'nes');
  expect((await copied(page, 'Copy board'))[0]).toMatchObject({ board, comment: expect.stringContaining('(I)T') });
  await press(page, 'u u');
  expect((await copied(page, 'Copy board'))[0].board).toEqual(TWO_ROWS);
});

test('a hint goes when its piece is held, and a tall well has its perfect clear', async ({ page }) => {
  const well = Array(12).fill('XXXXXXXXX.');
  await open(page, `?rules=nes#/practice/${makeFumen([{ board: well, piece: null, comment: '#Q=[O](I)IISSSS' }])}`);
  await expect(notices(page)).toContainText('opens in Modern');
  await press(page, 'f');
  await expect(coaching(page)).toContainText('piece 1 of 3');
  await press(page, 'h');
  await expect(coaching(page)).toContainText(/^Hint(?!.*Hold)/);
  await press(page, 'c');
  await expect(keystrokes(page)).toHaveCount(0);
});

test('a late hard drop leaves a lesson’s verdict alone', async ({ page }) => {
  await open(page, '#/lessons/first-line');
  await press(page, 'ArrowRight ArrowRight ArrowRight Space');
  await expect(page.getByRole('alert')).toHaveText('Solved');
  await press(page, 'Space Space');
  await expect(page).toHaveURL(/first-line$/);
  await expect(page.getByRole('alert')).toHaveText('Solved');
});

test('a fumen of one page has no bar to turn pages', async ({ page }) => {
  await page.goto('./#/practice');
  const load = async (fumen) => {
    await page.getByRole('textbox', { name: 'Fumen' }).fill(fumen);
    await page.keyboard.press('Enter');
  };
  await load('v115@bhA8SeAgWBABBAAA');
  await expect(page.getByRole('note')).toHaveText('a');
  await expect(page.getByRole('note').getByRole('button')).toHaveCount(0);
  await load('v115@bhA8SeAgH');
  await expect(page.getByRole('note')).toHaveCount(0);
});
