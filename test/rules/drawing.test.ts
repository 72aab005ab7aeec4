import { expect, test } from 'vitest';
import { PIECES } from '../../src/engine/piece.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { cellsOf, flawOf, rotationsFrom, turnsOnOrigin } from '../../src/rules/drawing.ts';

const tidy = (rotations) => rotations.map((text) => cellsOf(text).map(String).sort());

test.each(['modern', 'tetrix'])('turning the first rotation of each piece makes the shapes of %s', (name) => {
  const { shapes } = BUILT_IN[name];
  for (const piece of PIECES) {
    expect(tidy(rotationsFrom(shapes[piece][0], turnsOnOrigin(shapes)))).toEqual(tidy(shapes[piece]));
  }
});

test('a flaw names its rotation, and that in view comes first', () => {
  const bar = '0,0 1,0 2,0 3,0';
  expect(flawOf([bar, bar])).toBeNull();
  expect(flawOf([bar, ''])).toEqual({ kind: 'count', rotation: 1, cells: 0 });
  expect(flawOf([bar, '', '0,0', bar], 2)).toEqual({ kind: 'uneven', rotation: 2, cells: 1, first: 4 });
  expect(flawOf(['0,0 2,0'])).toBeNull();
  expect(flawOf([bar, bar, bar])).toEqual({ kind: 'three' });
});
