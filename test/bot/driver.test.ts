import { expect, test } from 'vitest';
import { FULL_PACE, inputsFor } from '../../src/bot/driver.ts';
import { frameEnd } from '../../src/engine/clock.ts';
import { copyGame } from '../../src/engine/copy.ts';
import { advance, applyInput } from '../../src/engine/game.ts';
import { parseQueue } from '../../src/engine/piece.ts';
import { createSetup, startGame } from '../../src/modes/setup.ts';
import { placementsOf, sameCells } from '../../src/movegen/placements.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';

const { modern, nes } = BUILT_IN;

function gameAt(rules, board, queue, changes = {}) {
  const position = { board, queue: parseQueue(queue), hold: null, afterQueue: 'random' };
  return startGame(createSetup(rules, 1, { position, ...changes }));
}

const movesTo = (placements, hold = false) => placements.map((placement) => ({ hold, placement }));

function lockAfter(start, inputs) {
  const game = copyGame(start, []);
  for (const input of inputs) applyInput(game, input);
  expect(game.keys.held).toBe(0);
  advance(game, game.time + 1000);
  return game.events.find(({ kind }) => kind === 'lock');
}

const OVERHANG = ['XXX.......', 'X.........', 'X......XXX'];

test.each([
  ['modern', false],
  ['modern', true],
  ['tetrix', false],
  ['nes', false],
  ['nes', true],
  ['arcade', true],
])('%s, gravity %s: every placement is played to the cell, tucks included', (name, gravity) => {
  const rules = BUILT_IN[name];
  const game = gameAt(rules, OVERHANG, 'L', { gravity });
  const placements = placementsOf(rules, game.board, 'L');
  expect(placements.length).toBeGreaterThan(34);
  for (const placement of placements) {
    const lock = lockAfter(game, inputsFor(game, movesTo([placement]), FULL_PACE));
    expect(sameCells(rules, lock, placement), JSON.stringify(placement)).toBe(true);
  }
});

test('it holds, and then spins', () => {
  const game = gameAt(modern, ['XX........', 'X.........', 'X.XXXXXXXX', 'X..XXXXXXX', 'X.XXXXXXXX'], 'OT');
  const moves = movesTo([{ piece: 'T', rotation: 1, x: 0, y: 2, spin: 'full' }], true);
  expect(lockAfter(game, inputsFor(game, moves, FULL_PACE))).toMatchObject({ lines: 3, spin: 'full' });
});

test('where gravity is too quick for the best move, it plays the best that it can reach', () => {
  const game = gameAt(nes, Array(10).fill('.XXXXXXXXX'), 'I', { startLevel: 19 });
  game.keys.hover = 0;
  const placements = placementsOf(nes, game.board, 'I');
  const well = placements.find(({ x, rotation }) => x === 0 && rotation === 1);
  const near = placements.find(({ x, rotation }) => x === 7 && rotation === 1);
  expect(lockAfter(game, inputsFor(game, movesTo([well, near]), FULL_PACE))).toMatchObject(near);
});

test("it taps no faster than the rule set's repeat, nor than its pace", () => {
  const tapTimes = (rules, pace) => {
    const game = gameAt(rules, [], 'O');
    const inputs = inputsFor(game, movesTo(placementsOf(rules, game.board, 'O')), pace);
    return inputs.filter(({ action, down }) => action === 'left' && down).map(({ time }) => time);
  };
  expect(tapTimes(nes, FULL_PACE)).toEqual([0, 1, 2, 3].map((taps) => taps * frameEnd(5)));
  expect(tapTimes(modern, FULL_PACE)).toEqual([0, 33, 66, 99]);
  expect(tapTimes(modern, { waitMs: 300, keyMs: 100 })).toEqual([300, 400, 500, 600]);
});

test('with no move to play, it drops the piece', () => {
  const game = gameAt(modern, [], 'T');
  expect(lockAfter(game, inputsFor(game, [], FULL_PACE))).toMatchObject({ piece: 'T', x: 3 });
});
