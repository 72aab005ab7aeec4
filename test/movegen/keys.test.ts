import { expect, test } from 'vitest';
import { createBoard, makeBoard } from '../../src/engine/board.ts';
import { copyGame } from '../../src/engine/copy.ts';
import { lock } from '../../src/engine/lock.ts';
import { hardDrop, shift, stepDown, turn } from '../../src/engine/moves.ts';
import { PIECES } from '../../src/engine/piece.ts';
import { createRandom } from '../../src/engine/random.ts';
import { activePiece } from '../../src/engine/state.ts';
import { createSetup, startGame } from '../../src/modes/setup.ts';
import { keysTo } from '../../src/movegen/keys.ts';
import { placementsOf, sameCells, spawnLocation } from '../../src/movegen/placements.ts';
import { modern } from '../../src/rules/sets/modern.ts';
import { RULE_SETS, randomBoard } from '../support/boards.ts';

/** Makes each keystroke with the engine's own moves, and returns the lock. */
function lockAfter(start, keys) {
  const game = copyGame(start, []);
  const piece = activePiece(game);
  for (const { action, held } of keys) {
    expect(game.phase).toBe(piece);
    if (action === 'left' || action === 'right') shift(game, piece, action === 'left' ? -1 : 1, held ? 99 : 1);
    else if (action === 'drop') hardDrop(game, piece);
    else if (action !== 'down') turn(game, piece, action);
    else for (let rows = held ? 99 : 1; rows > 0 && game.phase === piece; rows--) fallOneRow(game, piece);
  }
  if (game.phase === piece && keys.at(-1).action === 'down') lock(game, piece);
  return game.events.find(({ kind }) => kind === 'lock');
}

function fallOneRow(game, piece) {
  const lockRule = game.rules.lock.kind === 'touch' ? game.rules.lock : modern.lock;
  const patient = { ...game, rules: { ...game.rules, lock: lockRule } };
  stepDown(patient, piece, 'gravity');
  game.phase = patient.phase;
}

test.each(Object.entries(RULE_SETS))('%s: the keys to each placement lead there in the engine', (_, rules) => {
  const random = createRandom(2, 'pieces');
  let checked = 0;
  for (const piece of PIECES) {
    const board = makeBoard(randomBoard(rules, random));
    const game = startGame(
      createSetup(rules, 0, { position: { board, queue: [piece], hold: null, afterQueue: 'end' } }),
    );
    const from = activePiece(game);
    for (const target of from ? placementsOf(rules, game.board, from).slice(0, 30) : []) {
      const locked = lockAfter(game, keysTo(rules, game.board, from, target));
      expect(sameCells(rules, locked, target)).toBe(true);
      expect(locked.spin).toBe(target.spin);
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(3);
});

test('on an empty field, the presses are those of the finesse charts', () => {
  const rules = { ...modern, turns: ['cw', 'ccw'] };
  const board = createBoard(rules.field);
  const presses = (piece, rotation) =>
    placementsOf(rules, board, piece)
      .filter((target) => target.rotation === rotation)
      .map((target) => keysTo(rules, board, spawnLocation(rules, board, piece), target).length - 1);
  expect(presses('O', 0)).toEqual([1, 2, 2, 1, 0, 1, 2, 2, 1]);
  expect(presses('T', 0)).toEqual([1, 2, 1, 0, 1, 2, 2, 1]);
  expect(presses('I', 1)).toEqual([2, 2, 2, 2, 1, 1, 2, 2, 2, 2]);
});

test('no keys lead to a place out of reach', () => {
  const board = createBoard(modern.field);
  const from = spawnLocation(modern, board, 'T');
  expect(keysTo(modern, board, from, { ...from, y: 9, spin: 'none' })).toBeNull();
});
