import { expect, test } from 'vitest';
import { versusWords } from '../../src/i18n/versus.ts';
import { personalBests, scoresAgainst, weeksOf } from '../../src/present/progress.ts';
import { matchKey } from '../../src/records/opponents.ts';

const TABLE = { fingerprint: 'a', mode: 'sprint', day: null, seed: null };
const ME = 'me';
const day = (date, hour = 12) => new Date(2026, 11, date, hour).getTime();
const solo = (date, time, changes) => ({
  id: `${date} ${time}`,
  date,
  table: { ...TABLE, ...changes },
  rankValues: [time],
  result: { time, pieces: 100 },
});

/** A match of one round, in which each seat is a team. */
function match(seed, places, date = seed) {
  const winner = places.indexOf(1);
  const round = { winner, time: 60_000, places, pieces: places.map(() => 90), attack: places.map(() => 30) };
  return {
    id: seed,
    player: ME,
    date,
    table: { ...TABLE, mode: 'versus' },
    rankValues: null,
    result: { winner, rounds: [round] },
  };
}

test('bests have one row for all Dailies, and none for a chosen seed', () => {
  const [sprint, daily] = [solo(1, 50), solo(4, 60, { mode: 'daily', day: 'b', seed: 2 })];
  const others = [solo(2, 55), solo(3, 10, { seed: 7 }), solo(5, 70, { mode: 'daily', day: 'c', seed: 3 })];
  expect(personalBests([...others, sprint, daily])).toEqual([daily, sprint]);
});

test('a week runs from Monday, and has the middle game of each measure', () => {
  const games = [solo(day(27, 23), 100_000), solo(day(28, 0), 50_000), solo(day(29), 9e6), match(1, [2, 1], day(30))];
  const outEarly = match(2, [3, 1, 2], day(21));
  const weeks = weeksOf([...games, outEarly], new Map([[games[0].id, 80]]), day(31));
  expect(weeks.slice(-3)).toEqual([
    { monday: day(14, 0), speed: null, attack: null, accuracy: null },
    { monday: day(21, 0), speed: 1, attack: null, accuracy: 80 },
    { monday: day(28, 0), speed: 1.5, attack: 30, accuracy: null },
  ]);
});

test('the score against a person follows their id through a rename, and never joins namesakes', () => {
  const played = [
    [[1, 2], [['Lin', 'aaaa']]],
    [[2, 1], [['Wei', 'aaaa']]],
    [
      [2, 3, 1],
      [
        ['Lin', 'bbbb'],
        ['', null, 2],
      ],
    ],
    [[1, 2], [['Lin', 'cccc']]],
    [[1, 2], [['', null]]],
  ];
  const seatsOf = (others) => [['Mei'], ...others].map(([name, , bot = null], team) => ({ name, bot, team }));
  const lineUps = new Map(played.map(([, others], seed) => [seed, { seed, seats: seatsOf(others) }]));
  const ids = new Map(played.map(([, others], seed) => [matchKey(ME, seed), [ME, ...others.map(([, id]) => id)]]));
  const scores = scoresAgainst(
    played.map(([places], seed) => match(seed, places)),
    lineUps,
    ids,
    versusWords.en,
  );
  expect(scores.map(({ name, tag = '', wins, losses }) => `${name}${tag} ${wins}–${losses}`)).toEqual([
    'Lincccc 1–0',
    'Computer (Casual) 0–1',
    'Linbbbb 1–0',
    'Wei 1–1',
  ]);
});
