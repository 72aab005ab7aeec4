import { expect, test } from 'vitest';
import { gameWords } from '../../src/i18n/game.ts';
import { tallyWords } from '../../src/i18n/tally.ts';
import { createSetup, startGame } from '../../src/modes/setup.ts';
import { liveFigures } from '../../src/present/figures.ts';
import { paletteOf } from '../../src/present/palettes.ts';
import { withPieceColours } from '../../src/present/piece-colours.ts';
import { tallyRows } from '../../src/present/tallies.ts';
import { DEFAULT_SETTINGS } from '../../src/records/settings.ts';
import { BUILT_IN, RULE_NAMES } from '../../src/rules/built-in.ts';
import { Canvas } from '../../src/terminal/screen/canvas.ts';
import { difference } from '../../src/terminal/screen/difference.ts';
import { drawStage, stageSize } from '../../src/terminal/screen/stage.ts';
import { PLAIN_THEME, themeOf } from '../../src/terminal/screen/theme.ts';
import { example, OTHER_GAMES } from '../support/examples.ts';

const colourTheme = (rules, depth, glyphs = 'all') => themeOf(paletteOf(rules.skin, DEFAULT_SETTINGS), depth, glyphs);

function drawn(rules, theme, words = gameWords.en) {
  const game = startGame(createSetup(rules, 1));
  const canvas = new Canvas({ width: 80, height: 24 });
  canvas.clear(theme.page, theme.glyphs);
  const title = [words.ruleSets[rules.name].title];
  drawStage(canvas, canvas.all, { game, theme, words, title, figures: liveFigures(game), feats: [], wantsGhost: true });
  return canvas;
}

test.each(RULE_NAMES)('%s fits 80 × 24 in every look', (name) => {
  const rules = BUILT_IN[name];
  for (const theme of [
    PLAIN_THEME,
    colourTheme(rules, 24, 'wide'),
    ...[1, 4, 8, 24].map((depth) => colourTheme(rules, depth)),
  ]) {
    const { width, height } = stageSize(rules, 24, theme);
    expect(width).toBeLessThanOrEqual(80);
    expect(height).toBeLessThanOrEqual(24);
  }
});

test.each(RULE_NAMES)('%s uses only the colours and glyphs that the terminal has', (name) => {
  const rules = BUILT_IN[name];
  const bytes = (theme) => difference(null, drawn(rules, theme)).replaceAll('\x1b', '');
  expect(bytes(colourTheme(rules, 24))).toContain('48;2;');
  expect(bytes(colourTheme(rules, 8))).not.toMatch(/[34]8;2;/);
  expect(bytes(colourTheme(rules, 4))).not.toMatch(/[34]8;[25];\d+[;m]/);
  expect(bytes(colourTheme(rules, 1)).replace(/\[(1|22|)m/g, '')).not.toMatch(/\[[\d;]*m/);
  for (const theme of [PLAIN_THEME, colourTheme(rules, 24, 'wide')]) {
    expect(drawn(rules, theme).characters.join('')).toMatch(/^[ -~]+$/);
  }
});

test('a frame that has not changed costs no bytes', () => {
  const [before, after] = [0, 1].map(() => drawn(BUILT_IN.modern, PLAIN_THEME, gameWords.zh));
  expect(difference(before, after)).toBe('');
  after.put(3, 1, '*', PLAIN_THEME.text);
  expect(difference(before, after)).toBe('\x1b[2;4H*');
});

test('text cannot steer the terminal, and half of a wide character never stands alone', () => {
  const canvas = new Canvas({ width: 10, height: 1 });
  canvas.write(0, 0, '方块\x1b[2J', PLAIN_THEME.text);
  canvas.put(1, 0, 'x', PLAIN_THEME.text);
  expect(canvas.characters.join('')).toBe(' x块\ufffd[2J  ');
});

function fieldIn(size, rules, theme) {
  const game = startGame(createSetup(rules, 1));
  const canvas = new Canvas(size);
  canvas.clear(theme.page, theme.glyphs);
  const stage = { game, theme, words: gameWords.en, title: [], figures: [], feats: [], wantsGhost: true };
  const tallies = tallyRows(game, tallyWords.en);
  return { box: drawStage(canvas, canvas.all, { ...stage, tallies }), text: canvas.characters.join('') };
}

test.each([
  [80, 24, 22],
  [100, 36, 32],
  [120, 48, 42],
  [60, 48, 32],
  [200, 70, 62],
])('in a window of %i × %i, the field is %i columns wide', (width, height, columns) => {
  expect(fieldIn({ width, height }, BUILT_IN.modern, colourTheme(BUILT_IN.modern, 24)).box.width).toBe(columns);
});

test.each(RULE_NAMES)('%s stays inside a window of any size that it accepts', (name) => {
  const rules = BUILT_IN[name];
  for (const theme of [PLAIN_THEME, colourTheme(rules, 24)]) {
    for (let height = 24; height < 100; height += 5) {
      for (const width of [64, 91, 180]) {
        const { box, text } = fieldIn({ width, height }, rules, theme);
        expect([box.x >= 14, box.y >= 0, box.y + box.height <= height]).toEqual([true, true, true]);
        if (theme === PLAIN_THEME) expect(text).toMatch(/^[ -~]+$/);
      }
    }
  }
});

test('the tallies of nes show in 80 × 24', () => {
  expect(fieldIn({ width: 80, height: 24 }, BUILT_IN.nes, PLAIN_THEME).text).toMatch(
    /Tetris rate.*Drought.*Burn.* L +\d/,
  );
});

test.each(OTHER_GAMES)('%s fits 80 × 24, and its pieces look different wherever there are colours', (name) => {
  const rules = example(name);
  const palette = withPieceColours(paletteOf(rules.skin, DEFAULT_SETTINGS), rules, DEFAULT_SETTINGS);
  for (const theme of [1, 4, 8, 24].map((depth) => themeOf(palette, depth, 'all'))) {
    const { width, height } = stageSize(rules, 24, theme);
    expect([width <= 80, height <= 24]).toEqual([true, true]);
    const tiles = Object.keys(rules.shapes).map((piece) => JSON.stringify(theme.tile(piece, 'stack')));
    if (theme.accent !== theme.strong) expect(new Set(tiles).size).toBe(tiles.length);
  }
});
