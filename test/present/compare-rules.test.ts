import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/i18n/language.ts';
import { compareRules, describeDifference, nameToCompare, THIS_GAME } from '../../src/present/compare-rules.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { changeRules } from '../../src/rules/change.ts';
import { PARTS } from '../../src/rules/parts.ts';
import { fangkuai } from '../support/command.ts';

const { modern, pivot, course } = BUILT_IN;

test('pivot and course share their shapes, and what a player feels comes first', () => {
  const { different, same } = compareRules([pivot, course]);
  expect(different).toEqual(['turns', 'hardDrop', 'scoring', 'gravity', 'levels', 'ending', 'skin', 'keys']);
  expect(same).toContain('shapes');
});

test('any two sets have each part listed once, and each difference reads differently', () => {
  const sets = [...Object.values(BUILT_IN), changeRules(modern, { controls: { initialMoves: false } })];
  for (const pair of sets.flatMap((a) => sets.map((b) => [a, b]))) {
    const { different, same } = compareRules(pair);
    expect([...different, ...same].sort()).toEqual(PARTS.toSorted());
    expect(different.length === 0).toBe(pair[0] === pair[1]);
    for (const part of different.filter((name) => name !== 'shapes')) {
      for (const language of LANGUAGES) expect(new Set(describeDifference(pair, part, language)).size).toBe(2);
    }
  }
});

test('the order of cells and turns is no difference, and only the pieces that differ are named', () => {
  const reordered = { ...pivot, turns: ['ccw', 'cw'], shapes: { ...pivot.shapes, O: ['1,-1  0,-1 1,0 0,0'] } };
  expect(compareRules([pivot, reordered]).different).toEqual([]);
  const redrawn = { ...pivot, shapes: { ...pivot.shapes, I: [pivot.shapes.I[0]] } };
  expect(compareRules([pivot, redrawn])).toMatchObject({ different: ['shapes'], pieces: ['I'] });
});

test('the command compares a file with a set, in words or as JSON', () => {
  const { stdout } = fangkuai(['rules', 'modern', 'examples/narrow.json']);
  expect(stdout).toMatch(/^Field\n {2}modern +10 × 20.*\n {2}narrow +6 × 20/m);
  const { different } = JSON.parse(fangkuai(['rules', 'pivot', 'course', '--json']).stdout);
  expect(different.hardDrop).toEqual([false, true]);
  expect(fangkuai(['rules', 'pivot', 'corse'])).toMatchObject({ status: 2, stderr: expect.stringContaining('course') });
});

test.each(LANGUAGES)('a comparison fits 80 columns in %s', (language) => {
  const lines = fangkuai(['rules', 'arcade', 'tetrix', '--lang', language]).stdout.split('\n');
  expect(lines.length).toBeGreaterThan(50);
  expect(lines.filter((line) => stringWidth(line) > 80)).toEqual([]);
});

test('the rules of a game are compared as they are played, not as their name is saved', () => {
  const saved = { ...BUILT_IN.modern, name: 'mine' };
  const names = [saved, { ...saved, previews: 1 }, { ...saved, name: 'unsaved' }].map((rules) =>
    nameToCompare(rules, [BUILT_IN.modern, saved]),
  );
  expect(names).toEqual(['mine', THIS_GAME, THIS_GAME]);
});

test('skins go by their titles', () => {
  const pair = [BUILT_IN.course, { ...BUILT_IN.course, skin: 'ink' }];
  expect(describeDifference(pair, 'skin', 'zh').join()).not.toMatch(/course|ink/);
});
