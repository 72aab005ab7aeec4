import { expect, test } from 'vitest';
import { fangkuai } from '../support/command.ts';
import { folderWith } from '../support/confinement.ts';

/** A folder speaks the text protocol, even if it holds JavaScript. */
const answering = (answer) => `import { createInterface } from 'node:readline';
  let left = -1;
  for await (const line of createInterface({ input: process.stdin })) {
    if (/^\\d+$/.test(line)) left = Number(line);
    else if (--left === 0) console.log(${answer});
  }`;
const cwd = folderWith({
  'first/bot.mjs': answering('0'),
  'beyond/bot.mjs': answering('99'),
  'chatty/bot.mjs': answering('"I choose 0"'),
  'empty/notes.txt': '',
  'own.json':
    '{"extends": "course", "field": {"width": 4, "height": 4}, "shapes": {"D": ["0,0"], "I": null, "O": null, "T": null, "S": null, "Z": null, "J": null, "L": null}}',
});
const arena = (...args) =>
  fangkuai(['arena', '--seed', '1', '--games', '1', '--json', ...args], { cwd, env: { PATH: '' } });

test('--trace shows the exchange, for a rule file with its own pieces', () => {
  const { stdout, stderr } = arena('first', '--rules', 'own.json', '--pieces', '1', '--trace');
  const lines = stderr.trim().split('\n');
  expect(lines.slice(0, 7)).toEqual(
    ['4 4', '....', '....', '....', '....', 'D - D', '4'].map((line) => `first < ${line}`),
  );
  expect(lines.slice(7).sort()).toEqual([0, 1, 2, 3].map((x) => `first < D 0 1 ${x} 0`).concat('first > 0'));
  expect(JSON.parse(stdout).bots).toMatchObject([{ name: 'first', pieces: 1, forfeits: 0 }]);
});

test('an illegal answer is explained with the board', () => {
  const { stderr } = arena('beyond', 'chatty', '--rules', 'wide', '--pieces', '1');
  expect(stderr).toMatch(
    /beyond: .*answered 99 for \w, but the \d+ placements are numbered 0 to \d+\n.*piece 1.*\n( {2}\.{16}\n){24}/,
  );
  expect(stderr).toMatch(/chatty: .*"I choose 0", which is not one number/);
});

test('a knockout has one winner, even after a match that both forfeit', () => {
  const { bots, rounds } = JSON.parse(arena('first', 'empty', 'beyond', '--format', 'knockout').stdout);
  expect(rounds).toMatchObject([
    [
      { bots: ['first', null], winner: 'first' },
      { bots: ['empty', 'beyond'], winner: 'empty' },
    ],
    [{ bots: ['first', 'empty'], winner: 'first' }],
  ]);
  expect(bots.map(({ place }) => place)).toEqual([1, 2, 3]);
});

test('a Swiss plays its rounds, with a bye for each', () => {
  const { bots, rounds } = JSON.parse(arena('empty', 'empty', 'first', '--format', 'swiss', '--rounds', '3').stdout);
  const byes = rounds.flat().filter((match) => match.bots[1] === null);
  expect(byes.map(({ winner }) => winner).sort()).toEqual(['empty', 'empty (2)', 'first']);
  expect(bots.map(({ place, points }) => [place, points])).toEqual([
    [2, 1],
    [2, 1],
    [1, 3],
  ]);
});
