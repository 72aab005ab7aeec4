import { readFileSync } from 'node:fs';
import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { parseJsonc } from '../../src/data/jsonc.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { Workshop } from '../../src/web/features/workshop/draft.ts';
import { textFor } from '../../src/web/features/workshop/typed-file.ts';
import { openStore } from '../../src/web/platform/local-storage.ts';
import { RuleSets } from '../../src/web/services/rule-sets.ts';

vi.mock('../../src/web/ui/language.ts', () => ({ say: (words) => words.en }));

/** Each call of what it returns is the same tab after a reload. */
function tab(kept = new Map()) {
  const local = { getItem: (key) => kept.get(key) ?? null, setItem: (key, text) => kept.set(key, text) };
  const browser = { local: () => local, onLocalChange() {}, tabValue: () => null };
  const notices = { report: expect.unreachable };
  const ruleSets = new RuleSets(signal({ rules: 'modern', mode: 'marathon' }));
  return () =>
    new Workshop({ browser, notices, ruleSets, stored: (store) => openStore(store, browser, notices.report) });
}

const TYPED =
  '// For Friday\n{\n  "extends": "modern", // the usual\n  "name": "tall",\n  "field": { "height": 30 }\n}';
const rulesIn = (text) => resolveRules(parseJsonc(text));

test('a name alone is kept through a reload, and an untouched set is no draft', () => {
  const open = tab();
  open().startFrom(BUILT_IN.nes);
  expect(open().drafts.current.value).toEqual([]);
  open().rename('Friday');
  expect(open().draft.value.name).toBe('Friday');
});

test('comments and layout outlast a reload, the form and a save', () => {
  const open = tab();
  open().rewrite(TYPED);
  expect(open().fileText.value).toBe(TYPED);
  open().changeValue('field', 'width', 6);
  open().rename('thin');
  open().markSaved('thin');
  const workshop = open();
  expect(workshop.exportText()).toMatch(/^\/\/ For Friday\n.*\/\/ the usual\n/s);
  expect(workshop.exportText()).not.toContain('spawn');
  expect(rulesIn(workshop.exportText())).toEqual(workshop.finished.value);
  expect(workshop.finished.value).toMatchObject({ name: 'thin', field: { width: 6, height: 30 } });
});

test('a stored draft gives its text back', () => {
  const stored = readFileSync('test/samples/drafts-v1-text.json', 'utf8');
  expect(tab(new Map([['fangkuai-workshop', stored]]))().fileText.value).toBe(TYPED);
});

test('what the form changes while the text has an error is there when it is mended', () => {
  const open = tab();
  open().rewrite(TYPED);
  open().rewrite(TYPED.replace('30 }', '35, "hidden": }'));
  open().changeValue('field', 'width', 6);
  open().changeValue('field', 'height', 25);
  open().change({ previews: 2 });
  open().rename('thin');
  const workshop = open();
  workshop.rewrite(TYPED.replace('30 }', '35, "hidden": 4 }'));
  const rules = rulesIn(workshop.fileText.value);
  expect(rules).toMatchObject({ name: 'thin', previews: 2, field: { width: 6, height: 35, hidden: 4 } });
  expect(rules).toEqual(workshop.finished.value);
  expect(workshop.fileText.value).toContain('// the usual');
});

test.each([BUILT_IN.tetrix, BUILT_IN.arcade])('a typed file can be brought to the rules of $name', (set) => {
  const rules = { ...set, name: 'tall' };
  for (const typed of [TYPED, '// For Friday\n{"extends": "nes", "name": "x", "scoring": "modern", "kicks": "none"}']) {
    const text = textFor(typed, rules);
    expect([rulesIn(text), text.split('\n')[0]]).toEqual([rules, '// For Friday']);
  }
});
