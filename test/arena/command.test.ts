import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseReplay } from '../../src/replay/format.ts';
import { packReplay, unpackReplay } from '../../src/replay/packed.ts';
import { verify } from '../../src/replay/replay.ts';
import { RULE_NAMES } from '../../src/rules/built-in.ts';
import { fangkuai, scratchFolder } from '../support/command.ts';
import { FIRST, folderWith } from '../support/confinement.ts';
import { exampleIn } from '../support/docs.ts';

const EXAMPLE = 'examples/bot.js';
const mock = (manner, log = '') => `"${process.execPath}" test/support/mock-bot.mjs ${manner} ${log}`.trim();

function botFile(text, name = 'my bot.mjs') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

/** With no PATH, and so no bubblewrap, as on a machine with Node alone. */
function arena(...args) {
  const { status, stdout, stderr } = fangkuai(['arena', '--seed', '1', '--think', '0', '--json', '--trust', ...args], {
    env: { PATH: '' },
  });
  expect(status, stderr).toBe(0);
  return { ...JSON.parse(stdout), stderr };
}

const replaysIn = (folder) =>
  readdirSync(folder).map((file) => parseReplay(JSON.parse(readFileSync(join(folder, file), 'utf8'))));
const HIGHEST = botFile('export default async ({ placements }) => placements.reverse()[0];');

test('every pair plays, changing seats, and every replay verifies', () => {
  const folder = join(scratchFolder(), 'new', 'games');
  const { bots } = arena(HIGHEST, EXAMPLE, '1', '--games', '2', '--replays', folder);
  expect(bots).toMatchObject([
    { name: 'my bot', games: 4, wins: 0, forfeits: 0, place: 3 },
    { name: 'bot', games: 4, wins: 4, forfeits: 0, place: 1 },
    { name: '1', games: 4, wins: 2, forfeits: 0, place: 2 },
  ]);
  const replays = replaysIn(folder);
  expect(replays.map((replay) => verify(replay))).toEqual(Array(6).fill([]));
  expect([1, 4].map((game) => replays[game].setup.seats[0].name)).toEqual(['my bot', 'bot']);
  const pieces = replays.flatMap(({ result }) => result.rounds[0].pieces).reduce((sum, count) => sum + count);
  expect(bots.reduce((sum, bot) => sum + bot.pieces, 0)).toBe(pieces);
});

test.each(RULE_NAMES)('the example plays solo games of %s, the same for each bot', (rules) => {
  const folder = scratchFolder();
  const { bots } = arena(EXAMPLE, EXAMPLE, '--rules', rules, '--pieces', '40', '--games', '1', '--replays', folder);
  expect(bots[0]).toMatchObject({ games: 1, wins: 0, forfeits: 0, pieces: 40 });
  expect(bots[0].lines).toBeGreaterThan(5);
  expect(bots[1]).toEqual({ ...bots[0], name: 'bot (2)' });
  expect(replaysIn(folder).map((replay) => verify(replay))).toEqual([[], []]);
});

test('the tutorial’s bot plays, also as saved by Notepad', () => {
  const text = exampleIn('bots.md', 'js');
  const files = [botFile(text, 'bot.js'), botFile(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'bot.js')];
  const { bots } = arena(...files, '--pieces', '20', '--games', '2');
  expect(bots.map(({ pieces, forfeits }) => [pieces, forfeits])).toEqual(Array(2).fill([40, 0]));
});

test.each([
  ['hangs', botFile('export default () => { for (;;); };'), /no answer within 3 seconds/],
  ['throws', botFile('export default (view) => view.nothing[0];'), /TypeError: Cannot read/],
  ['has a syntax error', botFile('export default ('), /SyntaxError/],
  ['exports no function', botFile('export const choose = 1;'), /default export is not a function/],
  ['exits', botFile('export default () => process.exit(7);'), /exited with 7/],
  ['cheats', botFile('export default ({ placements: [p] }) => ({ ...p, cells: [[0, 9]] });'), /not one of view/],
  ['eats memory', botFile('const all = []; for (;;) all.push(new Array(3e7).fill(0.5));'), /memory/],
  ['is no command', 'no-such-bot --at-all', /not found/],
  ['refuses the rules', mock('refuses'), /unsupported_rules/],
  ['suggests only illegal moves', mock('illegal'), /none of its moves is legal/],
  ['joins a print to its message', mock('joins'), /joined to other text.*thinking\.\.\.\{/],
  ['ends its message with no newline', mock('omits-newline'), /does not end with a newline/],
  ['never flushes', mock('never-flushes'), /flush/],
  [
    'prints without end',
    botFile('for (;;) await new Promise((done) => process.stdout.write("x".repeat(999) + "\\n", done));'),
    /over 10 MB/,
  ],
  ['prints an endless line', mock('floods'), /line of over 1 MB/],
])('a bot that %s forfeits with a reason, and the other wins', (_, bot, reason) => {
  const { bots, stderr } = arena(bot, '1', '--games', '1');
  expect(bots).toMatchObject([
    { games: 1, wins: 0, forfeits: 1, reasons: [expect.stringMatching(reason)] },
    { games: 1, wins: 1, forfeits: 0 },
  ]);
  expect(stderr).toMatch(reason);
});

test('what bots print is passed on as text, only so far, and spoils no result', () => {
  const talker = botFile('export default (view) => (console.log("\\x1b[2J", view.pieces), view.placements[0]);');
  const { bots, stderr } = arena(talker, mock('chatty'), '--pieces', '30', '--games', '1');
  expect(bots).toMatchObject([{ forfeits: 0 }, { forfeits: 0, pieces: 30 }]);
  expect(stderr).toContain('printed: thinking \ufffd[2J hard');
  expect(stderr).toContain('printed more');
  expect(stderr).not.toContain('\x1b');
});

test('a protocol bot keeps its game from piece to piece, and starts again after garbage', () => {
  const log = join(scratchFolder(), 'log');
  const { bots, stderr } = arena(mock('honest', log), '4', '--games', '1');
  expect([bots[0].forfeits, stderr.includes('printed')]).toEqual([0, false]);
  const messages = readFileSync(log, 'utf8').trim().split('\n').map(JSON.parse);
  expect(messages.map(({ type }) => type).join(' ')).toMatch(
    /^rules start suggest play(( new_piece){1,2} suggest play| stop start suggest play)+( stop quit)?$/,
  );
  const [first, ...later] = messages.filter(({ type }) => type === 'start');
  expect(first).toMatchObject({ hold: null, combo: 0, queue: { length: 6 }, board: { length: 40 } });
  expect([...first.queue, ...first.randomizer.bag_state].sort().join('')).toBe('IJLOSTZ');
  expect(later.length).toBeGreaterThan(0);
  for (const { board } of later) expect(board[0].filter((cell) => cell === 'G')).toHaveLength(9);
});

test('a protocol bot plays a rule set that has no hold', () => {
  expect(arena(mock('honest'), '--rules', 'nes', '--pieces', '30', '--games', '1').bots).toMatchObject([
    { pieces: 30, forfeits: 0 },
  ]);
});

test('the table ranks, with intervals, and a name stays text in the CSV', () => {
  const folder = join(botFile('export default (view) => view.placements[0];', '=1+1.js'), '..');
  const run = (...flags) =>
    fangkuai(['arena', '=1+1.js', '3', '--games', '2', '--seed', '1', ...flags], { cwd: folder });
  expect(run().stdout).toMatch(/1\. +3 +100% +34% – 100% +2\/2[\s\S]*2\. +=1\+1 +0% +0% – 66%/);
  expect(run('--csv').stdout.split('\r\n')[2]).toMatch(/^2,"'=1\+1",2,0,0,0,/);
});

test('bots whose files have one name are told apart in replays', () => {
  const root = folderWith({ 'alice/src/bot.js': FIRST, 'bob/src/bot.js': FIRST });
  const folder = join(root, 'games');
  arena(join(root, '*/src/bot.js'), '--games', '1', '--replays', folder);
  expect(readdirSync(folder)).toEqual(['1-alice-bot-vs-bob-bot.json']);
  expect(replaysIn(folder)[0].setup.seats.map(({ name }) => name)).toEqual(['alice/bot', 'bob/bot']);
});

test.each([0, 4])('the replay of a bot that crashed after %i pieces stays true in the page’s link', (pieces) => {
  const folder = scratchFolder();
  const bot = botFile(`export default (view) => (view.pieces < ${pieces} ? view.placements[0] : process.exit(1));`);
  expect(arena(bot, '--games', '1', '--replays', folder).bots).toMatchObject([{ forfeits: 1, pieces, score: 0 }]);
  expect(verify(unpackReplay(packReplay(replaysIn(folder)[0])))).toEqual([]);
});

test('a bot’s escape codes do not reach the CSV', () => {
  const bot = botFile('console.error("Error: \\x1b[2J\\x9b1m"); process.exit(1);');
  expect(fangkuai(['arena', bot, '--games', '1', '--csv']).stdout).toContain('Error: \ufffd[2J\ufffd1m');
});

test('a bot that plays alone is not shown as losing', () => {
  const { stdout } = fangkuai(['arena', '1', '--games', '2', '--pieces', '5']);
  expect(stdout).toContain('Mean score');
  expect(stdout).not.toContain('0/2');
});

test.each([
  [['6'], /"6" is no bot/],
  [['missing.js'], /missing\.js: no such file/],
  [['cat', '--rules', 'wide'], /needs a field 10 wide, but this one is 16/],
  [['1', '--games', '0'], /--games/],
  [['1', '--format', 'knockout'], /at least two/],
  [['1', '2', '--format', 'league'], /one of round-robin, knockout, swiss/],
  [['1', '2', '--format', 'swiss', '--rounds', '2'], /at most 1 round/],
  [['1', '2', '--rounds', '1'], /only with "--format swiss"/],
  [['1', '--battle', 'brawl'], /needs two bots/],
  [['1', '2', '--format', 'swiss', '--pieces', '9'], /cannot be used with/],
  [[], /bot/],
])('%j is refused before any game', (args, message) => {
  expect(fangkuai(['arena', ...args])).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});
