import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeBoard, parseBoard, stackHeight } from '../../src/engine/board.ts';
import { frameEnd } from '../../src/engine/clock.ts';
import { garbageMeter, receiveGarbage } from '../../src/engine/garbage.ts';
import {
  advanceMatch,
  applyMatchInput,
  copyMatch,
  createMatch,
  otherSide,
  playMatch,
  SIDES,
  takeMatchEvents,
  winnerOf,
  winsOf,
} from '../../src/modes/match.ts';
import { matchSetup, narrow, randomInputs, tap } from './narrow.ts';

const QUAD_READY = ['X.........', ...Array(4).fill('XXXXX.XXXX')];

/** A match whose first piece is an I, at the start of play, with these rows on each side. */
function matchWith(...boards) {
  const matches = Array.from({ length: 30 }, (_, seed) => createMatch(matchSetup({ seed })));
  const match = matches.find(({ round }) => round.games[0].queue[0] === 'I');
  boards.forEach((rows, side) => {
    const { board, rules } = match.round.games[side];
    Object.assign(board, parseBoard(rules.field, rows));
  });
  advanceMatch(match, match.round.origin);
  return match;
}

function play(match, side, actions, time = match.time) {
  for (const input of actions.flatMap((action) => tap(side, action, time))) applyMatchInput(match, input);
}

const garbageRows = (game) => makeBoard(game.board).filter((row) => row.includes('X'));
const incoming = (game) => game.garbage.incoming.reduce((sum, { rows }) => sum + rows, 0);
const afterFrame = (match, frame) => match.round.origin + frameEnd(frame);

describe('garbage', () => {
  test('an attack crosses at the end of its frame, and is ready 20 frames on', () => {
    const match = matchWith(QUAD_READY);
    const target = match.round.games[1];
    play(match, 0, ['cw', 'drop']);
    expect(incoming(target)).toBe(0);
    advanceMatch(match, afterFrame(match, 18));
    expect(garbageMeter(target)).toEqual({ ready: 0, waiting: 4 });
    play(match, 1, ['drop']);
    expect(garbageRows(target)).toEqual([]);
    advanceMatch(match, afterFrame(match, 19));
    expect(garbageMeter(target)).toEqual({ ready: 4, waiting: 0 });
    play(match, 1, ['drop']);
    expect(garbageRows(target)).toHaveLength(4);
    expect(new Set(garbageRows(target)).size).toBe(1);
  });

  test('attacks made in the same frame pass each other', () => {
    const match = matchWith(QUAD_READY, QUAD_READY);
    for (const side of SIDES) play(match, side, ['cw', 'drop'], match.time + 5);
    advanceMatch(match, afterFrame(match, 0));
    expect(match.round.games.map(incoming)).toEqual([4, 4]);
  });

  test('an attack cancels the oldest rows first, ready or not, and sends only what is left', () => {
    const match = matchWith(QUAD_READY, QUAD_READY);
    const { games } = match.round;
    receiveGarbage(games[0], 3, 0);
    receiveGarbage(games[1], 3, 0);
    receiveGarbage(games[1], 3, 5);
    for (const side of SIDES) play(match, side, ['cw', 'drop']);
    advanceMatch(match, afterFrame(match, 0));
    expect(incoming(games[0])).toBe(0);
    expect(games[1].garbage.incoming).toMatchObject([
      { rows: 2, readyFrame: 25 },
      { rows: 1, readyFrame: 20 },
    ]);
  });

  test('at most eight rows enter a lock, and a split batch keeps its hole', () => {
    const match = matchWith();
    const game = match.round.games[0];
    receiveGarbage(game, 11, -20);
    play(match, 0, ['drop']);
    expect(garbageRows(game)).toHaveLength(8);
    play(match, 0, ['drop']);
    expect(garbageRows(game)).toHaveLength(11);
    expect(new Set(garbageRows(game)).size).toBe(1);
  });

  test('no rows enter after a lock that clears', () => {
    const match = matchWith(['X.........', 'XXX....XXX']);
    const game = match.round.games[0];
    receiveGarbage(game, 2, -20);
    play(match, 0, ['drop']);
    expect([stackHeight(game.board), incoming(game)]).toEqual([1, 2]);
  });

  test.each([0, 25])('every row sent is cancelled, waiting or on the board (clear delay %i)', (frames) => {
    const rules = { ...narrow, clearDelay: { frames, align: 1 } };
    const seen = { cancelled: 0, entered: 0, arrivedDuringClear: 0 };
    const property = fc.property(fc.nat(), randomInputs, (seed, inputs) => {
      const match = createMatch(matchSetup({ rules, seed, firstTo: 1 }), true);
      const { games } = match.round;
      const tally = SIDES.map(() => ({ attack: 0, cells: 0 }));
      for (const input of inputs) {
        const before = games.map((game) => ({ rows: incoming(game), phase: game.phase }));
        applyMatchInput(match, input);
        takeMatchEvents(match).forEach((events, side) => {
          for (const lock of events.filter(({ kind }) => kind === 'lock')) {
            tally[side].attack += lock.attack;
            tally[side].cells += 4 - 4 * lock.lines;
          }
        });
        for (const side of SIDES) {
          const { garbage, board, phase } = games[side];
          const { cancelled: spent, outgoing } = games[otherSide(side)].garbage;
          const sent = tally[otherSide(side)].attack - spent - outgoing.reduce((sum, rows) => sum + rows, 0);
          // Cells that no piece accounts for came in as garbage, three to a row.
          const onBoard = (makeBoard(board).join('').replaceAll('.', '').length - tally[side].cells) / 3;
          expect(garbage.cancelled + incoming(games[side]) + onBoard).toBe(sent);
          const wasClearing = phase.kind === 'clearing' && phase === before[side].phase;
          if (wasClearing && incoming(games[side]) > before[side].rows) seen.arrivedDuringClear++;
        }
        if (winnerOf(match) !== null || match.round.outcome === 'draw') break;
      }
      for (const { garbage } of games) {
        seen.cancelled += garbage.cancelled;
        seen.entered += garbage.entered;
      }
    });
    fc.assert(property, { seed: 8, numRuns: 150 });
    expect(seen.cancelled).toBeGreaterThan(10);
    expect(seen.entered).toBeGreaterThan(10);
    expect(seen.arrivedDuringClear > 0).toBe(frames > 0);
  });
});

describe('rounds', () => {
  const topOut = (match, side) => play(match, side, Array(30).fill('drop'), Math.max(match.time, match.round.origin));

  test('both sides get the same pieces, and each round new ones', () => {
    const match = createMatch(matchSetup());
    const queues = () => match.round.games.map(({ queue }) => queue.join(''));
    const first = queues();
    topOut(match, 0);
    advanceMatch(match, match.time + 3000);
    expect(match.round.index).toBe(1);
    expect(first[0]).toBe(first[1]);
    expect(queues()[0]).toBe(queues()[1]);
    expect(queues()[0]).not.toBe(first[0]);
  });

  test('topping out in the same frame is a draw, and the first to two wins', () => {
    const match = createMatch(matchSetup());
    for (const losers of [[0], [0, 1], [1], [0]]) {
      expect(winnerOf(match)).toBeNull();
      for (const side of losers) topOut(match, side);
      advanceMatch(match, match.time + 3000);
    }
    expect(match.results.map(({ outcome }) => outcome)).toEqual([1, 'draw', 0, 1]);
    expect([winsOf(match), winnerOf(match)]).toEqual([[1, 2], 1]);
    expect(match.time).toBe(afterFrame(match, 0));
  });

  test('a direction held through the break is charged for the next round', () => {
    const match = createMatch(matchSetup());
    topOut(match, 0);
    applyMatchInput(match, { side: 1, action: 'left', down: true, time: match.time + 500 });
    advanceMatch(match, match.time + 3500);
    const { x, shape } = match.round.games[1].phase;
    expect(x + shape.left).toBe(0);
  });
});

test('a match depends on neither how often it is advanced, nor copying, nor how the sides are merged', () => {
  const property = fc.property(fc.nat(), randomInputs, fc.integer({ min: 5, max: 40 }), (seed, inputs, step) => {
    const setup = matchSetup({ rules: narrow, seed });
    const end = inputs.at(-1).time + 100;
    let stepped = createMatch(setup);
    let clock = 0;
    for (const input of inputs.toSorted((a, b) => a.time - b.time || b.side - a.side)) {
      for (; clock < input.time; clock += step) advanceMatch(stepped, clock);
      stepped = copyMatch(stepped);
      applyMatchInput(stepped, input);
    }
    advanceMatch(stepped, end);
    const whole = playMatch(setup, inputs, end);
    expect(stepped.results).toEqual(whole.results);
    expect(stepped.round).toEqual(whole.round);
  });
  fc.assert(property, { seed: 8, numRuns: 40 });
});
