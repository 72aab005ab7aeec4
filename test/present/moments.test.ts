import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newsOf } from '../../src/present/feats.ts';
import { BIG, FlashLimit, weightOf } from '../../src/present/moments.ts';
import { paletteOf } from '../../src/present/palettes.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { Director } from '../../src/web/game/effects/director.ts';
import { gameOf } from '../support/game.ts';

const PLAIN = {
  kind: 'lock',
  piece: 'T',
  rotation: 0,
  x: 3,
  y: 2,
  spin: 'none',
  combo: 0,
  backToBack: false,
  perfect: false,
};
const lockOf = (lines, more) => ({ ...PLAIN, lines, rows: [...Array(lines).keys()], ...more });

test('moments weigh in the order that players rank them', () => {
  const rising = [
    lockOf(0),
    lockOf(1),
    lockOf(3),
    lockOf(4),
    lockOf(4, { backToBack: true }),
    lockOf(3, { spin: 'full' }),
    lockOf(1, { perfect: true }),
  ];
  const weights = rising.map((lock) => weightOf(BUILT_IN.modern, lock));
  expect(weights).toEqual([...new Set(weights)].sort((a, b) => a - b));
  expect(weights.map((weight) => weight >= BIG).indexOf(true)).toBe(3);
});

test('a combo grows into a big moment, where the rule set scores combos', () => {
  const isBig = (rules, combo) => weightOf(BUILT_IN[rules], lockOf(1, { combo })) >= BIG;
  expect([isBig('modern', 1), isBig('modern', 8), isBig('nes', 8)]).toEqual([false, true, false]);
});

test('a new level is called out with the clear that brought it, and a plain single is not', () => {
  const said = (...events) => newsOf(events, BUILT_IN.modern, 'en')?.lines.map(([, text]) => text);
  expect(said({ kind: 'level', level: 5 }, lockOf(4))).toEqual(['Quad', 'Level 5']);
  expect(said(lockOf(1))).toBeUndefined();
});

test('no second ever has more than three flashes', () => {
  const asks = fc.array(fc.tuple(fc.nat(400), fc.constantFrom('small', 'big')), { minLength: 20 });
  const property = fc.property(asks, (list) => {
    const limit = new FlashLimit();
    let now = 0;
    const times = list.flatMap(([wait, size]) => {
      now += wait;
      return limit.allows(now, size) ? [now] : [];
    });
    expect(times.length).toBeGreaterThan(1);
    expect(times.slice(3).filter((time, index) => time - times[index] <= 1000)).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test('each mood does more than the one before, and with reduced motion only a light fades', () => {
  const scene = { game: gameOf('modern'), palette: paletteOf('modern', {}), now: 0 };
  const staged = (mood, lock) => new Director().stage([{ kind: 'drop', rows: 9 }, lock], { ...scene, mood });
  const [still, calm, normal, lively] = ['still', 'calm', 'normal', 'lively'].map((mood) => staged(mood, lockOf(4)));
  expect([still.effects.length, still.dip, calm.dip]).toEqual([1, 0, 0]);
  expect(normal.effects.length).toBeGreaterThan(calm.effects.length);
  expect(lively.dip).toBeGreaterThan(normal.dip);
  expect(staged('still', lockOf(1)).effects).toEqual([]);
});
