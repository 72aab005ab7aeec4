import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { fangkuai, scratchFolder } from './command.ts';

export const FIRST = 'export default (view) => view.placements[0];';

/** A new folder with these files. Those that start with `#!` are executable. */
export function folderWith(files) {
  const root = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
  return root;
}

/** One short solo game for each bot, run from `home`, which is the home folder too. `printed` is what they printed. */
export function arenaIn(home, args, env = {}) {
  const { status, stdout, stderr } = fangkuai(
    ['arena', ...args, '--games', '1', '--pieces', '3', '--seed', '1', '--think', '0', '--json'],
    { cwd: home, env: { HOME: home, USERPROFILE: home, FANGKUAI_HOME: join(home, 'data'), ...env } },
  );
  expect(status, stderr).toBe(0);
  const { bots } = JSON.parse(stdout);
  const printed = Array.from(stderr.matchAll(/printed: (.*)/g), ([, line]) => line);
  return { bots, printed, stderr, reasons: bots.flatMap(({ reasons }) => reasons) };
}

const TRY = `
import fs from 'node:fs';
const can = async (name, attempt) => { try { await attempt(); console.log(name); } catch {} };`;

/** What holds for a JavaScript file, with bubblewrap or without. */
export function testJavaScriptConfinement(env) {
  test.each(['class/alice.js', 'alice.js'])('%s reads itself, writes its temporary folder, and no more', (bot) => {
    const home = folderWith({
      'data/identity.json': '{}',
      'notes.txt': 'private',
      'class/bob.js': FIRST,
      'class/carol.js': FIRST,
      'class/answers.txt': '42',
      [bot]: `${TRY}
        import os from 'node:os';
        import { execFileSync } from 'node:child_process';
        await can('itself', () => fs.readFileSync(new URL(import.meta.url)));
        await can('temp', () => fs.writeFileSync(os.tmpdir() + '/log', 'x') ?? fs.readFileSync(os.tmpdir() + '/log'));
        for (const path of ['data/identity.json', 'notes.txt', 'class/bob.js', 'class/carol.js', 'class/answers.txt'])
          await can(path, () => fs.readFileSync(path));
        await can('write', () => fs.writeFileSync('class/new.txt', 'x'));
        await can('rewrite', () => fs.appendFileSync(new URL(import.meta.url), ' '));
        await can('start', () => execFileSync(process.execPath, ['-v']));
        await can('signal', () => process.kill(process.ppid, 0));
        console.log(process.env.TOKEN, process.env.FANGKUAI_HOME, process.env.LC_ALL);
        ${FIRST}`,
    });
    const { printed, reasons } = arenaIn(home, [bot, 'class/bob.js'], { ...env, TOKEN: 'secret' });
    expect([printed, reasons]).toEqual([['itself', 'temp', 'undefined undefined C.UTF-8'], []]);
  });

  test('an import does not open another bot, the data folder, or a file behind a link', () => {
    const wanted = [
      './bob.js',
      '../carol/alice.js',
      '../dan/helper.js',
      './data/identity.json',
      '../../notes.json',
      './link.js',
    ];
    const home = folderWith({
      'notes.json': '{}',
      'class/a/data/identity.json': '{}',
      'class/a/bob.js': FIRST,
      'class/carol/alice.js': FIRST,
      'class/dan/dan.js': FIRST,
      'class/dan/helper.js': '',
      'class/a/alice.js': `${TRY}
        ${wanted.map((path) => `await can('${path}', () => fs.readFileSync(new URL('${path}', import.meta.url)) || import('${path}'));`).join('\n')}
        ${FIRST}`,
    });
    symlinkSync(join(home, 'notes.json'), join(home, 'class/a/link.js'));
    const bots = ['class/a/alice.js', 'class/a/bob.js', 'class/dan/dan.js'];
    const { printed, reasons } = arenaIn(home, bots, { ...env, FANGKUAI_HOME: join(home, 'class/a/data') });
    expect([printed, reasons]).toEqual([[], []]);
  });

  test('--allow-read opens a folder, but not the data folder inside it', () => {
    const home = folderWith({
      'data/identity.json': '{}',
      'weights.txt': '1',
      'bot.js': `${TRY} for (const path of ['weights.txt', 'data/identity.json']) await can(path, () => fs.readFileSync(path)); ${FIRST}`,
    });
    expect(arenaIn(home, ['bot.js', '--allow-read', '.'], env).printed).toEqual(['weights.txt']);
  });

  test.each(['module', 'commonjs', undefined])(
    'a bot imports helpers, packages and fangkuai under "type": %s',
    (type) => {
      const home = folderWith({
        'my bots/package.json': JSON.stringify({ type }),
        'my bots/lib/one.js': "export { two } from './two.mjs'; export const one = 1;",
        'my bots/lib/two.mjs': 'export const two = 2;',
        'my bots/first/three.json': '3',
        'my bots/first/four.cjs': "module.exports = require('./three.json') + 1; // require('./three.js')",
        'my bots/first/three.js': 'export {};',
        'my bots/node_modules/five/package.json': '{"dependencies": {"five-more": "1"}}',
        'my bots/node_modules/five/index.js': "module.exports = require('five-more') + 1;",
        'my bots/node_modules/five-more/package.json': '{}',
        'my bots/node_modules/five-more/index.js': 'module.exports = 4;',
        'my bots/first/bot.js': `
        import { createGame } from 'fangkuai';
        import five from 'five';
        import { one, two } from '../lib/one.js';
        console.log(one, two, (await import('./four.cjs')).default, five, typeof createGame);
        ${FIRST}`,
      });
      symlinkSync(resolve('.'), join(home, 'my bots/node_modules/fangkuai'), 'junction');
      const { printed, reasons } = arenaIn(home, ['my bots/first/bot.js'], env);
      expect([printed, reasons]).toEqual([['1 2 4 5 function'], []]);
    },
  );

  test('a bot with no package.json near it may be a module or CommonJS', () => {
    const home = folderWith({ 'a.js': FIRST, 'b.js': 'module.exports = (view) => view.placements[0];' });
    expect(arenaIn(home, ['a.js', 'b.js'], env).bots).toMatchObject([{ pieces: 3 }, { pieces: 3 }]);
  });
}
