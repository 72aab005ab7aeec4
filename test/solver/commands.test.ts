import { expect, test } from 'vitest';
import { makeFumen, parseFumen } from '../../src/coach/fumen/pages.ts';
import { fangkuai } from '../support/command.ts';

const BOARD = 'XXXXXX..../XXXXXX....';
const FUMEN = 'v115@RhF8DeF8NeAgH';
const commented = (comment, piece = null) => makeFumen([{ board: BOARD.split('/'), piece, comment }]);
const O = {
  piece: 'O',
  cells: [
    [8, 0],
    [9, 0],
    [8, 1],
    [9, 1],
  ],
};

test('solve draws a solution for a queue, and says where to hold', () => {
  expect(fangkuai(['solve', 'toO', '--board', BOARD.toLowerCase()]).stdout).toBe(
    [
      'A perfect clear of 2 lines in 2 pieces:',
      '',
      '1. O (hold)    2. O',
      '|XXXXXXoo..|   |XXXXXXOOoo|',
      '|XXXXXXoo..|   |XXXXXXOOoo|',
      '+----------+   +----------+',
      '',
    ].join('\n'),
  );
});

test('solve gives the chance of a pattern, with the board as rows or as a fumen', () => {
  expect(fangkuai(['solve', 'J,*p2', '--board', BOARD]).stdout).toMatch(/^28.57%: 12 of 42 queues/);
  expect(JSON.parse(fangkuai(['solve', 'J,*p2', '--fumen', FUMEN, '--json']).stdout)).toEqual({
    solved: 12,
    total: 42,
  });
});

test('solve --fumen prints a page for each piece, wherever the option stands', () => {
  const { stdout } = fangkuai(['solve', '--fumen', 'JJ', '--board', BOARD]);
  expect(parseFumen(stdout).map(({ piece }) => piece.piece)).toEqual(['J', 'J']);
  expect(fangkuai(['solve', 'JJ', '--fumen', FUMEN]).stdout).toBe(stdout);
});

const TWO_PAGES = fangkuai(['solve', 'IOO', '--board', BOARD, '--fumen']).stdout;

test.each([
  ['a page’s piece is on the board', ['O', '--fumen', 'v115@RhF8DeF8NeTMJ'], 1, 1],
  ['a page’s piece leaves its quiz', ['--fumen', commented('#Q=[](O)*', O)], 1, 7],
  ['full rows need no piece', ['T', '--fumen', 'v115@9gn8JeAgH'], 1, 1],
  ['full rows count in the height', ['J,*p2', '--board', `XXXXXXXXXX/${BOARD}`, '--height', '3'], 12, 42],
  ['a quiz is a pattern', ['#Q=[J](S)*', '--board', BOARD], 1, 7],
  ['a comment may forbid hold', ['--fumen', commented('2 -p T,O,O -H no')], 0, 1],
  ['options have long names too', ['--fumen', commented('--hold=avoid --patterns *,O,O --drop soft -fc -1')], 1, 7],
  ['a comment’s number is the height', ['OOSSSSS', '--fumen', commented('2')], 1, 1],
  ['so is its --clear-line', ['OOSSSSS', '--fumen', commented('-c 2')], 1, 1],
  ['what is typed comes first', ['OO', '--height', '2', '--fumen', commented('4 -p *p7')], 1, 1],
  ['other words in a comment ask nothing', ['TOO', '--fumen', commented('1st try - no T-spin')], 1, 1],
  ['the pieces are those of the later pages', ['--fumen', TWO_PAGES], 1, 1],
  ['any page can be read', ['T', '--fumen', TWO_PAGES, '--page', '2'], 1, 1],
])('%s', (_, args, solved, total) => {
  for (const flags of [[], ['--all']]) {
    expect(JSON.parse(fangkuai(['solve', ...args, ...flags, '--json']).stdout)).toMatchObject({ solved, total });
  }
});

test('a board that is walled off has no solution, and says why', () => {
  const run = fangkuai(['solve', '*p2', '--board', '...XXXXXX./...XXXXXX.', '--json']);
  expect([run.status, JSON.parse(run.stdout)]).toEqual([0, { solved: 0, total: 42 }]);
  expect(run.stderr).toMatch(/the 6 empty cells/);
});

test.each([
  [['TIO', '--height', '13'], /--height: .* from 1 to 12/],
  [['T'.repeat(20), '--height', '8'], /takes 20 pieces: the limit is 15/],
  [['TIO', '--board', BOARD, '--height', '1'], /stack is 2 rows high/],
  [['TIO', '--board', BOARD, '--height', '3'], /18 empty cells.*try a height of 4/],
  [['TIO', '--board', 'XXX.......'], /odd/],
  [['T', '--board', BOARD], /takes 2 pieces/],
  [['TIO', '--board', 'XXX'], /--board: row 1 is 3 cells wide/],
  [['*p3', '--board', BOARD, '--fumen'], /one queue/],
  [['OO', '--fumen', FUMEN, '--page', '2'], /--page: .* from 1 to 1/],
  [['OO', '--page', '1'], /--page.*--fumen/],
  ...['-d hard', '--kicks @nokicks', '-H maybe', '-r yes', '--unknown'].map((option) => [
    ['OO', '--fumen', commented(`2 ${option}`)],
    new RegExp(`option "${option}"`),
  ]),
])('solve %j is refused with its cause', (args, message) => {
  const run = fangkuai(['solve', ...args]);
  expect([run.status, run.stdout]).toEqual([2, '']);
  expect(run.stderr).toMatch(message);
});

test('fumen prints pages as JSON, and draws them with their comments kept as text', () => {
  expect(JSON.parse(fangkuai(['fumen', FUMEN, '--json']).stdout)).toEqual({ pages: [{ board: BOARD.split('/') }] });
  const fumen = makeFumen([{ board: ['X.........'], piece: null, comment: '你好\x1b[2J' }]);
  expect(fangkuai(['fumen', fumen]).stdout).toBe('Page 1 of 1  你好\ufffd[2J\n|X.........|\n+----------+\n');
  expect(fangkuai(['fumen', 'v115@']).status).toBe(2);
});
