import { describe, expect, test } from 'vitest';
import { frameEnd } from '../../src/engine/clock.ts';
import { advance, press, release } from '../../src/engine/game.ts';
import { gradeOf } from '../../src/engine/grades.ts';
import { showsGhost } from '../../src/engine/rules.ts';
import { isGrounded } from '../../src/engine/spawn.ts';
import { clearNames } from '../../src/present/feats.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { framesChanging, frameWhen, gameOf, locksOf, repeated, runFrames, tap } from '../support/game.ts';

const arcade = (options) => gameOf('arcade', { queue: 'OOO', ...options });
const hasLocked = ({ pieces }) => pieces > 0;
const hasPiece = ({ phase }) => phase.kind === 'falling';
const SINGLE = { queue: 'II', board: ['.........X', 'XXX....XXX'] };

/** Pushes the piece down until it locks, and returns that frame. */
function pushDown(game) {
  const before = game.pieces;
  press(game, 'down', game.time);
  const frame = frameWhen(game, ({ pieces }) => pieces > before);
  release(game, 'down', game.time);
  return frame;
}

describe('gravity', () => {
  const levels =
    '0 30 35 40 50 60 70 80 90 100 120 140 160 170 200 220 230 233 236 239 243 247 251 300 330 360 400 420 450 500 999';
  const rates =
    '4 6 8 10 12 16 32 48 64 80 96 112 128 144 4 32 64 96 128 160 192 224 256 512 768 1024 1280 1024 768 5120';
  const from = levels.split(' ').map(Number);
  test.each(rates.split(' ').map((rate, index) => [from[index], from[index + 1] - 1, Number(rate)]))(
    'from level %i to %i is %i/256, counting the spawn frame',
    (first, last, rate) => {
      for (const game of [arcade({ startLevel: first }), arcade({ startLevel: last })]) {
        for (let steps = 1; game.phase.lockTimer === 0; steps++) {
          expect(game.phase.rowsFallen).toBe(Math.min(18, Math.floor((steps * rate) / 256)));
          runFrames(game, 1);
        }
      }
    },
  );

  test('Down moves a row a frame and locks on landing, but not with a direction held', () => {
    expect(pushDown(arcade())).toBe(17);
    const game = arcade();
    press(game, 'left', 0);
    press(game, 'down', 0);
    expect(framesChanging(game, 'y', 30)).toEqual([]);
  });

  test('at 20G a turn and a shift in one frame carry a piece over a gap', () => {
    const [together, apart] = [0, 1].map(() =>
      arcade({ queue: 'I', board: ['...X......', '...X......', '...X..X...'], startLevel: 500 }),
    );
    tap(together, 'cw right');
    tap(apart, 'cw');
    runFrames(together, 1);
    runFrames(apart, 1);
    expect([together.phase.y, apart.phase.y]).toEqual([4, 3]);
  });
});

describe('delays', () => {
  test('a piece locks on its 30th grounded frame, however it moves', () => {
    const game = arcade({ queue: 'T', startLevel: 500 });
    while (!hasLocked(game)) {
      tap(game, game.frame % 2 ? 'left cw' : 'right ccw');
      runFrames(game, 1);
    }
    expect(game.frame - 1).toBe(29);
  });

  test('only a row down restarts the lock delay', () => {
    const game = arcade({ board: ['XXXXX.....'], startLevel: 500 });
    runFrames(game, 20);
    tap(game, 'right');
    expect(frameWhen(game, hasLocked)).toBe(20 + 29);
  });

  test.each([
    [30, {}],
    [71, SINGLE],
  ])('%i frames lie between the lock and the spawn', (frames, options) => {
    const game = arcade(options);
    const locked = pushDown(game);
    expect(frameWhen(game, hasPiece) - locked - 1).toBe(frames);
  });
});

describe('DAS', () => {
  test('shifts on the 1st frame, the 16th and each one after', () => {
    const game = arcade();
    press(game, 'left', 0);
    expect(framesChanging(game, 'x', 30)).toEqual([0, 15, 16, 17]);
  });

  test('counts both directions as neither, and each quick tap as one', () => {
    const game = arcade();
    press(game, 'left', 0);
    press(game, 'right', 1);
    expect(framesChanging(game, 'x', 30)).toEqual([]);
    const tapped = arcade();
    for (const time of [5, 20, 40]) tap(tapped, 'left', time);
    expect([framesChanging(tapped, 'x', 5), tapped.phase.x]).toEqual([[2], 0]);
  });

  test.each([
    [5, 1],
    [16, 1],
    [17, 2],
    [30, 15],
    [31, 1],
  ])('pressed on frame %i of the entry delay shifts on active frame %i', (pressed, active) => {
    const game = arcade();
    const locked = pushDown(game);
    press(game, 'left', frameEnd(locked + pressed - 1));
    const spawned = frameWhen(game, hasPiece);
    expect(framesChanging(game, 'x', 16)[0] - spawned).toBe(active);
  });

  test('does not see a release on the spawn frame', () => {
    const game = arcade();
    const locked = pushDown(game);
    press(game, 'left', game.time);
    release(game, 'left', frameEnd(locked + 30));
    press(game, 'left', frameEnd(locked + 31));
    expect(framesChanging(game, 'x', 3)).toHaveLength(3);
  });
});

describe('initial rotation', () => {
  test.each([
    [['cw'], [], 1],
    [['cw', 'ccw'], [], 3],
    [['cw'], ['....X.....', ...repeated('X.........', 20)], 0],
  ])('with %j held', (held, board, rotation) => {
    const game = arcade({ queue: 'T', board, countdown: 100 });
    for (const action of held) press(game, action, -50);
    advance(game, 200);
    expect(game.phase.rotation).toBe(rotation);
  });

  test('comes before the first gravity step at 20G', () => {
    const game = arcade({ queue: 'OI', startLevel: 500 });
    pushDown(game);
    press(game, 'ccw', game.time);
    frameWhen(game, hasPiece);
    expect([game.phase.rotation, isGrounded(game, game.phase)]).toEqual([1, true]);
  });
});

describe('levels and grades', () => {
  test.each([
    [0, 1, {}],
    [99, 99, {}],
    [998, 998, {}],
    [99, 101, SINGLE],
  ])('from level %i the next piece enters on %i', (startLevel, level, options) => {
    const game = arcade({ startLevel, ...options });
    pushDown(game);
    frameWhen(game, hasPiece);
    expect(game.level).toBe(level);
  });

  test('the ghost goes at level 100', () => {
    expect([99, 100].map((level) => showsGhost(BUILT_IN.arcade, level))).toEqual([true, false]);
  });

  test('each grade comes at its score', () => {
    const hundreds = [4, 8, 14, 20, 35, 55, 80, 120, 160, 220, 300, 400, 520, 660, 820, 1000, 1200];
    const grades = '9 8 7 6 5 4 3 2 1 S1 S2 S3 S4 S5 S6 S7 S8 S9'.split(' ');
    const gradeAt = (score) => gradeOf({ ...arcade(), score });
    expect(hundreds.map((score) => gradeAt(score * 100 - 1))).toEqual(grades.slice(0, -1));
    expect(hundreds.map((score) => gradeAt(score * 100))).toEqual(grades.slice(1));
  });

  /** Clears a line on the game's `frames`th frame, which brings it to `level` and `score`. */
  function clearAt(level, score, frames, gradeChecksPassed = 0) {
    const game = arcade({ ...SINGLE, startLevel: level - 1 });
    frameWhen(game, ({ phase }) => isGrounded(game, phase));
    const sofar = { score: score - Math.ceil(level / 4), frame: frames - 1, time: frameEnd(frames - 2) };
    pushDown(Object.assign(game, sofar, { gradeChecksPassed }));
    return game;
  }

  test.each([
    [300, 12_000, 15_300],
    [500, 40_000, 27_000],
    [999, 126_000, 48_600],
  ])('the check at level %i needs %i points within %i frames', (level, score, frames) => {
    const games = [clearAt(level, score, frames), clearAt(level, score - 1, frames), clearAt(level, score, frames + 1)];
    expect(games.map((game) => game.gradeChecksPassed)).toEqual([1, 0, 0]);
  });

  test('level 999 stops the clock, with Gm only for all three checks', () => {
    const [master, short] = [2, 1].map((passed) => clearAt(999, 126_000, 48_600, passed));
    advance(master, 900_000);
    expect(master).toMatchObject({ level: 999, time: 810_000, phase: { ending: 'finished' } });
    expect([gradeOf(master), gradeOf(short)]).toEqual(['Gm', 'S9']);
  });

  test.each([
    ['II', repeated('XXX....XXX', 2), []],
    ['OO', repeated('XXXX..XXXX', 4), ['Combo ×1']],
  ])('two clears by %s name a combo only if it multiplied the score', (queue, rows, names) => {
    const game = arcade({ queue, board: ['X.........', ...rows, '.XXXXXXXXX'] });
    pushDown(game);
    pushDown(game);
    expect(locksOf(game)[1].lines).toBeGreaterThan(0);
    expect(clearNames(game.rules, locksOf(game)[1], 'en')).toEqual(names);
  });
});
