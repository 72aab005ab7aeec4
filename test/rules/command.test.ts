import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { loadRules } from '../../src/cli/load-rules.ts';
import { BUILT_IN, RULE_NAMES } from '../../src/rules/built-in.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { fangkuai, scratchFolder } from '../support/command.ts';

/** A new folder holding these files. Anything but text is written as JSON. */
function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return folder;
}

const loadFirst = (files) => loadRules(join(folderOf(files), Object.keys(files)[0]));

test('rules lists every built-in set, for people and as rule files', () => {
  const listed = fangkuai(['rules']).stdout.split('\n').slice(0, RULE_NAMES.length);
  expect(listed.map((line) => line.split(' ')[0])).toEqual(RULE_NAMES);
  const files = JSON.parse(fangkuai(['rules', '--json']).stdout);
  expect(files.map((file) => resolveRules(file))).toEqual(Object.values(BUILT_IN));
});

test.each([
  ['en', /^Scoring +Lines × level: 40\/100\/300\/1200/m],
  ['zh', /^计分 +行数 × 等级：40\/100\/300\/1200/m],
])('rules NAME shows a set in %s, within 80 columns', (language, scoring) => {
  const { stdout } = fangkuai(['rules', 'NES', '--lang', language]);
  expect(stdout).toMatch(scoring);
  expect(Math.max(...stdout.split('\n').map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
});

test('the JSON of a rule file is a rule file, and a scenario can play it', () => {
  const { stdout } = fangkuai(['rules', 'examples/narrow.json', '--json']);
  const scenario = { rules: 'full.json', board: ['X....X'], queue: 'IT', moves: 'drop' };
  const cwd = folderOf({ 'full.json': stdout, 'scenario.json': scenario });
  expect(JSON.parse(fangkuai(['run', 'scenario.json', '--json'], { cwd }).stdout)).toMatchObject({
    lines: 1,
    board: [],
  });
});

test('a fault is one line with the file, the path and the cause', () => {
  const cwd = folderOf({ 'a.json': { extends: 'b.json' }, 'b.json': { extends: 'nes', field: { widht: 6 } } });
  expect(fangkuai(['rules', 'a.json'], { cwd })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: 'fangkuai: a.json: extends: b.json: field: unknown key "widht"; did you mean "width"?\n',
  });
});

test('a file extends another from its own folder, and is named after itself', async () => {
  const rules = await loadFirst({
    'mine/tall.json': { extends: '../narrow.json', field: { height: 30 } },
    'narrow.json': { extends: 'modern', name: 'narrow', field: { width: 6 } },
  });
  expect(rules).toMatchObject({ name: 'tall', field: { width: 6, height: 30 }, spawn: { x: 1, y: 31 } });
});

test('a file saved on Windows reads the same', async () => {
  const rules = await loadFirst({
    'narrow.JSON': '\ufeff{\r\n"extends": "Modern",\r\n\r\n"field": {"width": 6}\r\n}\r\n',
  });
  expect(rules).toEqual(await loadRules('examples/narrow.json'));
});

const chain = Object.fromEntries(
  Array.from({ length: 20 }, (_, index) => [`${index}.json`, { extends: `${index + 1}.json` }]),
);

test.each([
  [
    'a.json: extends: b.json: extends: ./a.json: a loop',
    { 'a.json': { extends: 'b.json' }, 'b.json': { extends: './a.json' } },
  ],
  ['a.json: extends: a.json: a loop', { 'a.json': { extends: 'a.json' } }],
  ['more than 16 files extend one another', chain],
  ['a.json: extends: gone.json: no such file', { 'a.json': { extends: 'gone.json' } }],
  ['a.json: extends: ..: not a regular file', { 'a.json': { extends: '..' } }],
  ['a.json: extends: unknown rule set ""', { 'a.json': { extends: '' } }],
  ['a.js: not valid JSON', { 'a.js': 'process.exit(0)' }],
  ['a.json: too large: the limit is 1 MB', { 'a.json': ' '.repeat(1_000_001) }],
])('refuses with: %s', async (message, files) => {
  await expect(loadFirst(files)).rejects.toThrow(message);
});

test('a mistyped name is not taken for a file', async () => {
  await expect(loadRules('moden')).rejects.toThrow('unknown rule set "moden"; did you mean "modern"?');
});

test('each example loads under the name of its file', async () => {
  const files = readdirSync('examples').filter((file) =>
    readFileSync(join('examples', file), 'utf8').includes('"extends"'),
  );
  expect(files).toHaveLength(8);
  for (const file of files) expect(`${(await loadRules(join('examples', file))).name}.json`).toBe(file);
});

test('a version 1 file still means what it did', async () => {
  const full = await loadRules('test/samples/rules-v1-full.json');
  expect(full).toMatchObject({ field: { width: 7, height: 24 }, spawn: { x: 1, y: 23 }, kicks: { kind: 'srs-plus' } });
  expect(await loadRules('test/samples/rules-v1.json')).toEqual(full);
});
