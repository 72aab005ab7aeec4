import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame } from '../../src/api/index.ts';
import { FULL_PACE } from '../../src/bot/driver.ts';
import { botSetup, playPiece } from '../../src/bot/self-play.ts';
import { fumenOfBoard } from '../../src/coach/fumen/position.ts';
import { outlookOf } from '../../src/coach/outlook.ts';
import { positionUnder } from '../../src/coach/position.ts';
import { createBoard, setCell } from '../../src/engine/board.ts';
import { piecesOf, shapesOf } from '../../src/engine/piece.ts';
import { isOver } from '../../src/engine/state.ts';
import { startGame } from '../../src/modes/setup.ts';
import { placementsOf } from '../../src/movegen/placements.ts';
import { checkProtocolRules } from '../../src/node/hosted/protocol-bot.ts';
import { BUILT_IN, RULE_NAMES } from '../../src/rules/built-in.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { otherShapes, withoutClashes } from '../rules/arbitrary.ts';
import { example, NO_SEVEN, OTHER_GAMES, upright } from '../support/examples.ts';
import { cellsKey, plainSearch } from '../support/plain-search.ts';

const oddRules = fc
  .record(
    { extends: fc.constantFrom(...RULE_NAMES), shapes: otherShapes, allSpin: fc.boolean() },
    { noNullPrototype: true },
  )
  .map(withoutClashes);

function selfPlay(rules, pieces, gravity = false) {
  const game = startGame(botSetup(rules, 1, gravity));
  while (game.pieces < pieces && !isOver(game)) playPiece(game, { nodes: 1500 }, FULL_PACE);
  return game;
}

test('for pieces of any size, joined or not, the flood finds just what the engine’s own moves reach', () => {
  const cells = fc.array(fc.tuple(fc.nat(9), fc.nat(8)), { minLength: 10, maxLength: 40 });
  let compared = 0;
  const property = fc.property(oddRules, cells, (rules, filled) => {
    const board = createBoard(rules.field);
    for (const [x, y] of filled) setCell(board, x, y, 'X');
    const search = plainSearch(rules);
    for (const piece of piecesOf(rules.shapes).filter((one) => 'ITAY'.includes(one))) {
      const shapes = shapesOf(rules.shapes)[piece];
      const found = placementsOf(rules, board, piece).map(
        ({ rotation, x, y, spin }) => `${cellsKey(shapes[rotation], x, y)} ${spin}`,
      );
      expect(found.sort()).toEqual([...search(board, piece)].map(([key, { spin }]) => `${key} ${spin}`).sort());
      compared += found.length;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(compared).toBeGreaterThan(2000);
});

test('each placement that the library lists for any pieces can be played, and leaves the board that it promised', () => {
  let played = 0;
  const property = fc.property(oddRules, fc.nat(), (rules, seed) => {
    const game = createGame({ rules, seed });
    for (let turn = 0; turn < 5 && !game.over; turn++, played++) {
      const placements = game.placements();
      const placement = placements[(seed + 7 * turn) % placements.length];
      const { pieces } = game.state();
      game.place(placement);
      if (game.state().pieces === pieces + 1) expect(game.state().board).toEqual(placement.board);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 25 });
  expect(played).toBeGreaterThan(80);
});

test('the computer plays any pieces without a fault', () => {
  fc.assert(
    fc.property(oddRules, (rules) => {
      expect(selfPlay(rules, 8, true).pieces).toBeGreaterThan(0);
    }),
    { seed: 3, numRuns: 15 },
  );
});

test.each(OTHER_GAMES)('the computer clears lines in %s', (name) => {
  const game = selfPlay(example(name), 60);
  expect([game.pieces, isOver(game)]).toEqual([60, false]);
  expect(game.lines).toBeGreaterThan(12);
});

test('the computer clears eight lines at once, also on top of a stack too tall for its masks', () => {
  const start = [...Array(8).fill('XXXXXXXXX.'), ...Array(19).fill('.XXXXXXXXX')];
  const rules = resolveRules({
    extends: 'course',
    field: { height: 40 },
    shapes: { ...NO_SEVEN, A: upright(8) },
    start,
  });
  expect(selfPlay(rules, 1).stats.clears).toEqual({ octuple: 1 });
});

test('what knows only the seven says so, and a board carried to them loses its other pieces', () => {
  const rules = example('small-pieces');
  const game = selfPlay(example('eighth-piece'), 1);
  expect(() => fumenOfBoard(game)).toThrow('only the seven usual pieces');
  expect(() => checkProtocolRules(game.rules)).toThrow('only the seven usual pieces');
  expect(outlookOf(game)).toBeNull();
  const { board, queue } = positionUnder(BUILT_IN.modern, selfPlay(rules, 1));
  expect([board.join('').replaceAll('.', ''), queue]).toEqual([expect.stringMatching(/^X+$/), []]);
});
