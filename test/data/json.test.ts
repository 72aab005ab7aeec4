import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePlainJson, parseTypedJson } from '../../src/data/json.ts';
import { parseJsonc } from '../../src/data/jsonc.ts';
import { parseJson } from '../../src/data/validate.ts';

test('comments and trailing commas are read, and left alone inside strings', async () => {
  const text = '// top\r\n{ "a": [1, 2, /* 3 */ ], "b": "x,] // y", }';
  expect(await parseTypedJson(text)).toEqual({ a: [1, 2], b: 'x,] // y' });
});

test('plain JSON needs no closer reading, and reads the same with one', () => {
  const check = fc.property(fc.json({ maxDepth: 4, stringUnit: 'binary' }), (text) => {
    expect([parsePlainJson(text), parseJsonc(text)]).toEqual([JSON.parse(text), JSON.parse(text)]);
  });
  fc.assert(check, { seed: 1 });
});

test.each([
  ['{ "a": "方块😀"， "b": 1 }', 'line 1, column 13: unexpected "，" (U+FF0C)'],
  ['{\r\n"a": 1\r\n"b": 2}', 'line 3, column 1: unexpected "\\""'],
  ['{ “a”: 1 }', 'column 3: unexpected "“"'],
  ['{"a": "C:\\users"}', 'column 10: unexpected "\\\\"'],
  ['{"a": "b\n}', 'line 1, column 9: unexpected "\\n"'],
  ['{"a": 1.}', 'column 9: unexpected "}"'],
  ['[,]', 'column 2: unexpected ","'],
  ['{"a": [1,', 'column 10: the text is cut short'],
  ['{} /* a', 'cut short'],
  ['', 'it is empty'],
  ['{\0"\0', 'save it as UTF-8'],
  ['{"a": {"b": 1, "\\u0062": 2}}', 'the key "b" is given twice, again at line 1, column 16'],
  ['['.repeat(100_000), 'the limit is 64 levels'],
  ['['.repeat(100_000) + ']'.repeat(100_000), 'the limit is 64 levels'],
])('fault %# is placed, in both languages', async (text, message) => {
  const error = await parseTypedJson(text).catch((caught) => caught);
  expect(error.message).toContain(message);
  expect(error.describe('zh')).not.toMatch(/[a-z]{3}/);
});

test('"__proto__" is a key like any other', async () => {
  const value = await parseTypedJson('{"__proto__": {"hold": true},}');
  expect([Object.keys(value), value.hold]).toEqual([['__proto__'], undefined]);
});

test('values are counted before any is made, and what is in a string is no value', () => {
  const text = (count) => JSON.stringify([',[{"\\'.repeat(50), ...Array(count).fill(0)]);
  expect(parseJson(text(9), 10)).toHaveLength(10);
  expect(() => parseJson(text(10), 10)).toThrow('more than 10 values');
  expect(() => parseJson(`["${'\\'.repeat(99)}`, 10)).toThrow('JSON');
});
