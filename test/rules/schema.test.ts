import { expect, test } from 'vitest';
import { BUILT_IN, RULE_NAMES } from '../../src/rules/built-in.ts';
import { builtInName } from '../../src/rules/fingerprint.ts';
import { parseRules } from '../../src/rules/schema.ts';

const { modern, nes, arcade, wide } = BUILT_IN;
const withT = (...T) => ({ ...modern, shapes: { ...modern.shapes, T } });

test.each(RULE_NAMES)('%s comes back from JSON as itself', (name) => {
  expect(builtInName(parseRules(JSON.parse(JSON.stringify(BUILT_IN[name]))))).toBe(name);
});

test.each([
  ['field.width: must be at most 24, but is 25', { ...modern, field: { ...modern.field, width: 25 } }],
  ['field.peek: 3 is more than field.hidden, which is 2', { ...modern, field: { ...modern.field, hidden: 2 } }],
  ['"lock" is missing', Object.fromEntries(Object.entries(modern).filter(([key]) => key !== 'lock'))],
  ['name: "a\\u001b[2J" must be printable', { ...modern, name: 'a\x1b[2J' }],
  ['kicks.kind: unknown value "sr"; did you mean "srs"?', { ...modern, kicks: { kind: 'sr' } }],
  ['kicks.offsets[0]: expected only 2 items', { ...modern, kicks: { kind: 'list', offsets: [[1, 0, 0]] } }],
  ['kicks: "srs" kicks need four-state shapes, but shapes.I has two', { ...nes, kicks: modern.kicks }],
  ['shapes.T[0]: "1,0" is used twice', withT('0,0 1,0 1,0 2,0')],
  ['shapes.T: a piece has 1, 2 or 4 states', withT(...modern.shapes.T.slice(1))],
  ['spawn: shapes.I cannot spawn: it would cover [10, 20]', { ...modern, spawn: { ...modern.spawn, x: 7 } }],
  ['spawn: shapes.I cannot spawn: it would cover [7, -1]', { ...wide, spawn: { ...wide.spawn, y: 2 } }],
  ['turns: "cw" is used twice', { ...modern, turns: ['cw', 'cw'] }],
  ['controls.repeat: 20 is more than controls.das', { ...nes, controls: { ...nes.controls, repeat: 20 } }],
  ['gravity.table[0][1]: must be at least 1', { ...modern, gravity: { ...modern.gravity, table: [[0, 0]] } }],
  [
    'gravity.table[1]: the rows must rise',
    { ...nes, gravity: { kind: 'frames', table: nes.gravity.table.toReversed() } },
  ],
  ['levels.first: 20 is more than levels.maxStart', { ...modern, levels: { ...modern.levels, first: 20 } }],
  ['grades: "S9" is used twice', { ...arcade, grades: { ...arcade.grades, master: 'S9' } }],
  ['ending.cells[0]: [10, 0] is outside the field', { ...nes, ending: { ...nes.ending, cells: [[10, 0]] } }],
  ['keys: "Space" is used twice', { ...wide, keys: { ...wide.keys, hold: ['Space'] } }],
  ['keys.cw[0]: unknown value "arrowup"; did you mean "ArrowUp"?', { ...modern, keys: { cw: ['arrowup'] } }],
])('refuses with: %s', (message, rules) => {
  expect(() => parseRules(rules)).toThrow(message);
});
