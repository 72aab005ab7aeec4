import { expect, test } from 'vitest';
import { soundsFor } from '../../src/web/game/sound/effects.ts';
import { STEPS_A_BAR, stepOf, VERSES } from '../../src/web/game/sound/music.ts';
import { TUNES } from '../../src/web/game/sound/tunes.ts';

const sum = (numbers) => numbers.reduce((all, number) => all + number, 0);
const weightOf = (event, isBattle = true) =>
  sum(
    soundsFor([event], isBattle)
      .flat()
      .map(({ length, loudness }) => length * loudness),
  );
const lock = (attack) => ({
  kind: 'lock',
  lines: 2,
  spin: 'none',
  combo: 0,
  perfect: false,
  backToBack: false,
  attack,
});

test.each([
  ['sent', lock],
  ['coming', (rows) => ({ kind: 'incoming', rows })],
  ['rising', (rows) => ({ kind: 'garbage', rows })],
])('an attack that is %s sounds larger with each row', (_, eventOf) => {
  for (let rows = 1; rows <= 12; rows++) expect(weightOf(eventOf(rows))).toBeGreaterThan(weightOf(eventOf(rows - 1)));
  expect(weightOf(eventOf(40))).toBe(weightOf(eventOf(12)));
});

test('outside a battle, a clear has no sound of attack', () => {
  expect(weightOf(lock(8), false)).toBe(weightOf(lock(0)));
});

test.each(Object.entries(TUNES))('%s has whole bars, and is faster and fuller in danger', (_, tune) => {
  for (const [melody] of tune.bars)
    expect(sum(melody.split(' ').map((note) => Number(note.split(':')[1]))), melody).toBe(STEPS_A_BAR);
  for (let step = 0; step < VERSES * tune.bars.length * STEPS_A_BAR; step++) {
    const [calm, tense] = [stepOf(tune, step, false), stepOf(tune, step, true)];
    expect([tense.seconds < calm.seconds, tense.notes.length > calm.notes.length]).toEqual([true, true]);
  }
});
