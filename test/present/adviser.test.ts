import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { keyboardFor } from '../../src/coach/device.ts';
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
