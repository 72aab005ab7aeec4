import { describe, expect, test } from 'vitest';
import { activePiece } from '../../src/engine/state.ts';
import { createSetup } from '../../src/modes/setup.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { Session } from '../../src/session/session.ts';
import { Steering } from '../../src/web/game/input/touch/steering.ts';
import { Stroke } from '../../src/web/game/input/touch/stroke.ts';

const CELL = 24;

/** Draws legs of `[dx, dy, ms]` with a sample every 8 ms. */
function draw(...legs) {
  let at = { x: 0, y: 0, time: 0 };
  const stroke = new Stroke(at, CELL);
  const steps = [];
  for (const [dx, dy, ms] of legs) {
    for (let sample = 0; sample < ms / 8; sample++) {
      at = { x: at.x + (dx * 8) / ms, y: at.y + (dy * 8) / ms, time: at.time + 8 };
      steps.push(...stroke.moveTo(at));
    }
  }
  const count = (step) => steps.filter((other) => other === step).length;
  return { left: count('left'), right: count('right'), down: count('down'), finish: stroke.liftAt(at) };
}

describe('a stroke', () => {
  test.each([48, 400, 2000])('takes a step for each cell, in %i ms', (ms) => {
    expect(draw([4 * CELL, 10, ms], [-CELL, 0, ms])).toEqual({ left: 1, right: 4, down: 0, finish: null });
  });

  test('that trembles on the edge of a cell takes one step', () => {
    const tremble = Array.from({ length: 20 }, (_, index) => [index % 2 ? 5 : -5, 0, 16]);
    expect(draw([18, 0, 80], ...tremble)).toMatchObject({ left: 0, right: 1 });
  });

  test('is a tap if it is short, though it slips', () => {
    expect(draw([7, 6, 64]).finish).toBe('tap');
    expect(draw([0, 0, 800]).finish).toBe(null);
  });

  test('does not drift on a flick that slants, or curls at its end', () => {
    expect(draw([90, 160, 80])).toMatchObject({ right: 0, finish: 'flick-down' });
    expect(draw([-10, 120, 64], [-45, 20, 24])).toMatchObject({ left: 0, finish: 'flick-down' });
    expect(draw([50, -90, 64])).toMatchObject({ right: 0, down: 0, finish: 'flick-up' });
  });

  test('may move and then flick', () => {
    expect(draw([-3 * CELL, 0, 160], [-20, 90, 56])).toMatchObject({ left: 3, finish: 'flick-down' });
  });

  test('only lowers if it is slow, or stops before it lifts', () => {
    expect(draw([20, 5.5 * CELL, 480])).toEqual({ left: 0, right: 0, down: 5, finish: null });
    expect(draw([0, 200, 80], [0, 0, 160]).finish).toBe(null);
  });

  test('may lower and then tuck', () => {
    expect(draw([0, 200, 400], [CELL, 0, 120])).toMatchObject({ right: 1, finish: null });
  });
});

function steer(rules) {
  let now = 0;
  const session = new Session(createSetup(rules, 3), now);
  const steering = new Steering({ game: () => session.game, key: (action, down) => session.input(action, down, now) });
  const frame = () => {
    now += 16;
    session.tick(now);
    steering.run();
  };
  const until = (isDone) => {
    for (let frames = 0; !isDone(); frames++, frame()) expect(frames).toBeLessThan(400);
  };
  until(() => activePiece(session.game));
  return { session, steering, until, piece: () => ({ ...activePiece(session.game) }), time: () => now };
}

describe.each(Object.values(BUILT_IN))('steering under $name', (rules) => {
  test('makes every step of a swipe that arrives at once', () => {
    const { steering, until, piece, time } = steer(rules);
    const [{ x }, began] = [piece(), time()];
    for (const way of ['left', 'left', 'left', 'right']) steering.shift(way);
    until(() => !steering.isBusy && piece().x === x - 2);
    expect(time() - began).toBeLessThan(120);
  });

  test('lowers by the rows that were dragged, and lets go', () => {
    const { session, steering, until, piece, time } = steer(rules);
    const [{ y }, began] = [piece(), time()];
    for (let row = 0; row < 4; row++) steering.lower();
    until(() => !steering.isBusy);
    expect(piece().y).toBe(y - 4);
    expect(session.game.keys.held).toBe(0);
    expect(time() - began).toBeLessThan(500);
  });

  test('drops one piece on a flick, and leaves the next alone', () => {
    const { session, steering, until } = steer(rules);
    steering.drop();
    if (rules.hardDrop) for (let step = 0; step < 3; step++) steering.shift('left');
    until(() => session.game.pieces === 1);
    const inputs = session.entries.length;
    until(() => activePiece(session.game));
    expect([steering.isBusy, session.game.keys.held, session.entries.length]).toEqual([false, 0, inputs]);
    expect([...new Set(session.entries.map(({ action }) => action))]).toEqual([rules.hardDrop ? 'drop' : 'down']);
  });
});

test.each([
  ['arcade', true],
  ['nes', false],
])('a tap between pieces under %s turns the next one: %s', (name, isTurned) => {
  const { session, steering, until, piece } = steer(BUILT_IN[name]);
  steering.drop();
  until(() => session.game.pieces === 1);
  expect(session.game.queue[0]).not.toBe('O');
  steering.turn('cw');
  until(() => !steering.isBusy);
  expect(piece().rotation !== 0).toBe(isTurned);
});
