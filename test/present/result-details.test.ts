import { expect, test } from 'vitest';
import { versusWords } from '../../src/i18n/versus.ts';
import { ratingText } from '../../src/present/rating.ts';
import { legsOf, nextTarget } from '../../src/present/result-pace.ts';
import { attackCurves, roundSummaries } from '../../src/present/result-rounds.ts';
import { parseReplay } from '../../src/replay/format.ts';
import { runAtOnce } from '../../src/replay/steps.ts';
import match from '../samples/match-v1.json' with { type: 'json' };

const entryOf = (by, figure) => ({
  table: { by },
  result: { time: figure, score: figure, pieces: 100 },
  rankValues: [by === 'time' ? figure : -figure],
});

test.each([
  ['time', 93_400, 'Under 1:30'],
  ['time', 90_000, 'Under 1:25'],
  ['time', 25_405, 'Under 0:25'],
  ['time', 200_000, 'Under 3:15'],
  ['time', 900, undefined],
  ['survival', 90_000, '1:35'],
  ['score', 7, '8'],
  ['score', 1500, '2,000'],
  ['score', 98_000, '100,000'],
  ['score', 0, undefined],
  ['grade', 5000, undefined],
])('by %s, the target after %d is %s', (by, figure, text) => {
  expect(nextTarget({ entry: entryOf(by, figure), rank: 1, best: null }, 'en')?.text).toBe(text);
});

test('the target follows the best, and not a slower or unfinished game', () => {
  const best = entryOf('time', 51_000);
  for (const rank of [2, null])
    expect(nextTarget({ entry: entryOf('time', 80_000), rank, best }, 'en')).toEqual({
      text: 'Under 0:50',
      note: 'About 2.00 pieces/s',
    });
});

test('a sprint’s legs have their own times, and the gap so far wherever the other game got as far', () => {
  expect(legsOf([10_000, 25_000, 33_000], [12_000, 24_000])).toMatchObject([
    { lines: 10, time: 10_000, otherTime: 12_000, gap: { text: '−2.00' } },
    { lines: 20, time: 15_000, otherTime: 12_000, gap: { text: '+1.00' } },
    { lines: 30, time: 8000, otherTime: null, gap: null },
  ]);
});

test('each round is told from its reader’s side, and its curves of attack rise to its totals', () => {
  const { setup, logs, result } = parseReplay(match);
  const feed = { setup, logs, results: result.rounds };
  const verdicts = (own) => roundSummaries(feed, own, versusWords.en).map(({ verdict }) => verdict);
  expect([0, 1, null].map(verdicts)).toEqual([
    ['Won', 'Won'],
    ['Lost', 'Lost'],
    ['Player', 'Player'],
  ]);
  const rounds = runAtOnce(attackCurves(feed, [0, 1]));
  expect(rounds.map((curves) => curves.map((curve) => curve.at(-1)[1]))).toEqual(
    result.rounds.map(({ attack }) => attack),
  );
  expect(rounds[0][0].length).toBeGreaterThan(2);
  for (const curve of rounds.flat()) expect(curve).toEqual(curve.toSorted(([a], [b]) => a - b));
});

test('a rating is provisional for its first battles, and an unrated match says why', () => {
  expect(ratingText({ before: 1020, after: 990, battles: 9 }, 'en')).toEqual({
    text: '1,020 → 990',
    change: '−30',
    note: 'Provisional for 1 more battle',
  });
  expect(ratingText({ before: 1020, after: 1030, battles: 10 }, 'en').note).toBe('');
  expect(ratingText('handicap', 'en')).toMatchObject({ text: 'Unrated: there was a handicap', change: '' });
});
