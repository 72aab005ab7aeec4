import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellAt, fits, fullRow, isBlocked, makeBoard } from '../../src/engine/board.ts';
import { copyGame } from '../../src/engine/copy.ts';
import { advance, applyInput, takeEvents } from '../../src/engine/game.ts';
import { startGame } from '../../src/modes/setup.ts';
import { gameOf, tap } from '../support/game.ts';
import { anyInputs, anySetup } from '../support/inputs.ts';

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 7, numRuns: 300 });
/** A config holds its mode's functions, which are never equal. */
const stateOf = (game) => ({ ...game, config: null });
const cellCount = ({ board }) => makeBoard(board).join('').replaceAll('.', '').length;

function play(game, inputs) {
  for (const input of inputs) applyInput(game, input);
  return game;
}

test('no piece overlaps, and no cell comes or goes but by a lock, a clear or garbage', () => {
  let linesSeen = 0;
  check(anySetup, anyInputs, (setup, inputs) => {
    const game = startGame(setup, []);
    const { board } = game;
    let cells = cellCount(game);
    takeEvents(game);
    for (const input of inputs) {
      applyInput(game, input);
      const { phase } = game;
      if (phase.ending === 'push-out') return;
      if (phase.kind === 'falling' && !fits(board, phase.shape, phase.x, phase.y)) expect.fail('The piece overlaps.');
      for (const event of takeEvents(game)) {
        if (event.kind === 'lock') cells += 4 - event.lines * board.width;
        if (event.kind === 'garbage') cells += event.rows * (board.width - 1);
      }
    }
    expect(cellCount(game)).toBe(cells);
    expect(board.rows).not.toContain(fullRow(board));
    const everyCell = (look) =>
      Array.from(board.colours, (_, at) => look(at % board.width, Math.floor(at / board.width)));
    expect(everyCell((x, y) => isBlocked(board, x, y))).toEqual(everyCell((x, y) => cellAt(board, x, y) !== '.'));
    linesSeen += game.lines;
  });
  expect(linesSeen).toBeGreaterThan(20);
});

test('the same seed and inputs give the same game, however often the clock is advanced', () => {
  check(anySetup, anyInputs, fc.integer({ min: 1, max: 50 }), (setup, inputs, step) => {
    const ticked = startGame(setup, []);
    let now = ticked.time;
    for (const input of inputs) {
      for (; now <= input.time; now += step) advance(ticked, now);
      applyInput(ticked, input);
    }
    expect(stateOf(ticked)).toEqual(stateOf(play(startGame(setup, []), inputs)));
  });
});

test('a copy plays on as the original would, and neither touches the other', () => {
  check(anySetup, anyInputs, fc.nat(300), (setup, inputs, cut) => {
    const original = play(startGame(setup), inputs.slice(0, cut));
    const copy = play(copyGame(original), inputs.slice(cut));
    expect(stateOf(original)).toEqual(stateOf(play(startGame(setup), inputs.slice(0, cut))));
    expect(copy).toEqual(play(original, inputs.slice(cut)));
  });
});

test('every number in a game is whole', () => {
  check(anySetup, anyInputs, (setup, inputs) => {
    expect(
      JSON.stringify(play(startGame(setup, []), inputs), (_, value) =>
        typeof value === 'number' && !Number.isInteger(value) ? 'fraction' : value,
      ),
    ).not.toContain('fraction');
  });
});

test.each(Array.from({ length: 16 }, (_, pattern) => pattern.toString(2).padStart(4, '0')))(
  'one lock clears the full rows of %s, and keeps the rest in order',
  (pattern) => {
    const rows = [...pattern].map((full, index) => `${full === '1' ? 'X' : '.'}${'JLSZ'[index].repeat(4)}.XXXX`);
    const game = gameOf('modern', { queue: 'I', board: ['TT........', ...rows, 'OOOOOOOOO.'] });
    tap(game, 'cw drop');
    const kept = rows.filter((row) => row[0] === '.').map((row) => row.replace('.XXXX', 'IXXXX'));
    expect(makeBoard(game.board)).toEqual(['TT........', ...kept, 'OOOOOOOOO.']);
    expect(game.lines).toBe(4 - kept.length);
  },
);
