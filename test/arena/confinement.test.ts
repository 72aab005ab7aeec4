import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { splitCommand } from '../../src/node/confine/command.ts';
import { fangkuai, scratchFolder } from '../support/command.ts';
import { arenaIn, FIRST, folderWith, testJavaScriptConfinement } from '../support/confinement.ts';

/** As on a system with no bubblewrap. test/services has the tests with it. */
const NODE_ALONE = { PATH: scratchFolder() };

testJavaScriptConfinement(NODE_ALONE);

test.each([
  ['arena', 'node mark.cjs', '1'],
  ['play', '--against', 'node mark.cjs'],
])('%s does not run a command that it cannot confine, and says how to get confinement', (...args) => {
  const cwd = folderWith({ 'mark.cjs': "require('fs').writeFileSync('ran', '')" });
  const { status, stdout, stderr } = fangkuai(args, { cwd, env: NODE_ALONE });
  expect([status, stdout, existsSync(join(cwd, 'ran'))]).toEqual([2, '', false]);
  expect(stderr).toMatch(/cannot confine "node mark.cjs".*bubblewrap.*--trust/);
});

test('--trust runs a command, still without our environment, and does not free a JavaScript file', () => {
  const home = folderWith({
    'notes.txt': 'private',
    'say.cjs': "console.log(require('fs').readFileSync('notes.txt', 'utf8'), process.env.TOKEN, process.env.LEVEL)",
    'bot.js': "import fs from 'node:fs'; fs.readFileSync('notes.txt');",
  });
  const { printed, bots } = arenaIn(home, ['LEVEL=3 node say.cjs', 'bot.js', '--trust'], { ...NODE_ALONE, TOKEN: 'x' });
  expect(printed).toContain('private undefined 3');
  expect(bots[1].reasons).toEqual([expect.stringMatching(/restricted.*--allow-read/)]);
});

test('no temporary folder outlives the run', () => {
  const temp = scratchFolder();
  const home = folderWith({
    'package.json': '{"type": "commonjs"}',
    'bot.js': `import fs from 'node:fs'; fs.writeFileSync(process.env.TMPDIR + '/log', ''); ${FIRST}`,
  });
  const { reasons } = arenaIn(home, ['bot.js'], { ...NODE_ALONE, TMPDIR: temp, TEMP: temp });
  expect([reasons, readdirSync(temp)]).toEqual([[], []]);
});

test('a pattern gives a whole class, with no shell to expand it', () => {
  const home = folderWith({ 'class (2)/b b.js': FIRST, 'class (2)/a.js': FIRST, 'class (2)/notes.txt': '' });
  expect(arenaIn(home, ['class (2)/*.js'], NODE_ALONE).bots).toMatchObject([
    { name: 'a', pieces: 3 },
    { name: 'b b', pieces: 3 },
  ]);
});

test('a command splits at spaces outside quotes, and what needs a shell is refused', () => {
  expect(splitCommand(String.raw`"C:\Program Files\py.exe" 'a; b'  my\ bot.py --name="x y"`)).toEqual([
    String.raw`C:\Program Files\py.exe`,
    'a; b',
    'my bot.py',
    '--name=x y',
  ]);
  for (const text of ['a | b', 'a 2>log', 'a && b', 'a $HOME']) expect(() => splitCommand(text)).toThrow(/no shell/);
});
