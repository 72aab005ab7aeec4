import { describe, expect, test } from 'vitest';
import { PIECES } from '../../src/engine/piece.ts';
import { BUILT_IN, RULE_NAMES } from '../../src/rules/built-in.ts';
import { spawnCells } from '../../src/rules/check.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { builtInName } from '../../src/rules/fingerprint.ts';
import { kindsOf, PARTS } from '../../src/rules/parts.ts';
import { RulesSchema } from '../../src/rules/schema.ts';
import { makeRuleFile } from '../../src/rules/write.ts';

const { modern, nes, arcade } = BUILT_IN;

/** The columns and the top row that a new piece covers. */
function entry(rules, piece) {
  const cells = spawnCells(rules, piece);
  const columns = cells.map(([x]) => x);
  return { left: Math.min(...columns), right: Math.max(...columns), top: Math.max(...cells.map(([, y]) => y)) };
}

describe('extending', () => {
  test('one line is a whole rule set', () => {
    expect(resolveRules({ extends: 'modern', name: 'narrow', field: { width: 6 } })).toEqual({
      ...modern,
      name: 'narrow',
      field: { ...modern.field, width: 6 },
      spawn: { ...modern.spawn, x: 1 },
    });
  });

  test.each(RULE_NAMES)('%s is unchanged by no changes, and by being written out in full', (name) => {
    expect(builtInName(resolveRules({ extends: name, name }))).toBe(name);
    expect(builtInName(resolveRules(makeRuleFile(BUILT_IN[name])))).toBe(name);
  });

  test('a changed set that takes a built-in name is not that set', () => {
    expect(builtInName(resolveRules({ extends: 'modern', name: 'modern', hold: false }))).toBeNull();
  });

  test('a part is taken from the set that it names', () => {
    const rules = resolveRules({ extends: 'modern', scoring: 'nes', previews: 'nes', randomizer: 'arcade' });
    expect(rules).toEqual({
      ...modern,
      name: 'custom',
      scoring: nes.scoring,
      previews: 1,
      randomizer: arcade.randomizer,
    });
  });

  test('a kind alone is enough, and its values can be changed one by one', () => {
    expect(resolveRules({ extends: 'modern', kicks: 'srs-plus' }).kicks).toEqual({ kind: 'srs-plus' });
    expect(resolveRules({ extends: 'modern', lock: { resets: 3 } }).lock).toEqual({ ...modern.lock, resets: 3 });
    expect(resolveRules({ extends: 'modern', lock: { kind: 'step-reset' } }).lock).toEqual(arcade.lock);
    const { randomizer } = resolveRules({ extends: 'nes', randomizer: { kind: 'history', tries: 6 } });
    expect(randomizer).toEqual({ kind: 'history', size: 4, tries: 6 });
  });

  test.each(PARTS.filter((part) => RulesSchema.entries[part].type === 'variant'))('every kind of %s works', (part) => {
    const kinds = RulesSchema.entries[part].options.map((option) => option.entries.kind.literal);
    expect([...kindsOf(part).keys()].sort()).toEqual(kinds.toSorted());
    for (const kind of kinds) expect(resolveRules({ extends: 'modern', [part]: kind })[part].kind).toBe(kind);
  });

  test('any part of any set fits any other, except SRS kicks on two-state shapes', () => {
    const refused = new Set();
    for (const base of RULE_NAMES) {
      for (const part of PARTS) {
        for (const lender of RULE_NAMES) {
          try {
            resolveRules({ extends: base, [part]: lender });
          } catch (error) {
            refused.add(error.code);
          }
        }
      }
    }
    expect([...refused]).toEqual(['kicksNeedFourStates']);
  });

  test('names and kinds may be in any letter case, with stray spaces', () => {
    const typed = { extends: ' Modern', name: ' a ', scoring: 'NES ', kicks: { kind: 'ARS' }, skin: 'Ink' };
    expect(resolveRules(typed)).toEqual(
      resolveRules({ extends: 'modern', name: 'a', scoring: 'nes', kicks: 'ars', skin: 'ink' }),
    );
  });
});

describe('what follows a change', () => {
  test.each(RULE_NAMES)('%s takes every width, and low and high fields', (name) => {
    for (let width = 4; width <= 24; width++) {
      for (const height of [4, 5, 21, 40]) {
        const rules = resolveRules({ extends: name, field: { width, height } });
        const { left, right, top } = entry(rules, 'T');
        expect(Math.abs(left + right + 1 - width)).toBeLessThanOrEqual(3);
        expect(height - top).toBe(BUILT_IN[name].field.height - entry(BUILT_IN[name], 'T').top);
      }
    }
  });

  test('the spawn moves inward where a piece would not fit', () => {
    expect(resolveRules({ extends: 'tetrix', field: { width: 6 } }).spawn.x).toBe(4);
    expect(resolveRules({ extends: 'tetrix', field: { width: 4 } }).spawn.x).toBe(2);
    expect(resolveRules({ extends: 'modern', field: { hidden: 0 } })).toMatchObject({
      field: { peek: 0 },
      spawn: { y: 19 },
    });
  });

  test('the ending cells move with the spawn, unless the file gives them', () => {
    const file = { extends: 'course', field: { width: 20, height: 30 } };
    expect(resolveRules(file).ending.cells.join(' ')).toBe('8,29 9,29');
    expect(resolveRules({ ...file, ending: { cells: [[0, 5]] } }).ending.cells).toEqual([[0, 5]]);
  });

  test('a coordinate that the file gives stays, and the other follows', () => {
    expect(resolveRules({ extends: 'modern', field: { height: 30 }, spawn: { x: 0 } }).spawn).toMatchObject({
      x: 0,
      y: 31,
    });
  });

  test('new shapes enter where the old ones did', () => {
    const rules = resolveRules({ extends: 'nes', shapes: 'modern', kicks: 'modern' });
    for (const piece of PIECES) expect(entry(rules, piece)).toEqual(entry(nes, piece));
  });

  test('a set that gains a hard drop frees Space for it', () => {
    expect(resolveRules({ extends: 'tetrix', hardDrop: true }).keys.cw).toEqual(['ArrowUp']);
  });
});

test.each([
  ['unknown key "feild"; did you mean "field"?', { feild: {} }],
  ['unknown key "extend"; did you mean "extends"?', { extend: 'nes' }],
  ['unknown key "__proto__"', JSON.parse('{"__proto__": {"hold": false}}')],
  ['field: unknown key "widht"; did you mean "width"?', { field: { widht: 6 } }],
  ['keys: unknown key "hodl"; did you mean "hold"?', { keys: { hodl: ['KeyH'] } }],
  ['lock: unknown key "reset"; did you mean "resets"?', { lock: { reset: 3 } }],
  ['field: unknown key "constructor"', { field: { constructor: 6 } }],
  ['field.width: must be at least 4, but is 3', { field: { width: 3 } }],
  ['field.height: must be at most 40, but is 1000000000', { field: { height: 1e9 } }],
  ['field.width: expected a whole number, found 6.5', { field: { width: 6.5 } }],
  ['field.width: expected number, found "6"', { field: { width: '6' } }],
  ['field.peek: 3 is more than field.hidden', { field: { hidden: 0, peek: 3 } }],
  ['hold: expected boolean, found "yes"', { hold: 'yes' }],
  ['lock: unknown key "frames"', { lock: { kind: 'touch', frames: 3 } }],
  ['scoring: unknown value "ness"; did you mean "nes"?', { scoring: 'ness' }],
  ['kicks.kind: unknown value "sega"', { kicks: { kind: 'sega' } }],
  ['kicks: "srs" kicks need four-state shapes, but shapes.I has two', { shapes: 'nes' }],
  ['shapes.T[0]: expected cells from -7 to 7', { shapes: { T: ['0,0 0,1 0,2 0,2000000000'] } }],
  ['spawn: shapes.I cannot spawn', { field: { width: 6 }, spawn: { x: 3 } }],
  ['name: its length must be', { name: ' ' }],
  ['extends: unknown rule set "moden"; did you mean "modern"?', { extends: 'moden' }],
  ['extends: only the command can follow "./base.json"', { extends: './base.json' }],
  ['extends: expected string, found 3', { extends: 3 }],
  ['"field" is missing; give every part', { extends: undefined }],
  ['made by a newer Fangkuai (fangkuai-rules version 2', { version: 2, laterPart: true }],
  ['not a fangkuai-rules file', { format: 'fangkuai-replay' }],
])('refuses with: %s', (message, changes) => {
  expect(() => resolveRules({ extends: 'modern', ...changes })).toThrow(message);
});

test.each([[null], [[]], ['modern'], [3]])('refuses %j in place of an object', (data) => {
  expect(() => resolveRules(data)).toThrow('a rule file holds one JSON object');
});

test('a shorter time for a row leaves the shortest time alone, as in the files that people have stored', () => {
  expect(resolveRules({ extends: 'course', gravity: { ms: 200 } }).gravity).toMatchObject({ ms: 200, leastMs: 500 });
  expect(resolveRules({ extends: 'course', gravity: { ms: 200, leastMs: 300 } }).gravity.leastMs).toBe(300);
});
