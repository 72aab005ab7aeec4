import { expect, test } from 'vitest';
import { gameWords } from '../../src/i18n/game.ts';
import { createSetup } from '../../src/modes/setup.ts';
import { entryName, tableRulesTitle } from '../../src/present/hall.ts';
import { betterCaption } from '../../src/present/review.ts';
import { cleanName } from '../../src/records/name.ts';
import { tableOf } from '../../src/records/table.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';

const INVISIBLE = [
  '\u200b',
  '\u200d',
  '\u2060',
  '\u3164',
  '\uffa0',
  '\u2800',
  '\u00ad',
  '\ufe0f',
  '\u{e0041}',
  '\u200b \u200c',
];
const titleOf = (name, language) =>
  tableRulesTitle(tableOf(createSetup({ ...BUILT_IN.modern, name, previews: 6 }, 1)), language);

test.each(INVISIBLE)('a name of %j alone is no name, and it hides nothing in another', (blank) => {
  expect([cleanName(blank.repeat(3)), cleanName(`${blank}Ann${blank}`)]).toEqual(['', 'Ann']);
  expect(entryName({ name: blank }, 'en')).toBe('Anonymous');
  expect(titleOf(blank, 'en')).toBe('Unnamed rules');
  expect(titleOf(`Modern${blank}`, 'en')).toBe(titleOf('modern', 'en'));
});

test('a changed rule set is marked if its name is a built-in title in the reader’s language', () => {
  const { title } = gameWords.zh.ruleSets.modern;
  expect(titleOf(title, 'zh')).toBe(titleOf('modern', 'zh'));
  expect(titleOf(title, 'zh')).not.toBe(title);
});

test.each(['👩\u200d🚀', '❤\ufe0f', 'می\u200cرود', '葛\u{e0100}城'])(
  '%s keeps the characters that shape it',
  (name) => {
    expect(cleanName(name)).toBe(name);
  },
);

test.each([
  ['T', true, 'Better: hold first'],
  ['I', true, 'Better'],
  ['I', false, 'Better: do not hold'],
  ['T', false, 'Better'],
])('with a T in play, %s placed and a better move whose hold is %s, the review says "%s"', (piece, hold, caption) => {
  expect(betterCaption({ position: { queue: ['T'] }, played: { piece }, better: { hold } }, 'en')).toBe(caption);
});
