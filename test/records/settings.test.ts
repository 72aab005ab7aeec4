import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { dataPath } from '../../src/node/data-folder.ts';
import { loadSettings, saveSettings } from '../../src/node/settings.ts';
import { DEFAULT_SETTINGS } from '../../src/records/settings.ts';
import { parseExportedStores } from '../../src/records/stores.ts';
import { scratchFolder } from '../support/command.ts';

const HEAD = '"format": "fangkuai-settings", "version": 1';
let reported = [];
const report = (problem) => reported.push(problem.message);
const write = (content) => writeFileSync(dataPath('settings.json'), content);

beforeEach(() => {
  vi.stubEnv('FANGKUAI_HOME', scratchFolder());
  reported = [];
});

test('what is left out gets its default, and a default key gives way to the player’s', async () => {
  write(`{${HEAD}, "name": "小林", "rules": " NES", "handling": {"das": 100}, "keys": {"drop": ["ArrowUp"]}}`);
  expect(await loadSettings(report)).toEqual({
    ...DEFAULT_SETTINGS,
    name: '小林',
    rules: 'nes',
    handling: { ...DEFAULT_SETTINGS.handling, das: 100 },
    keys: { ...DEFAULT_SETTINGS.keys, drop: ['ArrowUp'], cw: ['KeyX'] },
  });
  expect(reported).toEqual([]);
});

test('bad values are named together, and their neighbours are kept', async () => {
  write(`{${HEAD}, "handling": {"das": 0, "arr": 5}, "startLevels": {"nes": 9, "wide": "x"}, "keys": 3, "mutd": true,
    "__proto__": {"name": "x"}}`);
  expect(await loadSettings(report)).toEqual({
    ...DEFAULT_SETTINGS,
    handling: { ...DEFAULT_SETTINGS.handling, arr: 5 },
    startLevels: { nes: 9 },
  });
  expect(reported).toEqual([expect.stringMatching(/handling\.das: .*startLevels\.wide: .*keys: .*mean "muted"/)]);
});

test('saving keeps comments, bad values and changes made meanwhile', async () => {
  write(`{\n  // mine\n  ${HEAD},\n  "theme": "pink",\n}\n`);
  await Promise.all([saveSettings({ name: '小林' }, report), saveSettings({ muted: true }, report)]);
  expect(readFileSync(dataPath('settings.json'), 'utf8')).toMatch(/\/\/ mine.*"pink"/s);
  expect(await loadSettings(report)).toMatchObject({ name: '小林', muted: true });
});

test('a file that is not UTF-8 is reported, and left as it was', async () => {
  const bytes = Buffer.from(`\ufeff{${HEAD}}`, 'utf16le');
  write(bytes);
  expect(await loadSettings(report)).toEqual(DEFAULT_SETTINGS);
  await saveSettings({ muted: true }, report);
  expect(reported).toEqual(Array(2).fill(expect.stringContaining('save it as UTF-8')));
  expect(readFileSync(dataPath('settings.json'))).toEqual(bytes);
});

test.each([`{${HEAD}， }`, `{${HEAD}, "name": "a", "name": "b"}`])('%s is set aside only when saving', async (text) => {
  write(text);
  await loadSettings(report);
  expect([reported, readdirSync(dataPath())]).toEqual([[expect.stringContaining('line 1, column')], ['settings.json']]);
  await saveSettings({ muted: true }, report);
  expect(readFileSync(dataPath('set-aside', readdirSync(dataPath('set-aside'))[0]), 'utf8')).toBe(text);
  expect((await loadSettings(report)).muted).toBe(true);
});

test('bad parts of an export do not block its good ones', () => {
  const exported = { settings: JSON.parse(`{${HEAD}, "name": "小林", "theme": 1}`), lessons: 'none' };
  expect(parseExportedStores(exported, report)).toEqual({
    settings: { ...DEFAULT_SETTINGS, name: '小林' },
  });
  expect(reported).toEqual([expect.stringMatching(/settings: theme: .*lessons: /)]);
});
