import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { prepare } from '../../src/node/programs/build.ts';
import { runOnce } from '../../src/node/programs/run.ts';
import { parseSubmission } from '../../src/node/programs/submission.ts';
import { fangkuai } from '../support/command.ts';
import { arenaIn, folderWith } from '../support/confinement.ts';

const GAME = readFileSync('bench/course.c', 'utf8');
const BOT = readFileSync('examples/bot.c', 'utf8');

test('a C program is compiled and marked, and its compiler cannot read another student’s work', () => {
  const cwd = folderWith({ 'class/007012_王小明.c': GAME });
  const copier = folderWith({ 'copier.c': `#include "${join(cwd, 'class/007012_王小明.c')}"` });
  const { status, stdout } = fangkuai(
    ['check', 'course', 'class/0*', join(copier, 'copier.c'), '--seed', '1', '--json'],
    { cwd },
  );
  expect([status, JSON.parse(stdout).programs]).toMatchObject([
    1,
    [
      { name: '007012_王小明', mark: 100, failure: null, error: null },
      { name: 'copier', mark: 0, error: expect.stringMatching(/does not compile.*No such file/) },
    ],
  ]);
});

async function run(path, input) {
  const submission = parseSubmission(path);
  return runOnce({ ...(await prepare(submission, [submission], []).build()), cpuSeconds: 5 }, input);
}

test.each(['game.c', 'game.cpp', 'Main.java', 'game.py', 'game.mjs'])(
  'the starter %s reads and prints',
  async (name) => {
    const { output } = await run(join('src/cli/starters', name), '4 2\r\n.... \r\n##..\r\nOO\r\n1\r\nleft\r\n');
    expect(output).toBe('....\n##..\n0 0 0\n');
  },
);

test('a program may open /dev/stdin, and a crash is named', async () => {
  const root = folderWith({
    'a.js': 'console.log(require("fs").readFileSync("/dev/stdin", "utf8"))',
    'b.c': 'int main() { return *(volatile int *)0; }',
  });
  expect(await run(join(root, 'a.js'), '7')).toMatchObject({ output: '7\n', status: 0 });
  expect(await run(join(root, 'b.c'), '')).toMatchObject({ status: 'SIGSEGV' });
});

test('the C example plays, and is told if it does not flush', () => {
  const home = folderWith({ 'good.c': BOT, 'forgetful.c': BOT.replace('fflush(stdout);', '') });
  expect(arenaIn(home, ['good.c', 'forgetful.c']).bots).toMatchObject([
    { name: 'good', pieces: 3, forfeits: 0 },
    { name: 'forgetful', reasons: [expect.stringMatching(/^it did not flush/)] },
  ]);
});
