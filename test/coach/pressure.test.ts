import { expect, test } from 'vitest';
import { levelsOf, NO_PRESSURE } from '../../src/coach/pressure.ts';
import { practiceStore } from '../../src/coach/saved-practice.ts';
import { DEFAULT_HANDLING } from '../../src/engine/action.ts';
import { makeBoard } from '../../src/engine/board.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { Practice } from '../../src/session/practice.ts';

function practiceUnder(changes, { rules = BUILT_IN.modern, board = [], queue = '', gravity = false } = {}) {
  const position = { board, queue: [...queue], hold: null, afterQueue: 'random' };
  const pressure = { ...NO_PRESSURE, ...changes };
  return new Practice({ rules, seed: 3, position }, { gravity, handling: DEFAULT_HANDLING, pressure });
}

function tap(practice, now, keys) {
  for (const action of keys.split(' ')) for (const down of [true, false]) practice.input(action, down, now);
}

const holesOf = ({ game }) => makeBoard(game.board).flatMap((row) => (/^X*\.X*$/.test(row) ? row.indexOf('.') : []));

test.each([
  [0, 1],
  [100, 4],
])('timed garbage at a messiness of %i rises at the next lock, and undo takes it back', (messiness, runs) => {
  const practice = practiceUnder({ seconds: 5, rows: 4, messiness });
  tap(practice, 0, 'left');
  practice.tick(4900);
  expect(practice.game.garbage.incoming).toEqual([]);
  tap(practice, 6000, 'drop');
  const holes = holesOf(practice);
  expect([holes.length, holes.filter((hole, row) => hole !== holes[row - 1]).length]).toEqual([4, runs]);
  practice.undo();
  expect([holesOf(practice), practice.game.garbage.incoming]).toEqual([[], []]);
});

test('a share of an attack comes back, and all of it survives a reload', () => {
  const practice = practiceUnder({ backfire: 50 }, { board: Array(5).fill('XXXXXXXXX.'), queue: 'IOO' });
  tap(practice, 0, 'cw right right right right drop');
  expect(practice.game.garbage.incoming).toHaveLength(2);
  const reopened = () => {
    const notebook = { timeline: practice.timeline, ...practice.conditions, menuRules: 'modern' };
    const { timeline, pressure } = practiceStore.parse(JSON.parse(JSON.stringify(practiceStore.make(notebook))));
    return new Practice(timeline, { ...practice.conditions, pressure });
  };
  expect(reopened().game.garbage.incoming).toHaveLength(2);
  tap(practice, 1000, 'drop');
  tap(practice, 2000, 'left left drop');
  expect(holesOf(practice)).toHaveLength(3);
  expect([makeBoard(reopened().game.board), reopened().conditions]).toEqual([
    makeBoard(practice.game.board),
    practice.conditions,
  ]);
});

test('a level sets the gravity, and one that the rule set lacks is its lowest', () => {
  const piecesAt = (level, rules) => {
    const practice = practiceUnder({ level }, { rules, gravity: true });
    tap(practice, 0, 'left');
    practice.tick(5000);
    return [practice.game.level, practice.game.pieces > 1];
  };
  expect([piecesAt(19, BUILT_IN.nes), piecesAt(500, BUILT_IN.arcade), piecesAt(500, BUILT_IN.modern)]).toEqual([
    [19, true],
    [500, true],
    [1, false],
  ]);
  expect(levelsOf(BUILT_IN.course)).toEqual([0]);
});
