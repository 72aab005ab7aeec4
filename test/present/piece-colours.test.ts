import { expect, test } from 'vitest';
import { LETTERS, OTHER_LETTERS } from '../../src/engine/piece.ts';
import { SKIN_NAMES } from '../../src/engine/rules.ts';
import { paletteOf } from '../../src/present/palettes.ts';
import { colourGap, withPieceColours } from '../../src/present/piece-colours.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { resolveRules } from '../../src/rules/file.ts';

const PLAIN = { safeColours: false, highContrast: false };
const SETTINGS = [PLAIN, { ...PLAIN, safeColours: true }, { ...PLAIN, highContrast: true }];

test.each(SKIN_NAMES)('%s: each of 24 pieces’ new colours stands apart from all others and from the ground', (skin) => {
  const rules = resolveRules({
    extends: 'modern',
    shapes: Object.fromEntries(OTHER_LETTERS.map((letter) => [letter, ['0,0']])),
  });
  for (const settings of SETTINGS) {
    for (const isLight of [false, true]) {
      const { cells, ground } = withPieceColours(paletteOf(skin, settings, isLight), rules, settings);
      const gaps = OTHER_LETTERS.flatMap((piece) => {
        const others = [...LETTERS, 'X'].filter((other) => other !== piece).map((other) => cells[other]);
        return [ground, ...others].map((colour) => colourGap(cells[piece], colour));
      });
      expect(Math.min(...gaps)).toBeGreaterThan(90);
    }
  }
});

test('a set’s own colours show, falling too, unless the player has asked for colours that they can see', () => {
  const rules = resolveRules({ extends: 'wide', colors: { I: '#123456' } });
  const [own, ...helped] = SETTINGS.map((settings) => withPieceColours(paletteOf('wide', settings), rules, settings));
  expect([own.cells.I, own.falling]).toEqual(['#123456', null]);
  expect(helped).toEqual(SETTINGS.slice(1).map((settings) => paletteOf('wide', settings)));
  expect(withPieceColours(paletteOf('wide', PLAIN), BUILT_IN.wide, PLAIN)).toEqual(paletteOf('wide', PLAIN));
});
