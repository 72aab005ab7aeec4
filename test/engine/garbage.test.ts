import { expect, test } from 'vitest';
import { makeBoard } from '../../src/engine/board.ts';
import { attackOf } from '../../src/engine/clear.ts';
import { receiveGarbage } from '../../src/engine/garbage.ts';
import { gameOf, repeated, runFrames, tap } from '../support/game.ts';

const versus = (options) => gameOf('modern', { queue: 'OOOO', mode: { kind: 'versus' }, ...options });
const garbageRows = (game) => makeBoard(game.board).filter((row) => row.includes('X'));
const attack = (changes) =>
  attackOf({ lines: 1, spin: 'none', combo: 0, backToBack: false, perfect: false, ...changes });

test('attacks follow the tables', () => {
  expect([0, 1, 2, 3, 4].map((lines) => attack({ lines }))).toEqual([0, 0, 1, 2, 4]);
  expect([0, 1, 2].map((lines) => attack({ lines, spin: 'mini' }))).toEqual([0, 0, 1]);
  expect([0, 1, 2, 3].map((lines) => attack({ lines, spin: 'full' }))).toEqual([0, 2, 4, 6]);
  expect(Array.from({ length: 13 }, (_, combo) => attack({ combo })).join('')).toBe('0011223344455');
  expect(attack({ lines: 4, backToBack: true, perfect: true })).toBe(15);
});

test.each([
  [19, 0],
  [20, 3],
])('%i frames after a batch is sent, a lock lets in %i rows', (frames, rows) => {
  const game = versus();
  receiveGarbage(game, 3, 0);
  runFrames(game, frames);
  tap(game, 'drop');
  expect(garbageRows(game)).toHaveLength(rows);
});

test('at most eight rows enter at a lock, and the rest of a batch keeps its hole', () => {
  const game = versus();
  receiveGarbage(game, 11, -20);
  tap(game, 'drop');
  expect(garbageRows(game)).toHaveLength(8);
  tap(game, 'drop');
  expect(garbageRows(game)).toEqual(repeated(expect.stringMatching(/^X*\.X*$/), 11));
  expect(new Set(garbageRows(game)).size).toBe(1);
});

test.each([
  [[1, 5], [2], []],
  [[1], [], [3]],
])('a quad against %j leaves %j waiting and sends %j', (batches, waiting, sent) => {
  const game = versus({ queue: 'I', board: ['T.........', ...repeated('TTTTT.TTTT', 4)] });
  for (const rows of batches) receiveGarbage(game, rows, -20);
  tap(game, 'cw drop');
  expect([game.garbage.incoming.map(({ rows }) => rows), game.garbage.outgoing]).toEqual([waiting, sent]);
  expect(garbageRows(game)).toEqual([]);
});

test.each([
  [38, undefined],
  [39, 'push-out'],
])('two rows under a tower of %i end the game with %s', (height, ending) => {
  const game = versus({ board: repeated('T.........', height) });
  receiveGarbage(game, 2, -20);
  tap(game, 'drop');
  expect(game.phase.ending).toBe(ending);
});
