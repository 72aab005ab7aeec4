import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { keyboardFor } from '../../src/coach/device.ts';
import { NO_PRESSURE } from '../../src/coach/pressure.ts';
import { practiceStore } from '../../src/coach/saved-practice.ts';
import { DEFAULT_HANDLING } from '../../src/engine/action.ts';
import { practiceWords } from '../../src/i18n/practice.ts';
import { Adviser, type AdviserHost } from '../../src/present/adviser.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { Practice } from '../../src/session/practice.ts';

/** Its hints fail, and it finds no perfect clear. */
function failingAdviser() {
  const start = { rules: BUILT_IN.modern, seed: 0, position: null };
  const practice = new Practice(start, { gravity: false, handling: DEFAULT_HANDLING });
  const remote = { search: () => Promise.reject('broken'), soonestPerfectClear: async () => null };
  const reported: unknown[] = [];
  const adviser = new Adviser(practice, {
    remote: remote as unknown as AdviserHost['remote'],
    deviceFor: keyboardFor,
    redraw() {},
    report: (error) => reported.push(error),
  });
  return { adviser, reported };
}

test('a question that fails is reported, and is no longer being thought about', async () => {
  const { adviser, reported } = failingAdviser();
  adviser.ask('hint');
  expect(adviser.advice('en')).toEqual({ text: practiceWords.en.thinking });
  await settle();
  expect(reported).toEqual(['broken']);
  expect(adviser.advice('en')).toBeNull();
});

test('a question that fails leaves the answer to a later one', async () => {
  const { adviser } = failingAdviser();
  adviser.ask('hint');
  adviser.ask('clear');
  await settle();
  expect(adviser.advice('en')).toEqual({ text: practiceWords.en.noPerfectClear(10) });
});

/** Two O pieces clear its board. A row of garbage comes every second. */
function underGarbage() {
  const position = { board: ['XXXXXX....', 'XXXXXX....'], queue: [...'OOOOO'], hold: null, afterQueue: 'random' };
  const conditions = { gravity: false, handling: DEFAULT_HANDLING, pressure: { ...NO_PRESSURE, seconds: 1, rows: 1 } };
  const practice = new Practice({ rules: BUILT_IN.modern, seed: 0, position }, conditions);
  const places = [6, 8].map((x) => ({ piece: 'O', rotation: 0, x: x - 1, y: 1, spin: 'none' }));
  const remote = { soonestPerfectClear: async () => places, findChance: async () => ({ solved: 1, total: 1 }) };
  const adviser = new Adviser(practice, { remote, deviceFor: keyboardFor, redraw() {}, report: expect.unreachable });
  const tap = (action, now) => [true, false].map((down) => practice.input(action, down, now));
  return { practice, adviser, places, tap };
}

test('a solution ends when garbage lifts the board, and its next place cannot be played', async () => {
  const { practice, adviser, places, tap } = underGarbage();
  adviser.ask('clear');
  await settle();
  expect(adviser.advice('en').step.placement).toEqual(places[0]);
  for (const action of ['right', 'right']) tap(action, 0);
  tap('drop', 1900);
  expect(adviser.advice('en')).toEqual({ text: practiceWords.en.garbageRose });
  practice.place({ ...places[1], y: 0 });
  expect(practice.game.pieces).toBe(1);
  const saved = practiceStore.make({ ...practice.conditions, timeline: practice.timeline, menuRules: 'modern' });
  expect(practiceStore.parse(saved).timeline.current.game.board.rows).toEqual(practice.game.board.rows);

  const faults = [];
  const broken = { ...saved, steps: [...saved.steps, { ...saved.steps[1], y: 0 }] };
  expect(practiceStore.parse(broken, (fault) => faults.push(fault)).timeline.moments).toHaveLength(2);
  expect(faults).toHaveLength(1);
});

test('garbage on the meter takes away the chance, and a solution that it would spoil', async () => {
  const { practice, adviser, tap } = underGarbage();
  adviser.advice('en');
  await settle();
  expect(adviser.advice('en').text).toContain('100%');
  tap('cw', 0);
  practice.tick(1100);
  expect(adviser.advice('en')).toEqual({ text: practiceWords.en.noChanceYet });
  practice.timeline.current.game.garbage.incoming.push(...practice.game.garbage.incoming);
  adviser.ask('clear');
  await settle();
  expect(adviser.advice('en')).toEqual({ text: practiceWords.en.garbageFirst });
});
