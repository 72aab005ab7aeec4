import { expect, test } from 'vitest';
import { createGame } from '../../src/api/index.ts';
import { makeBoard } from '../../src/engine/board.ts';
import { copyGame } from '../../src/engine/copy.ts';
import { advance } from '../../src/engine/game.ts';
import { raiseRows } from '../../src/engine/garbage.ts';
import { createDealer, deal, deckOf } from '../../src/engine/randomizer.ts';
import { hashOf, restore, snapshot } from '../../src/engine/snapshot.ts';
import { endGame } from '../../src/engine/state.ts';
import { modeNamed } from '../../src/modes/mode.ts';
import { createSetup, startGame } from '../../src/modes/setup.ts';
import { opacityAt, revealed } from '../../src/present/board-cues.ts';
import { clearNames } from '../../src/present/feats.ts';
import { parseSetup } from '../../src/replay/schema.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { parseMoves, playMove } from '../../src/scenario/moves.ts';
import { runScenario } from '../../src/scenario/run.ts';
import { NO_SEVEN, upright } from '../support/examples.ts';

const rulesOf = (base, changes) => resolveRules({ extends: base, ...changes });
const D = ['0,0'];

function play(rules, queue, moves, board?) {
  const events = [];
  const game = runScenario(rules, { board, queue: [...queue], moves: parseMoves(moves) }, events);
  return { game, locks: events.filter(({ kind }) => kind === 'lock') };
}

function dealt(changes, count) {
  const rules = rulesOf('course', changes);
  const dealer = createDealer(1);
  return Array.from({ length: count }, () => deal(rules.randomizer, deckOf(rules), dealer)).join('');
}

test('weights are chances in uniform, and copies in a bag', () => {
  const shapes = { ...NO_SEVEN, A: D, B: D, C: D };
  const weights = { A: 3, C: 0 };
  const bags = dealt({ shapes, randomizer: { kind: 'bag', weights } }, 200).match(/.{4}/g);
  expect(new Set(bags.map((bag) => [...bag].sort().join('')))).toEqual(new Set(['AAAB']));
  const drawn = dealt({ shapes, randomizer: { weights } }, 8000);
  expect(drawn).not.toContain('C');
  expect(drawn.replaceAll('B', '').length / 8000).toBeCloseTo(0.75, 1);
});

test.each(['reroll', 'history'])('%s deals just the set’s pieces, and avoids repeats', (randomizer) => {
  const drawn = dealt({ shapes: { I: null, T: null, D }, randomizer }, 3000);
  expect([...new Set(drawn)].sort().join('')).toBe('DJLOSZ');
  expect(drawn.match(/(.)(?=\1)/g).length).toBeLessThan(3000 / 6 / 2);
});

test.each([
  [5, 'Quintuple'],
  [6, 'Sextuple'],
  [7, 'Septuple'],
  [8, 'Octuple'],
])('a clear of %i lines has its name, and scores, attacks and runs back to back as a quad does', (size, name) => {
  const rules = rulesOf('modern', { shapes: { A: upright(size) } });
  const { game, locks } = play(rules, 'AAA', 'drop drop', Array(2 * size + 1).fill('XXXX.XXXXX'));
  const big = play(rules, 'AA', 'drop', ['X.........', ...Array(size).fill('XXXX.XXXXX')]).locks[0];
  expect([big.lines, big.points, big.attack]).toEqual([size, 800, 4]);
  expect(clearNames(rules, locks[1], 'en')).toEqual(['Back-to-back', name, 'Combo ×1']);
  expect(game.stats.clears).toEqual({ [name.toLowerCase()]: 2 });
});

test('another piece kicks as T does, and neither it nor a larger T makes a T-spin', () => {
  const { T } = rulesOf('modern', {}).shapes;
  const board = ['......XXXX', 'XXXX...XXX', 'XXXXX.XXXX'];
  const spun = (shapes, piece) => {
    const rules = rulesOf('modern', { shapes, spawn: { x: 3, y: 21 } });
    const [{ spin, lines }] = play(rules, piece + piece, 'ccw right down*20 ccw drop', board).locks;
    return [spin, lines];
  };
  expect(spun({}, 'T')).toEqual(['full', 2]);
  expect(spun({ A: T }, 'A')).toEqual(['none', 2]);
  expect(spun({ T: T.map((cells) => `${cells} 1,6`) }, 'T')).toEqual(['none', 2]);
  for (const base of ['modern', 'arcade']) {
    const rules = rulesOf(base, { shapes: { B: ['0,0 0,-1', '0,0 1,0'] } });
    expect(play(rules, 'B', 'right*9 cw').game.phase).toMatchObject({ rotation: 1, x: 8 });
  }
});

test.each(['modern', 'nes', 'arcade', 'tetrix'])(
  'under the controls of %s, every row counts once, by Down or by gravity',
  (base) => {
    const terms = [
      { per: 'downRow', points: 1000 },
      { per: 'fallRow', points: 1 },
    ];
    const game = createGame({ rules: { extends: base, scoring: { kind: 'sum', terms }, shapes: { ...NO_SEVEN, D } } });
    const rowNow = () => game.state().active.cells[0][1];
    const first = rowNow();
    game.press('down', 2000);
    game.release('down', 2150);
    while (game.state().pieces === 0) game.advanceTo(game.time + 100);
    const [pushed, fallen] = [Math.floor(game.state().score / 1000), game.state().score % 1000];
    expect(Math.min(pushed, fallen)).toBeGreaterThan(0);
    expect(pushed + fallen).toBe(first);
  },
);

test('a goal by score ends a marathon and no other mode, and a level stays when the score falls', () => {
  const rules = {
    extends: 'course',
    scoring: {
      kind: 'sum',
      terms: [
        { per: 'piece', points: 10 },
        { per: 'hole', points: -9 },
      ],
    },
    levels: { kind: 'score', at: [10] },
    ending: { score: 10 },
  };
  const afterDrop = (mode) => {
    const game = createGame({ rules, mode, queue: 'I' });
    game.tap('drop');
    return [game.state().ending, game.state().level];
  };
  expect(['marathon', 'endless', 'sprint'].map(afterDrop)).toEqual([
    ['finished', 2],
    [null, 2],
    [null, 1],
  ]);
  const { game } = play(resolveRules({ ...rules, ending: {} }), 'OII', 'drop drop');
  expect([game.score, game.level]).toEqual([0, 2]);
});

test('levels by pieces may start at 1', () => {
  const rules = rulesOf('course', { levels: { kind: 'pieces', first: 1, every: 2 } });
  expect(['', 'drop', 'drop*2'].map((moves) => play(rules, 'III', moves).game.level)).toEqual([1, 1, 2]);
});

test('the starting board stays under a given queue, gives way to a given board, and rides on garbage', () => {
  const start = Array(12).fill('X.........');
  const rules = { extends: 'course', start };
  expect(createGame({ rules, queue: 'I' }).state().board).toEqual(start);
  expect(createGame({ rules, board: [] }).state().board).toEqual([]);
  const dug = createGame({ rules, mode: 'dig' }).state();
  expect([dug.over, dug.board.length, dug.board.slice(0, 12)]).toEqual([false, 16, start]);
});

test('a piece that the set lacks is refused in a queue, a scenario and a replay', () => {
  const file = { extends: 'course', shapes: { D, S: null } };
  const rules = resolveRules(file);
  const message = 'queue: unknown piece "S"; the pieces are I, O, T, Z, J, L and D';
  expect(() => createGame({ rules: file, queue: 'dS' })).toThrow(message);
  expect(() => play(rules, 'DS', '')).toThrow(message);
  const position = { board: [], queue: ['D', 'S'], hold: null, afterQueue: 'end' };
  expect(() => parseSetup(createSetup(rules, 1, { position }))).toThrow(message);
});

function fading(frames) {
  const rules = rulesOf('course', {
    shapes: { ...NO_SEVEN, A: upright(2) },
    start: ['XXXX.XXXXX'],
    stack: { kind: 'fade', frames },
  });
  return startGame(createSetup(rules, 1, { mode: modeNamed('practice', rules, 0), gravity: false }));
}

test('a piece fades on time wherever clears and garbage move it, and is back when the game ends', () => {
  const game = fading(60);
  playMove(game, 'drop');
  raiseRows(game, [0]);
  expect(makeBoard(game.board)).toEqual(['....A.....', '.XXXXXXXXX']);
  const copies = [game, copyGame(game), restore(game.config, JSON.parse(JSON.stringify(snapshot(game))))];
  for (const copy of copies) {
    const seen = [400, 800, 999, 1000].map((time) => {
      advance(copy, time);
      return opacityAt(copy, 4, 1);
    });
    expect([...seen, opacityAt(copy, 4, 0)]).toEqual([1, 0.5, 0.25, 0, 1]);
  }
  expect(new Set(copies.map(hashOf)).size).toBe(1);
  endGame(game, 'block-out');
  expect(opacityAt(game, 4, 1)).toBe(1);
});

test('an invisible piece vanishes as it locks, and the starting board stays', () => {
  const game = fading(0);
  for (const move of ['left', 'drop']) playMove(game, move);
  expect([0, 1, 2].map((y) => opacityAt(game, 3, y))).toEqual([1, 0, 0]);
  expect(opacityAt(revealed(game), 3, 1)).toBe(1);
});
