import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { fangkuai, scratchFolder } from '../support/command.ts';
import { folderWith } from '../support/confinement.ts';
import { studentGame } from '../support/student-game.ts';

test('an assignment has a handout, samples that a right program matches, and starters, and writes over nothing', () => {
  const folder = join(scratchFolder(), 'week 1');
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  expect(fangkuai(['assignment', 'course', folder, '--lang', 'zh']).status).toBe(0);
  expect(read('handout.html')).toMatch(/lang="zh-CN"[\s\S]*1 行 1 分，2 行 4 分[\s\S]*\(3,19\) \(4,19\)/);
  const samples = readdirSync(join(folder, 'samples')).filter((name) => name.endsWith('.in'));
  expect(samples).toHaveLength(32);
  for (const name of samples) {
    expect(studentGame(BUILT_IN.course)(read(`samples/${name}`))).toBe(read(`samples/${name.replace('.in', '.out')}`));
  }
  const starters = readdirSync(join(folder, 'starters'));
  expect(starters.filter((name) => read(`starters/${name}`).includes('让第一个方块出现'))).toHaveLength(5);

  writeFileSync(join(folder, 'handout.html'), 'edited');
  expect(fangkuai(['assignment', 'course', folder])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already there'),
  });
  expect(read('handout.html')).toBe('edited');
});

test('programs that cannot run get their rows, and a student number stays text in the workbook', () => {
  const cwd = folderWith({
    'class/007012/notes.txt': '',
    'class/=1+1.zip': '',
    'class/flood.mjs': 'for (;;) await new Promise((done) => process.stdout.write("\\x1b[2J".repeat(999), done));',
    'list.xlsx': 'mine',
  });
  const check = (...flags) => fangkuai(['check', 'course', 'class/*', ...flags], { cwd, env: { PATH: '' } });
  const { status, stdout } = check('--xlsx', 'marks.xlsx');
  expect([status, stdout.includes('\x1b')]).toEqual([1, false]);
  expect(stdout).toMatch(/007012 +0 .*no source file.*\n.*=1\+1 +0 .*cannot be opened.*\n.*flood +0 .*flooded/);
  const parts = unzipSync(readFileSync(join(cwd, 'marks.xlsx')));
  expect(strFromU8(parts['xl/sharedStrings.xml'])).toMatch(/>007012<.*>=1\+1</s);
  expect(strFromU8(parts['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
  expect(check('--xlsx', 'list.xlsx')).toMatchObject({ status: 2, stderr: expect.stringContaining('left as it is') });
});

test('without confinement, nothing but JavaScript is compiled or run', () => {
  const cwd = folderWith({ 'a.c': 'int main() {}' });
  const refusal = { status: 2, stdout: '', stderr: expect.stringMatching(/cannot confine "a".*--trust/) };
  expect(fangkuai(['check', 'course', 'a.c'], { cwd, env: { PATH: '' } })).toMatchObject(refusal);
});
