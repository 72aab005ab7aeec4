import { expect } from '@playwright/test';
import { DEFAULT_SETTINGS } from '../../src/records/settings.ts';
import { settingsStore } from '../../src/records/settings-store.ts';
import { fieldCanvas, stage } from './parts.ts';

/** Starts the page's first visit with these settings. */
export function withSettings(page, changes) {
  const text = JSON.stringify(settingsStore.make({ ...DEFAULT_SETTINGS, ...changes }));
  return page.addInitScript((stored) => {
    if (!localStorage.getItem('fangkuai-settings')) localStorage.setItem('fangkuai-settings', stored);
  }, text);
}

export async function pressKeys(page, keys) {
  for (const key of keys.split(' ').filter(Boolean)) await page.keyboard.press(key);
}

export function expectStatus(page, status) {
  return expect(page.getByRole('main')).toHaveAttribute('data-status', status);
}

export function figure(page, name) {
  return stage(page).locator(`[data-figure=${name}]`);
}

/** The colours at two points of each cell, floor first: between them they tell any skin's tile from its ground. */
function sampleCells(page, width) {
  return fieldCanvas(page).evaluate(async (canvas, columns) => {
    await new Promise(requestAnimationFrame);
    const size = canvas.width / columns;
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const colourAt = (x, y) => {
      const at = 4 * (Math.floor(y) * canvas.width + Math.floor(x));
      return [...data.slice(at, at + 3)].map((channel) => (channel * data[at + 3]) / 255);
    };
    return Array.from({ length: (columns * canvas.height) / size }, (_, index) => {
      const [x, top] = [((index % columns) + 0.5) * size, canvas.height - (Math.floor(index / columns) + 1) * size];
      return [colourAt(x, top + size * 0.5), colourAt(x, top + size * 0.16)];
    });
  }, width);
}

/**
 * Reads the field as a player does, from its pixels. Call it while a ranked game is paused, when the field
 * shows only its ground. The function that it returns gives the filled cells as `[x, y]`, lowest first.
 */
async function fieldReader(page, width = 10) {
  await expectStatus(page, 'paused');
  const ground = await sampleCells(page, width);
  const differs = (a, b) => a.reduce((sum, channel, index) => sum + Math.abs(channel - b[index]), 0) > 120;
  return async () =>
    (await sampleCells(page, width)).flatMap((colours, index) =>
      colours.some((colour, point) => differs(colour, ground[index][point]))
        ? [[index % width, Math.floor(index / width)]]
        : [],
    );
}

/** Opens a game and returns its `fieldReader`, with the game running. */
export async function openGame(page, query, width = 10) {
  await page.goto(`?${query}`);
  await expectStatus(page, 'playing');
  await page.keyboard.press('Escape');
  const read = await fieldReader(page, width);
  await page.keyboard.press('r');
  await expectStatus(page, 'playing');
  return read;
}

export const leftOf = (cells) => Math.min(...cells.map(([x]) => x));
export const bottomOf = (cells) => Math.min(...cells.map(([, y]) => y));

/** Cells moved to the corner, so that equal shapes are equal wherever they are. */
export function outlineOf(cells) {
  return cells.map(([x, y]) => `${x - leftOf(cells)},${y - bottomOf(cells)}`).sort();
}
