import { expect, test } from 'vitest';
import { SKIN_NAMES } from '../../src/engine/rules.ts';
import { withKey } from '../../src/present/bindings.ts';
import { paletteOf } from '../../src/present/palettes.ts';
import { settingRows, steppedSetting } from '../../src/present/setting-rows.ts';
import { DEFAULT_SETTINGS } from '../../src/records/settings.ts';
import { settingsStore } from '../../src/records/settings-store.ts';

test.each(Object.keys(settingRows(DEFAULT_SETTINGS, 'en')))('every step of %s can be stored', (name) => {
  let settings = DEFAULT_SETTINGS;
  const [seen, faults] = [new Set(), []];
  for (const by of [...Array(600).fill(1), ...Array(600).fill(-1)]) {
    const changed = { ...settings, ...steppedSetting(settingRows(settings, 'en')[name], by) };
    settings = settingsStore.parse(settingsStore.make(changed), (fault) => faults.push(fault.message));
    seen.add(settingRows(settings, 'en')[name].value);
  }
  const row = settingRows(settings, 'en')[name];
  const ends = { toggle: [true, false], range: [row.min, row.max], choice: row.options?.map(([value]) => value) };
  expect([faults, [...seen]]).toEqual([[], expect.arrayContaining(ends[row.kind])]);
});

/** WCAG's relative luminance. */
function luminance(colour) {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each(SKIN_NAMES)('the colour-blind pieces stand out from the ground of %s, in both themes', (skin) => {
  for (const isLight of [false, true]) {
    const { cells, ground } = paletteOf(skin, { safeColours: true, highContrast: false }, isLight);
    for (const colour of Object.values(cells)) {
      const [dark, light] = [colour, ground].map(luminance).sort((a, b) => a - b);
      expect((light + 0.05) / (dark + 0.05)).toBeGreaterThan(2);
    }
  }
});

const typed = (name, text, changes = {}, language = 'en') =>
  settingRows({ ...DEFAULT_SETTINGS, ...changes }, language)[name].typed(text);

test.each([
  ['das', '100', 'ms', 100],
  ['das', '6', 'frames', 100],
  ['das', ' 7.5 F ', 'ms', 125],
  ['das', '7,5frames', 'ms', 125],
  ['das', '１００ＭＳ', 'frames', 100],
  ['das', '10 帧', 'ms', 167],
  ['arr', '.5f', 'ms', 8],
  ['arr', '0', 'frames', 0],
  ['arr', '16.667 ms', 'ms', 17],
  ['arr', '1.500', 'frames', 25],
  ['arr', '0,500 f', 'ms', 8],
  ['dasCut', '1f', 'ms', 17],
  ['dasCut', 'Off', 'ms', 0],
  ['softDrop', '×41', 'frames', 41],
  ['softDrop', 'INF', 'ms', 'infinite'],
])('%s typed as %j, with times in %s, is %s', (name, text, handlingUnit, value) => {
  expect(typed(name, text, { handlingUnit }).handling[name]).toBe(value);
});

test.each(['', 'fast', '-5', '0', '501', '31f', '1e2', '6 s', '1.2.3', '1,000 ms', '1.000', '1，500', '1 000', '1 5'])(
  'a DAS of %j is refused with its range',
  (text) => {
    expect(typed('das', text)).toBe('Type 1 to 500 ms, or 0.06 to 30 f.');
  },
);

test.each(['en', 'zh'])('in %s, every time that is shown can be typed back, in either unit', (language) => {
  for (const handlingUnit of ['ms', 'frames']) {
    for (let dasCut = 0; dasCut <= 500; dasCut++) {
      const changes = { handlingUnit, handling: { ...DEFAULT_SETTINGS.handling, dasCut } };
      const { text } = settingRows({ ...DEFAULT_SETTINGS, ...changes }, language).dasCut;
      expect(typed('dasCut', text, changes, language).handling.dasCut).toBe(dasCut);
    }
  }
});

test('a key has one control, whether it is bound now or was stored for two', () => {
  const keys = withKey(DEFAULT_SETTINGS.keys, 'hold', 'KeyX');
  expect([keys.cw, keys.hold.at(-1)]).toEqual([['ArrowUp'], 'KeyX']);
  const stored = settingsStore.make({ ...DEFAULT_SETTINGS, keys: { ...keys, left: ['KeyX'] } });
  const read = settingsStore.parse(JSON.parse(JSON.stringify(stored))).keys;
  expect([read.left, read.hold]).toEqual([['KeyX'], DEFAULT_SETTINGS.keys.hold]);
});
