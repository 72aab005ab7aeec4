import { expect, test } from 'vitest';
import { cellsAt, LETTERS, piecesOf, shapesOf } from '../../src/engine/piece.ts';
import { spawnOrigin } from '../../src/engine/rules.ts';
import { compareRules } from '../../src/present/compare-rules.ts';
import { describePart } from '../../src/present/describe-rules.ts';
import { BUILT_IN, RULE_NAMES } from '../../src/rules/built-in.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { fingerprint } from '../../src/rules/fingerprint.ts';
import { hasSevenPieces } from '../../src/rules/pieces.ts';
import { makeRuleFile, makeShortRuleFile } from '../../src/rules/write.ts';
import { example, NO_SEVEN, OTHER_GAMES, upright } from '../support/examples.ts';

const course = (changes) => resolveRules({ extends: 'course', ...changes });
const entering = (rules, piece) => cellsAt(shapesOf(rules.shapes)[piece][0], ...spawnOrigin(rules, piece));
const D = ['0,0'];

test('a letter adds a piece and null removes one, with its nudge, weight and colour', () => {
  const base = course({ shapes: { D }, randomizer: { weights: { D: 2, I: 3 } }, colors: { D: '#D42' } });
  expect([piecesOf(base.shapes).join(''), base.colors]).toEqual(['IOTSZJLD', { D: '#dd4422' }]);
  const heir = resolveRules({ extends: 'base.json', shapes: { D: null, Z: null } }, 'heir', base);
  expect(piecesOf(heir.shapes).join('')).toBe('IOTSJL');
  expect([heir.spawn.nudge, heir.randomizer.weights, heir.colors]).toEqual([{}, { I: 3 }, undefined]);
  expect(piecesOf(course({ shapes: Object.fromEntries(LETTERS.map((letter) => [letter, D])) }).shapes)).toHaveLength(
    24,
  );
});

test.each([
  ['shapes: "X" cannot name a piece', { shapes: { X: D } }],
  ['shapes: "d" cannot name a piece', { shapes: { d: D } }],
  ['shapes: at least one piece must remain', { shapes: NO_SEVEN }],
  ['shapes.D[0]: a piece has up to 8 cells, but this state has 9', { shapes: { D: [`${upright(8)} 1,0`] } }],
  ['shapes.D[1]: every state of a piece has as many cells', { shapes: { D: ['0,0', '0,0 1,0'] } }],
  ['spawn: shapes.D cannot spawn', { field: { height: 6 }, shapes: { D: upright(8) } }],
  ['randomizer.weights: unknown piece "D"', { randomizer: { weights: { D: 2 } } }],
  ['a weight above 0', { shapes: { ...NO_SEVEN, D }, randomizer: { weights: { D: 0 } } }],
  ['spawn.nudge: unknown piece "D"', { spawn: { nudge: { D: [0, 0] } } }],
  ['colors.I: expected a colour such as "#d04a2f", found "red"', { colors: { I: 'red' } }],
  ['start: row 1 is 3 cells wide', { start: ['X.X'] }],
  ['start: row 1 has the unknown cell "D"', { start: ['D.........'] }],
  ['start: [4, 19] is filled', { start: Array(20).fill('....X.....') }],
  ['levels.at[1]: the rows must rise', { levels: { kind: 'score', at: [100, 100] } }],
  [
    'scoring.terms[0].per: unknown value "holes"; did you mean "hole"?',
    { scoring: { kind: 'sum', terms: [{ per: 'holes', points: 1 }] } },
  ],
  ['scoring.terms[0].points: expected Array', { scoring: { kind: 'sum', terms: [{ per: 'clear', points: 1 }] } }],
])('refuses with: %s', (message, changes) => {
  expect(() => course(changes)).toThrow(message);
});

test.each(RULE_NAMES)('%s: a new piece enters at the top and in the middle, and the seven where they did', (name) => {
  const base = BUILT_IN[name];
  const rules = resolveRules({ extends: name, shapes: { D: ['3,2'], E: upright(8) } });
  const top = Math.max(...piecesOf(base.shapes).flatMap((piece) => entering(base, piece).map(([, y]) => y)));
  expect(top).toBeGreaterThanOrEqual(base.field.height - 1);
  for (const piece of 'DE') expect(entering(rules, piece)[0]).toEqual([(base.field.width - 1) >> 1, top]);
  for (const piece of 'IOTSZJL') expect(entering(rules, piece)).toEqual(entering(base, piece));
});

test('a default that is spelt out, a colour and the order of letters split no ranking', () => {
  const defaults = {
    start: ['..........'],
    stack: 'shown',
    ending: { score: null },
    randomizer: { weights: { I: 1 } },
  };
  expect(course({ name: 'course', ...defaults, colors: {} })).toStrictEqual(BUILT_IN.course);
  expect(fingerprint(course({ shapes: { E: D, D }, colors: { I: '#123456' } }))).toBe(
    fingerprint(course({ shapes: { D, E: D } })),
  );
  const changes = [
    {},
    { stack: 'fade' },
    { start: ['X.........'] },
    { ending: { score: 5 } },
    { randomizer: { weights: { I: 2 } } },
  ];
  expect(new Set(changes.map((change) => fingerprint(course(change)))).size).toBe(changes.length);
});

test('the rule files of the first release keep their fingerprints', () => {
  expect(['narrow', 'nes-with-kicks', 'instant-gravity'].map((name) => fingerprint(example(name)))).toEqual([
    '75b90f8e6d99',
    'd23b60fdb647',
    '09caefdb6bab',
  ]);
});

test.each(OTHER_GAMES)('%s reads back from its short file and its full one', (name) => {
  const rules = example(name);
  expect(makeShortRuleFile(rules)).toHaveProperty('extends');
  for (const file of [makeShortRuleFile(rules), makeRuleFile(rules)]) expect(resolveRules(file)).toEqual(rules);
});

test('only four joined cells under each of the seven letters count as the seven', () => {
  expect(RULE_NAMES.every((name) => hasSevenPieces(BUILT_IN[name].shapes))).toBe(true);
  const others = [{ D }, { S: null }, { T: D }, { T: ['0,0 1,0 0,-2 1,-2'] }];
  expect(others.filter((shapes) => hasSevenPieces(course({ shapes }).shapes))).toEqual([]);
});

test('the new parts are described and compared', () => {
  const rules = example('score-levels');
  expect(describePart(rules, 'scoring', 'en')).toBe(
    'Sum of terms: 10/30/60/100 × level by the lines cleared; 1 for each piece; -5 for each new hole',
  );
  expect(describePart(rules, 'ending', 'zh')).toContain('2000 分');
  expect(describePart(example('invisible'), 'stack', 'en')).toMatch(/^Invisible/);
  const { different, pieces } = compareRules([BUILT_IN.course, course({ shapes: { D, S: null }, stack: 'fade' })]);
  expect([different, pieces]).toEqual([
    ['shapes', 'stack'],
    ['S', 'D'],
  ]);
});
