import { expect, test } from 'vitest';
import { makeBoard } from '../../src/engine/board.ts';
import { LANGUAGES } from '../../src/i18n/language.ts';
import { CLASSICS, SCENES, TRAITS } from '../../src/present/classic-scenes.ts';
import { filmScene, keyShot } from '../../src/present/demonstration.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { boundsOf, hasCell } from '../../src/rules/drawing.ts';
import { classicsWords } from '../../src/web/features/classics/words.ts';

const locksOf = (shots) => shots.flatMap(({ lock }) => lock ?? []);
const scored = (shots) => locksOf(shots).map(({ lines, points }) => [lines, points]);
const placeOf = ({ falling }) => falling.cells.map(String).sort().join(' ');
const boundsIn = ({ falling }) => boundsOf(falling.cells);
const isUpright = (shot) => boundsIn(shot).left === boundsIn(shot).right;
const lockAt = (shots) => shots.findIndex(({ lock }) => lock);
const isUnderLedge = ({ board, falling }) => falling.cells.some(([x, y]) => board.rows[y + 1] & (1 << x));

function turnsOnMark(shots) {
  for (const shot of shots) {
    expect(shot.outcome).toBeUndefined();
    expect(shot.marked).toEqual(shots[0].marked);
    expect(hasCell(shot.falling.cells, shot.marked[0])).toBe(true);
  }
}

function slidesUnderLedge(shots) {
  const landed = shots.findIndex((shot) => boundsIn(shot).bottom === 0);
  const after = shots.slice(landed + 1, lockAt(shots) + 1);
  expect(after.map(({ move }) => move)).toEqual(['left', 'left', 'fall']);
  expect([shots[landed], after.at(-1)].map(isUnderLedge)).toEqual([false, true]);
}

function dropsLock(shots) {
  const drops = shots.filter(({ move }) => move === 'drop');
  expect(drops).not.toEqual([]);
  for (const drop of drops) expect([drop.outcome, boundsIn(drop).bottom]).toEqual(['locked', 0]);
}

/** What each caption claims. A claim returns the figures that the caption must state. */
const CLAIMS = {
  tetrix: {
    turns(shots, rules) {
      turnsOnMark(shots);
      expect([rules.turns, shots[0].falling.piece, new Set(shots.map(placeOf)).size]).toEqual([['cw'], 'I', 4]);
    },
    locks(shots) {
      const [before, locked] = shots.slice(lockAt(shots) - 1);
      expect([before, locked].map((shot) => boundsIn(shot).bottom)).toEqual([1, 0]);
      expect(isUnderLedge(locked)).toBe(false);
      expect(SCENES.tetrix.locks.board).toEqual(SCENES.pivot.locks.board);
    },
    scores(shots, { scoring }) {
      const fell = boundsIn(shots[0]).bottom - boundsIn(shots[lockAt(shots)]).bottom;
      expect(scored(shots)).toEqual([[1, scoring.piece + fell + scoring.line]]);
      return [scoring.piece, fell, scoring.line, shots.at(-1).score];
    },
  },
  pivot: {
    turns(shots) {
      turnsOnMark(shots);
      expect(new Set(shots.slice(1).map(({ move }) => move))).toEqual(new Set(['cw', 'ccw']));
    },
    locks: slidesUnderLedge,
    scores(shots, { scoring: { points } }) {
      expect(scored(shots)).toEqual([[4, 10]]);
      return [...points, shots.at(-1).score, 4 * points[0]];
    },
  },
  console: {
    turns(shots) {
      for (const { falling, marked } of shots) expect(falling.cells.every((cell) => hasCell(marked, cell))).toBe(true);
      expect(shots.filter(({ outcome }) => outcome)).toEqual([shots.at(-1)]);
      expect(shots.at(-1)).toMatchObject({ move: 'cw', outcome: 'refused', marked: { length: 6 } });
    },
    locks(shots) {
      expect(placeOf(shots[lockAt(shots)])).toBe(placeOf(shots[lockAt(shots) - 1]));
      const [lastLock, end] = shots.slice(-2);
      expect([hasCell(lastLock.falling.cells, end.marked[0]), end.outcome]).toEqual([true, 'over']);
    },
    scores(shots, { scoring }) {
      expect(locksOf(shots)).toMatchObject([{ rows: [0, 2], points: 2 * scoring.points[0] }]);
      expect(makeBoard(shots.at(-1).board).at(-1)).toBe('JT.SOOZZLI');
      return [scoring.points[0], shots.at(-1).score];
    },
  },
  course: {
    turns(shots) {
      const turns = shots.filter(({ move }) => move === 'cw');
      expect(turns.map((shot) => shot.outcome ?? isUpright(shot))).toEqual(['refused', true, false, true]);
      expect(turns.slice(0, 2).map(({ marked }) => marked[0][1])).toEqual([19, 18]);
    },
    locks: dropsLock,
    scores(shots, rules) {
      expect(scored(shots).flat()).toEqual([1, 1, 4, 20]);
      const reward = ({ scoring: { points = [1, 2, 3, 4] } }) => points[3] / points[0];
      expect(CLASSICS.filter((name) => reward(BUILT_IN[name]) >= reward(rules))).toEqual(['course']);
      return [1, 20];
    },
  },
  wide: {
    turns(shots) {
      const distinct = (key) => new Set(locksOf(shots).map((lock) => lock[key])).size;
      expect([locksOf(shots).length, distinct('piece'), distinct('rotation')]).toEqual([3, 1, 3]);
      expect(shots.map(({ move }) => move)).not.toContain('cw');
    },
    locks(shots) {
      slidesUnderLedge(shots);
      dropsLock(shots);
    },
    scores(shots, { field, scoring }) {
      expect([field.width, scored(shots)]).toEqual([16, [[4, 1500]]]);
      return [scoring.points[0], 1500];
    },
  },
};

test.each(CLASSICS.flatMap((name) => TRAITS.map((trait) => [name, trait])))(
  'the scene of how %s %s does what its caption says',
  (name, trait) => {
    const shots = filmScene(BUILT_IN[name], SCENES[name][trait]);
    const figures = CLAIMS[name][trait](shots, BUILT_IN[name]) ?? [];
    for (const language of LANGUAGES) {
      const stated = classicsWords[language].sets[name].captions[trait].replace(/,(?=\d)/g, '').match(/\d+/g) ?? [];
      expect(stated.map(Number)).toEqual(figures);
    }
    if (trait === 'scores') expect(shots[keyShot(shots)].lock.lines).toBeGreaterThan(0);
  },
);

test.each(['pivot', 'course', 'wide'])('the card of %s lists its real points', (name) => {
  for (const language of LANGUAGES) {
    const { scores } = classicsWords[language].sets[name].brief;
    expect(
      scores
        .replace(/,(?=\d)/g, '')
        .match(/\d+/g)
        .map(Number),
    ).toEqual(BUILT_IN[name].scoring.points);
  }
});
