import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readFiles } from '../../src/node/programs/files.ts';
import { recipeFor } from '../../src/node/programs/languages.ts';
import { expandPattern, parseSubmission } from '../../src/node/programs/submission.ts';
import { folderWith } from '../support/confinement.ts';

const MAIN = 'int main() {}';
const bytesOf = (files) => Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
const recipe = (files) => recipeFor(new Map(bytesOf(files)));
const zipOf = (files) => zipSync(Object.fromEntries(bytesOf(files)));

test('a pattern gives files and folders, each named for its student', () => {
  const root = folderWith({ '007012_王小明.c': MAIN, 'J. Smith/src/a.py': '', 'b [2].zip': '', 'c.js': '' });
  const found = expandPattern(join(root, '*')).map(parseSubmission);
  expect(found.map(({ name, kind }) => `${name} ${kind}`)).toEqual([
    '007012_王小明 sources',
    'J. Smith sources',
    'b [2] sources',
    'c javascript',
  ]);
  expect(() => expandPattern(join(root, '*.java'))).toThrow(/no such file/);
});

test('clutter, links and paths that lead out are left behind', () => {
  const root = folderWith({ 'a/deep/main.c': MAIN, 'a/.git/x.c': '', 'secret.c': '', 'b/note.txt': '' });
  symlinkSync(join(root, 'secret.c'), join(root, 'a/link.c'));
  writeFileSync(join(root, 'b/work.zip'), zipOf({ 'hw\\main.c': MAIN, '../out.c': '', '__MACOSX/main.c': '' }));
  expect([...readFiles(join(root, 'a')).keys()]).toEqual(['deep/main.c']);
  expect([...readFiles(join(root, 'b')).keys()]).toEqual(['hw/main.c']);
});

test('a bad archive, a huge one and a document each have their reason', () => {
  const root = folderWith({ 'bad.zip': 'Rar!', 'report.docx': '' });
  const huge = zipOf(Object.fromEntries(Array.from({ length: 5001 }, (_, at) => [`${at}.c`, ''])));
  writeFileSync(join(root, 'huge.zip'), huge);
  expect(() => readFiles(join(root, 'bad.zip'))).toThrow(/cannot be opened/);
  expect(() => readFiles(join(root, 'huge.zip'))).toThrow(/over 5000 files/);
  expect(() => readFiles(join(root, 'report.docx'))).toThrow(/not a source file/);
});

test('the program is found among its tests, helpers and included files', () => {
  const { compile } = recipe({
    'game.c': `#include "part.c"\n${MAIN}`,
    'part.c': '',
    'lib.c': '// main()',
    'test.c': MAIN,
    'plot.py': '',
  });
  expect(compile.filter((word) => word.endsWith('.c'))).toEqual(['./game.c', './lib.c']);
  expect(recipe({ 'play.py': 'from board import *', 'board.py': '' }).main).toBe('play.py');
  expect(() => recipe({ 'alice.c': MAIN, 'bob.c': MAIN })).toThrow(/several programs.*FOLDER\/\*/);
});

test('a Java file is named for its public class, whatever the student called it', () => {
  const source =
    "\ufeffpackage hw.one;\n// public class No\nclass A { char c = '}'; }\npublic class Game { public static void main(String[] a) {} }";
  const { files, main } = recipe({ '007012_王小明.java': source });
  expect([[...files.keys()], main]).toEqual([['0/Game.java'], 'hw.one.Game']);
});

test('only a file that its compiler would refuse is recoded', () => {
  const gbk = Buffer.from([0x23, 0xb7, 0xbd]);
  const stored = (name, bytes) => Buffer.from(recipe({ [name]: bytes }).files.get(name));
  expect(stored('a.c', gbk)).toEqual(gbk);
  expect(String(stored('a.py', gbk))).toBe('#方');
  expect(String(stored('a.c', Buffer.from(`\ufeff${MAIN}`, 'utf16le')))).toBe(MAIN);
});
