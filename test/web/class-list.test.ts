import { expect, test } from 'vitest';
import { csvText } from '../../src/present/csv.ts';
import { xlsxFile } from '../../src/present/spreadsheet.ts';
import { newsIn, parseClassText, readClassFile } from '../../src/web/features/teaching/class-list.ts';

const CLASS = [
  { number: '007012', name: '王小明' },
  { number: '007013', name: 'Li Wei' },
  { number: '007014', name: 'Li Wei' },
];
const ROWS = CLASS.map(({ number, name }) => [number, name]);
const joined = (rows, separator) => rows.map((row) => row.join(separator)).join('\r\n');

test.each([
  ...['\t', ',', ';', '，', ' '].flatMap((separator) => [
    joined(ROWS, separator),
    joined([['学号', '姓名'], ...ROWS], separator),
    `\ufeff${joined([['三班名单'], [], ['NUMBER', 'name'], ROWS[0], [], ...ROWS.slice(1), []], separator)}`,
    joined(
      ROWS.map((row) => row.toReversed()),
      separator,
    ),
  ]),
  joined([['Class 3, autumn'], ...ROWS], '\t'),
  joined(
    [['序号', '姓名', '性别', '学号'], ...CLASS.map(({ number, name }, at) => [at + 1, name, '男', number])],
    '\t',
  ),
  'Last name,First name,Student ID\n,王小明,007012\nWei,Li,007013\nWei,Li,００７０１４',
])('a pasted list gives the same class: %j', (text) => {
  expect(parseClassText(text)).toEqual(CLASS);
});

test('a workbook and a CSV file give the same class, and numbers keep their zeros', async () => {
  const rows = [['Class 3', ''], ['Number', 'Name'], ...ROWS];
  expect(await readClassFile(new File([await xlsxFile(rows)], 'list.XLSX'))).toEqual(CLASS);
  expect(await readClassFile(new File([csvText(rows)], 'list.csv'))).toEqual(CLASS);
  await expect(readClassFile(new File(['no zip'], 'list.xlsx'))).rejects.toMatchObject({ code: 'notAWorkbook' });
  await expect(readClassFile(new File([Uint8Array.of(0xcd, 0xf5)], 'gbk.csv'))).rejects.toMatchObject({
    code: 'notUtf8',
  });
});

test.each([
  ['', 'noPupils'],
  ['1\tMei\tgirl\n2\tTom\tboy', 'unclearColumns'],
  ['1\tMei\n2\t', 'noName'],
  ['1\tMei\n1\tTom', 'numberTwice'],
  ['Mei\n'.repeat(301), 'tooManyPupils'],
])('a list that could be misread is refused with the reason: %#', (text, code) => {
  expect(() => parseClassText(text)).toThrow(expect.objectContaining({ code }));
});

test('pasting a list again adds only who is new, even among pupils of one name with no numbers', () => {
  const list = parseClassText('Li Wei\nLi Wei\nMei');
  expect(newsIn(list, list.slice(0, 1))).toEqual(list.slice(1));
});
