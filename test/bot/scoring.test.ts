import { describe, expect, test } from 'vitest';
import { FULL_PACE, inputsFor } from '../../src/bot/driver.ts';
import { bestClearOf, wasteOf } from '../../src/bot/prices.ts';
import { botSetup, playPiece } from '../../src/bot/self-play.ts';
import { appraise, think } from '../../src/bot/think.ts';
import { HUMAN_TAP_MS, viewOf } from '../../src/bot/view.ts';
import { keyboardFor } from '../../src/coach/device.ts';
import { hintAmong } from '../../src/coach/plan.ts';
import { boardAfter, reasonFor } from '../../src/coach/reason.ts';
import { copyGame } from '../../src/engine/copy.ts';
import { advance, applyInput } from '../../src/engine/game.ts';
import { parseQueue } from '../../src/engine/piece.ts';
import { isOver } from '../../src/engine/state.ts';
import { createSetup, startGame } from '../../src/modes/setup.ts';
import { placementsOf, sameCells } from '../../src/movegen/placements.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { BotGame } from '../../src/session/bot-game.ts';

const { nes, arcade, course, console: plain } = BUILT_IN;
const BUDGET = { nodes: 3000 };
const twentyG = { ...arcade, gravity: { kind: 'rate', unit: 1, table: [[0, 20]] } };
const paying = (points) => ({ ...course, name: 'own', scoring: { kind: 'lines', points } });

function play(setup, pieces) {
  const game = startGame(setup);
  while (!isOver(game) && game.pieces < pieces) playPiece(game, BUDGET, FULL_PACE);
  return game;
}

function nesAt(startLevel, board, queue) {
  const position = { board, queue: parseQueue(queue), hold: null, afterQueue: 'random' };
  const game = startGame(createSetup(nes, 1, { position, startLevel }));
  game.keys.hover = 0;
  return game;
}

test('the price of a clear comes from the scoring', () => {
  expect(wasteOf(course.scoring)).toEqual([0, 0.8, 1.2, 1, 0]);
  expect(wasteOf(plain.scoring)).toEqual([0, 0, 0, 0, 0]);
  const sets = [nes, arcade, plain, paying([1, 10, 10, 10]), paying([9, 1, 1, 1]), paying([0, 0, 0, 0])];
  expect(sets.map(({ scoring }) => bestClearOf(scoring))).toEqual([4, 4, 1, 2, 1, 1]);
});

test.each([
  ['nes from level 18', botSetup(nes, 1, true, 18)],
  ['arcade at 20G', botSetup(twentyG, 1, true)],
  ['course', botSetup(course, 1, false)],
])('in %s, it makes tetrises', (_, setup) => {
  const { pieces, lines, stats } = play(setup, 200);
  expect(pieces).toBe(200);
  expect((4 * stats.clears.quad) / lines).toBeGreaterThan(0.35);
});

test('own rules that pay for doubles get doubles, and those that pay by the line get no well', () => {
  const { clears } = play(botSetup(paying([1, 10, 10, 10]), 1, false), 200).stats;
  expect(clears.double).toBeGreaterThan(2 * (clears.single ?? 0));
  expect(play(botSetup(paying([1, 2, 3, 4]), 1, false), 200).stats.clears.quad ?? 0).toBeLessThan(2);
});

test('at 20G it stands an I up as it enters, on a real clock too', async () => {
  const service = { search: async (view) => think(view, BUDGET) };
  const computer = new BotGame(twentyG, 1, service, 0, { gravity: true });
  const entered = [];
  for (let now = 0; computer.game.pieces < 25; now += 16) {
    const hasSpawned = computer.tick(now).some(({ kind, piece }) => kind === 'spawn' && piece === 'I');
    if (hasSpawned && computer.game.pieces > 0) entered.push(computer.game.phase.rotation);
    await Promise.resolve().then().then();
  }
  expect(new Set(entered)).toEqual(new Set([1]));
});

describe('against fast gravity', () => {
  const wellAt = (height) => Array(height).fill('XXXXXXXXX.');
  const clears = (game, { placement }) => boardAfter(game, placement).lines;

  test.each([18, 19])('every move that it lists at level %i can be played', (level) => {
    const board = ['...XX.....', '..XXXX..X.', ...Array(3).fill('..XXXXX.X.'), ...Array(4).fill('.XXXXXXXX.')];
    for (const piece of 'IOTSZJL') {
      const start = nesAt(level, board, piece);
      for (const move of think(viewOf(start), { nodes: 1 }).moves) {
        const game = copyGame(start, []);
        for (const input of inputsFor(game, [move], FULL_PACE)) applyInput(game, input);
        advance(game, game.time + 1000);
        expect(
          sameCells(
            nes,
            game.events.find(({ kind }) => kind === 'lock'),
            move.placement,
          ),
        ).toBe(true);
      }
    }
  });

  test('a well is in reach up to a height that depends on the tapping', () => {
    const isInReach = (height, keyMs) => {
      const game = nesAt(19, wellAt(height), 'IO');
      return think(viewOf(game, keyMs), BUDGET).moves.some((move) => clears(game, move) === 4);
    };
    expect([isInReach(9, 0), isInReach(10, 0), isInReach(9, 170)]).toEqual([true, false, false]);
  });

  test('a hint is the tetris, though a slow hand could not make it', () => {
    const game = nesAt(18, wellAt(8), 'IO');
    const { moves } = think(viewOf(game, HUMAN_TAP_MS), BUDGET);
    expect(clears(game, hintAmong(game, moves, keyboardFor(nes))[0])).toBe(4);
  });
});

test('a review of nes finds a needless burn costly, and names it', () => {
  const game = nesAt(0, ['XXXXX.....', ...Array(3).fill('XXXXXXXXX.')], 'IO');
  const played = placementsOf(nes, game.board, 'I').find((placement) => boardAfter(game, placement).lines === 3);
  const { best, lastingCost } = appraise(viewOf(game, HUMAN_TAP_MS), played, { nodes: 24_000 });
  expect(lastingCost).toBeGreaterThan(0);
  expect(reasonFor({ game, played, better: best.placement, isFatal: false, ranksByTime: false })).toBe('smallClear');
});
