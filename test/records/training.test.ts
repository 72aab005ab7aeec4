import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mergedTraining, trainingStore, withTry } from '../../src/records/training.ts';
import { dailySet, nextOfDaily, withDailyBegun, withDailyEntered } from '../../src/session/daily.ts';

const stored = JSON.parse(readFileSync('test/samples/training-v1.json', 'utf8'));
const sample = trainingStore.parse(stored);

test('training of version 1 opens whole, and importing it twice changes nothing', () => {
  expect(trainingStore.make(sample)).toEqual(stored);
  expect(mergedTraining(mergedTraining(trainingStore.empty, sample), sample)).toEqual(sample);
  expect(() => trainingStore.parse({ ...stored, version: 2 })).toThrow('newer');
});

test('the daily set starts with positions and misses, and stays the same once begun', () => {
  const now = new Date(2030, 0, 1, 12).getTime();
  const ids = dailySet(sample, now);
  expect(ids.slice(0, 2)).toEqual([sample.slips[0].id, 'opener/mko']);
  const later = withTry(withDailyBegun(sample, now), ids[0], { date: now + 1, ms: 900 });
  expect([dailySet(later, now), nextOfDaily(later)]).toEqual([ids, 'opener/mko']);
});

test('a daily set that midnight falls in ends when its exercises are done', () => {
  const evening = new Date(2027, 0, 5, 23, 58).getTime();
  let training = withDailyBegun({ results: [], slips: [], daily: null }, evening);
  const played = [];
  for (let id = nextOfDaily(training); id && played.length < 9; id = nextOfDaily(training, id)) {
    const date = evening + 60_000 * played.push(id);
    training = withTry(withDailyEntered(training, id, date), id, { date, ms: 900 });
  }
  expect(played).toEqual(training.daily.ids);
  const nextWeek = evening + 7 * 86_400_000;
  expect(withDailyEntered(training, played[0], nextWeek).daily.date).toBe(nextWeek);
});
