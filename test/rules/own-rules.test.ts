import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { freeName, ownRulesStore, withSet } from '../../src/records/own-rules.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { makeShortRuleFile } from '../../src/rules/write.ts';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const named = (name, changes = {}) => resolveRules({ extends: 'modern', name, ...changes });

test('a version 1 store still reads, and is written back whole', () => {
  const stored = readJson('test/samples/own-rules-v1.json');
  const sets = ownRulesStore.parse(stored);
  expect(sets).toEqual([resolveRules(readJson('test/samples/rules-v1.json'))]);
  expect(ownRulesStore.make(sets)).toMatchObject(stored);
});

test('a newer store is refused by name, and a damaged one by the place of the damage', () => {
  expect(() => ownRulesStore.parse({ ...ownRulesStore.make([]), version: 2 })).toThrow('made by a newer Fangkuai');
  const damaged = ownRulesStore.make([named('a'), { ...named('b'), previews: 99 }]);
  const faults = [];
  expect(ownRulesStore.parse(damaged, (fault) => faults.push(fault.message))).toHaveLength(1);
  expect(faults).toEqual([expect.stringContaining('sets[1]: previews: must be at most 6')]);
});

test('saving under a name in any letter case replaces that set, in its place', () => {
  const sets = withSet([named('a'), named('b')], named('A', { hold: false }));
  expect(sets.map(({ name, hold }) => `${name} ${hold}`)).toEqual(['A false', 'b true']);
  expect(withSet(sets, named('c'))).toHaveLength(3);
});

test('a free name is neither built in nor saved, and still fits', () => {
  const long = `${'x'.repeat(29)}😀y`;
  const sets = ['a', 'A-2', long].map((name) => named(name));
  expect(['b', 'a', 'NES', long].map((name) => freeName(sets, name))).toEqual([
    'b',
    'a-3',
    'NES-2',
    `${'x'.repeat(29)}-2`,
  ]);
});

test.each(['narrow', 'nes-with-kicks'])('the short file of %s is what a person wrote', (name) => {
  const { $schema: _, ...written } = readJson(`examples/${name}.json`);
  expect(makeShortRuleFile(resolveRules(written))).toEqual({ format: 'fangkuai-rules', version: 1, ...written });
});
