import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mergedTraining, trainingStore } from '../../src/records/training.ts';

const stored = JSON.parse(readFileSync('test/samples/training-v1.json', 'utf8'));
const sample = trainingStore.parse(stored);

test('training of version 1 keeps its results and positions, and importing it twice changes nothing', () => {
  expect(sample).toEqual({ results: stored.results, slips: stored.slips });
  expect(mergedTraining(mergedTraining(trainingStore.empty, sample), sample)).toEqual(sample);
});

test('the results of an opener’s mirror join the opener’s', () => {
  const mirror = { id: 'opener/tki-mirror', tries: 3, successes: 2, bestMs: 4000, recent: [{ date: 1, ms: 4000 }] };
  const { results } = trainingStore.parse({ ...stored, results: [...stored.results, mirror] });
  expect(results.filter(({ id }) => id.startsWith('opener/tki'))).toEqual([
    { id: 'opener/tki', tries: 4, successes: 3, bestMs: 4000, recent: [...mirror.recent, ...stored.results[0].recent] },
  ]);
});
