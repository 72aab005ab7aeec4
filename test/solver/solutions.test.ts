import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseFumen } from '../../src/coach/fumen/pages.ts';
import { rowsWithPiece } from '../../src/coach/picture.ts';
import { copyBoard, parseBoard, place, removeRows, stackHeight } from '../../src/engine/board.ts';
import { cellsAt } from '../../src/engine/piece.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { chanceOf } from '../../src/solver/chance.ts';
import { smallestCover } from '../../src/solver/cover.ts';
import { parsePattern, queuesOf } from '../../src/solver/pattern.ts';
import { allSolutions } from '../../src/solver/solutions.ts';
import { Solver } from '../../src/solver/solver.ts';
import { fangkuai } from '../support/command.ts';
import { plainSearch } from '../support/plain-search.ts';

const modern = { ...BUILT_IN.modern, turns: ['cw', 'ccw'] };
const nameOf = (piece, cells) => `${piece} ${cells.map(String).sort().join(' ')}`;

/** The oracle: plays every move of the plain search with no pruning, and notes where the pieces end up. */
function plainSolutions(rules, start) {
  const search = plainSearch(rules);
  const known = new Map();
  function* waysFrom(board, rowsLeft, queue) {
    if (rowsLeft.length === 0) return yield [];
    for (const [index, piece] of queue.slice(0, rules.hold ? 2 : 1).entries()) {
      const key = `${board.rows}${piece}`;
      if (!known.has(key)) known.set(key, [...search(board, piece).values()]);
      for (const { shape, x, y } of known.get(key)) {
        if (y + shape.top >= rowsLeft.length) continue;
        const next = copyBoard(board);
        const cleared = place(next, piece, shape, x, y);
        removeRows(next, cleared);
        const cells = cellsAt(shape, x, y).map(([column, row]) => [column, rowsLeft[row]]);
        const left = rowsLeft.filter((_, row) => !cleared.includes(row));
        for (const rest of waysFrom(next, left, queue.toSpliced(index, 1))) yield [nameOf(piece, cells), ...rest];
      }
    }
  }
  const rows = [...Array(stackHeight(start)).keys()];
  return (queue) => new Set(Array.from(waysFrom(start, rows, queue), (way) => way.sort().join()));
}

test.each([
  ['modern', 'XXX....XXX/XXX.....XX/XXXX...XXX', '*p4'],
  ['modern', 'XX...XXXXX/XXX...XXXX/XX..XXXXXX/XX....XXXX', '*,*,*'],
  ['modern', '..XXXXXX../.XXXXXXX../.XXXXXXX../XXXXXXXX..', '*,*,*;I,I,I'],
  ['modern', 'XXXXXX..../XXXXXX....', '*,*,[TI]p2'],
  ['modern', Array(10).fill('..XXXXXXXX').join('/'), '[JL]!,[OI]!,[JLO]'],
  ['nes', 'XXX....XXX/XXX....XXX/XXX....XXX', '*,*,*'],
])('under %s, %s has the solutions of %s that a plain search finds', (name, text, typed) => {
  const rules = name === 'modern' ? modern : BUILT_IN[name];
  const board = parseBoard(rules.field, text.split('/'));
  const pattern = parsePattern(typed);
  const plain = plainSolutions(rules, board);
  const expected = {};
  const failed = [];
  for (const queue of queuesOf(pattern)) {
    const ways = plain(queue);
    if (ways.size === 0) failed.push(queue.join(''));
    for (const way of ways) expected[way] = [...(expected[way] ?? []), queue.join('')].sort();
  }

  const found = allSolutions(rules, board.rows, stackHeight(board), pattern);
  const cellsOf = (rows) =>
    rows.flatMap((row, y) => [...Array(10).keys()].flatMap((x) => (row & (1 << x) ? [[x, y]] : [])));
  const entries = found.solutions.map(({ tiles, queues }) => [
    tiles
      .map(({ piece, rows }) => nameOf(piece, cellsOf(rows)))
      .sort()
      .join(),
    queues.map((index) => found.queues[index]).sort(),
  ]);
  expect(entries.length).toBeGreaterThan(0);
  const { solved, total } = chanceOf(new Solver(rules), board.rows, stackHeight(board), pattern);
  expect(total - solved).toBe(failed.length);
  expect([entries.length, Object.fromEntries(entries), found.failed]).toEqual([
    Object.keys(expected).length,
    expected,
    failed,
  ]);
});

test('the smallest cover is as small as trying every set finds', () => {
  const queues = fc.uniqueArray(fc.nat(13), { minLength: 1, maxLength: 6 });
  const covered = (solutions) => new Set(solutions.flatMap((solution) => solution.queues)).size;
  const property = fc.property(fc.array(fc.record({ queues }), { maxLength: 9, size: 'max' }), (solutions) => {
    const sets = Array.from({ length: 2 ** solutions.length }, (_, bits) =>
      solutions.filter((_, at) => bits & (1 << at)),
    );
    const least = Math.min(...sets.filter((set) => covered(set) === covered(solutions)).map((set) => set.length));
    const { members, isSmallest } = smallestCover(solutions);
    const added = members.reduce((sum, { adds }) => sum + adds, 0);
    expect([members.length, added, isSmallest]).toEqual([least, covered(solutions), true]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

const solveAll = (...flags) =>
  fangkuai(['solve', '*p4', '--board', 'XXX....XXX/XXX....XXX/XXX....XXX', '--all', ...flags]);

test('the command lists them, and each fumen plays to an empty board', () => {
  const { solved, total, solutions, failed, cover } = JSON.parse(solveAll('--json').stdout);
  expect([solved, total, failed.length, solutions.length, cover.length]).toEqual([356, 840, 484, 20, 13]);
  for (const { fumen, queues } of solutions) {
    const pages = parseFumen(fumen);
    expect([pages.length, pages[0].board.length, queues > 0]).toEqual([3, 3, true]);
    expect(rowsWithPiece(pages[2], 10).join('')).not.toContain('.');
  }
  expect(solveAll().stdout).toMatch(
    /^42\.38%[\s\S]*13 of the 20[\s\S]*\|XXXjjllXXX\|[\s\S]*484 queues have none:\s+IOTS/,
  );
  const pages = parseFumen(solveAll('--fumen').stdout);
  expect([pages.length, pages[0].comment, pages[0].board[0]]).toEqual([20, '11.43% *', 'XXXJJLLXXX']);
});

// The first three counts are those of solution-finder's own tests.
test.each([
  ['*p7', Array(6).fill('XXXXXX....'), 1002],
  ['JZOSLIIJSOZ', ['..........'], 71],
  ['*p3', ['XXXXX.....', 'XXXXXXXXXX', 'XXXXXXX...', 'XXXXXX....'], 14],
  ['O'.repeat(12), [...Array(10).fill('XXXXXX....'), 'XXXXXXXX..', 'XXXXXXXX..'], 1],
])('%s on %j has %i solutions', (typed, rows, count) => {
  const { stdout } = fangkuai(['solve', typed, '--board', rows.join('/'), '--all', '--json']);
  expect(JSON.parse(stdout).solutions).toHaveLength(count);
});

test.each([
  [['*p7,*p4'], /too many queues/],
  [['*,*,*p4,[TI]', '--board', Array(6).fill('XXXXXX....').join('/')], /too many ways to fill this board/],
])('%j is past a limit', (args, message) => {
  expect(fangkuai(['solve', ...args, '--all'])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
