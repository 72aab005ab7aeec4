import { expect, test } from 'vitest';
import { PIECES } from '../../src/engine/piece.ts';
import { createRandom, draw, MAX_SEED } from '../../src/engine/random.ts';
import { createDealer, deal, deckOf } from '../../src/engine/randomizer.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { gameOf } from '../support/game.ts';

function dealt(name, count, seed = 1) {
  const dealer = createDealer(seed);
  return Array.from({ length: count }, () => deal(BUILT_IN[name].randomizer, deckOf(BUILT_IN[name]), dealer)).join('');
}

/** Each outcome comes within four standard deviations of its chance, and no other comes at all. */
function expectChances(outcomes, chances) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(String(outcome), (counts.get(String(outcome)) ?? 0) + 1);
  expect(Object.keys(chances)).toEqual(expect.arrayContaining([...counts.keys()]));
  for (const [outcome, chance] of Object.entries(chances)) {
    const spread = Math.sqrt(outcomes.length * chance * (1 - chance));
    expect(Math.abs((counts.get(outcome) ?? 0) - outcomes.length * chance), outcome).toBeLessThanOrEqual(4 * spread);
  }
}

const evenly = (outcomes) => Object.fromEntries([...outcomes].map((outcome) => [outcome, 1 / outcomes.length]));
const after = (pieces, previous) => [...pieces].filter((_, index) => pieces[index - 1] === previous);
const overSeeds = (look) => Array.from({ length: 4000 }, (_, seed) => look(seed));

// Every saved replay depends on these. If they change, old games play out differently.
test('the generator and each randomizer begin as they always have', () => {
  const firstDraws = (seed, stream) => {
    const random = createRandom(seed, stream);
    return Array.from({ length: 4 }, () => draw(random, 1_000_000)).join(' ');
  };
  expect([firstDraws(0, 'pieces'), firstDraws(MAX_SEED, 'pieces'), firstDraws(0, 'holes')]).toMatchInlineSnapshot(`
    [
      "918872 286427 96185 3112",
      "772208 321178 861355 109297",
      "243798 755482 915231 937658",
    ]
  `);
  expect(['tetrix', 'modern', 'nes', 'arcade'].map((name) => dealt(name, 28))).toMatchInlineSnapshot(`
    [
      "SJOTJOLZJJIIJJZZIOTLSJLLJZTT",
      "STOJZILZSJILOTZLSJTOIJSZTLOI",
      "SLIOJTITOIOZOTJILLISOZSLSJOS",
      "TJOLZIJIOTLSJZTILJZOSTOZLISJ",
    ]
  `);
});

test('uniform: each piece is as likely as any, whatever came before', () => {
  const pieces = dealt('tetrix', 70_000);
  for (const previous of PIECES) expectChances(after(pieces, previous), evenly(PIECES));
});

test('bag: every seven hold each piece once, in any of the 5040 orders', () => {
  const bags = dealt('modern', 7 * 70_000).match(/.{7}/g);
  expect(bags.filter((bag) => new Set(bag).size !== 7)).toEqual([]);
  expect(new Set(bags).size).toBe(5040);
  for (let place = 0; place < 7; place++)
    expectChances(
      bags.map((bag) => bag[place]),
      evenly(PIECES),
    );
});

test('reroll: each piece follows each with the chances of the NES', () => {
  const order = 'TJZOSLI';
  const pieces = dealt('nes', 280_000);
  [2, 0, 1, 3, 4, 0, 4].forEach((offset, index) => {
    // A quarter of first draws are drawn again, and two of the eight second draws give the piece at the offset.
    const chance = (next) => (next === index ? 0 : 1 / 8) + (next === offset ? 2 : 1) / 32;
    expectChances(
      after(pieces, order[index]),
      Object.fromEntries([...order].map((piece, next) => [piece, chance(next)])),
    );
  });
});

test('history: a piece among the last four comes only if four draws all were', () => {
  const pieces = dealt('arcade', 140_000);
  const repeats = [];
  for (let index = 4; index < pieces.length; index++) {
    const history = new Set(pieces.slice(index - 4, index));
    if (history.size === 4) repeats.push(history.has(pieces[index]));
  }
  expectChances(repeats, { true: (4 / 7) ** 4, false: 1 - (4 / 7) ** 4 });
});

test('history: starts as four Zs', () => {
  const chance = (2 / 7) ** 4 / 2;
  expectChances(
    overSeeds((seed) => dealt('arcade', 2, seed)[1] === 'Z'),
    { true: chance, false: 1 - chance },
  );
});

test.each([
  ['tetrix', 'IOTSZJL'],
  ['modern', 'IOTSZJL'],
  ['arcade', 'IJLT'],
])('%s opens evenly with %s over neighbouring seeds', (name, openers) => {
  expectChances(
    overSeeds((seed) => dealt(name, 1, seed)),
    evenly(openers),
  );
});

test('wide spawns in any of four rotations', () => {
  expectChances(
    overSeeds((seed) => gameOf('wide', { seed }).phase.rotation),
    evenly('0123'),
  );
});
