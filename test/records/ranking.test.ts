import { expect, test } from 'vitest';
import { advance } from '../../src/engine/game.ts';
import { digest } from '../../src/engine/hash.ts';
import { createMatch } from '../../src/match/match.ts';
import { matchResultOf } from '../../src/match/result.ts';
import { createSetup, startGame } from '../../src/modes/setup.ts';
import { entryCells, splitGap, standingLines, tableTitle } from '../../src/present/hall.ts';
import { createRecord } from '../../src/records/entry.ts';
import { cleanName } from '../../src/records/name.ts';
import { standingOf } from '../../src/records/store.ts';
import { tableKey, tableOf } from '../../src/records/table.ts';
import { soloReplay } from '../../src/replay/replay.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { shortGame, sprintSetup, tidyGame } from '../support/recorded.ts';
import { storeOf } from '../support/store.ts';

const entryOf = (replay, date = 1) => createRecord(replay, 'Lin', date).entry;
const standingIn = async (entry, entries) => standingOf((await storeOf(entries)).store, entry);
const keyOf = (changes) => tableKey(tableOf(createSetup(BUILT_IN.nes, 1, changes)));
const fast = entryOf(tidyGame(sprintSetup(1), { pace: 100 }));
const slow = entryOf(tidyGame(sprintSetup(2), { pace: 200 }));

test('the digest is FNV-1a, on which stored ids and tables depend', () => {
  expect(['', 'a', 'foobar'].map(digest)).toEqual(['cbf29ce48422', 'af63dc4c8601', '85944171f739']);
});

test.each([
  ['start level', { startLevel: 18 }],
  ['handling', { handling: { das: 50, arr: 0, softDrop: 5, dropGuard: 0 } }],
  ['skin', { rules: { ...BUILT_IN.nes, skin: 'ink' } }],
  ['random seed', { seed: 2 }],
])('another %s ranks together', (_, changes) => {
  expect(keyOf(changes)).toBe(keyOf({}));
});

test('another rule set, rule, mode, goal, day or chosen seed ranks apart', () => {
  const keys = [
    {},
    { rules: BUILT_IN.modern },
    { rules: { ...BUILT_IN.nes, ghost: { kind: 'always' } } },
    { mode: { kind: 'ultra' } },
    { mode: { kind: 'sprint', lines: 40 } },
    { mode: { kind: 'sprint', lines: 20 } },
    { mode: { kind: 'daily', date: '2026-12-25' } },
    { mode: { kind: 'daily', date: '2026-12-26' } },
    { seedChosen: true },
    { seedChosen: true, seed: 0 },
  ].map(keyOf);
  expect(new Set(keys).size).toBe(keys.length);
});

test('a title says what sets a table apart', () => {
  const setup = createSetup({ ...BUILT_IN.nes, ghost: { kind: 'always' } }, 0, { seedChosen: true });
  expect(tableTitle(tableOf(setup), 'en')).toBe('NES (changed) · Marathon · seed 0');
});

test.each([
  ['topping out in a sprint', { mode: { kind: 'sprint', lines: 40 } }, null],
  ['topping out in a dig', { mode: { kind: 'dig', rows: 10 } }, null],
  ['a game without gravity', { gravity: false }, null],
  ['a game with help', { assisted: true }, null],
  [
    'a game with a handicap',
    { seats: [{ ...shortGame(1).setup.seats[0], handicap: { send: 100, garbage: 2 } }] },
    null,
  ],
  ['topping out in ultra', { mode: { kind: 'ultra' } }, 1],
])('the rank of %s', async (_, changes, rank) => {
  const entry = entryOf(shortGame(1, changes));
  expect((await standingIn(entry, [entry])).rank).toBe(rank);
});

test('a top ten holds the ten highest scores, and equal games share a place, the earlier first', async () => {
  const entries = Array.from({ length: 24 }, (_, index) => entryOf(shortGame(index >> 1), 100 - index));
  const expected = entries.toSorted((a, b) => b.result.score - a.result.score || a.date - b.date);
  expect((await (await storeOf(entries)).store.topTens()).map((topTen) => topTen.entries)).toEqual([
    expected.slice(0, 10),
  ]);
  expect(await standingIn(expected[23], entries)).toMatchObject({ rank: 23, best: expected[0] });
});

test('arcade ranks by grade, then level, then time', async () => {
  const setup = createSetup(BUILT_IN.arcade, 1);
  // Real play of this standard takes too long, so each game is given its figures.
  const entries = [
    [20_000, 300, 9000],
    [2000, 500, 9000],
    [2000, 400, 5000],
    [2000, 400, 6000],
    [0, 900, 1000],
  ].map(([score, level, time], index) => {
    const match = createMatch(setup);
    Object.assign(match.rounds[0].players[0].game, { score, level, time });
    return createRecord({ setup, logs: [[{ entries: [], time }]], result: matchResultOf(match) }, 'Lin', 9 - index, {
      match,
    }).entry;
  });
  expect(new Set(entries.map(({ result }) => result.grade)).size).toBe(3);
  const { store } = await storeOf(entries);
  expect(await store.best(entries[0].table, 10)).toEqual(entries);
});

test('the result says the rank and the distance from the personal best', async () => {
  const seconds = ((slow.result.time - fast.result.time) / 1000).toFixed(3);
  const lines = async (entry, all) => standingLines(await standingIn(entry, all), 'en');
  expect(await lines(slow, [slow])).toEqual(['Your first record here']);
  expect(await lines(slow, [slow, fast])).toEqual(['Rank 2', `${seconds} s behind your best`]);
  expect(await lines(fast, [slow, fast])).toEqual(['New personal best', `${seconds} s faster than your old best`]);
});

test('splits compare the latest tenth line', () => {
  expect(fast.splits.at(3)).toBe(fast.result.time);
  expect(splitGap([], [9000])).toBeNull();
  expect(splitGap([8000], [])).toBeNull();
  expect(splitGap([9500, 17_750], [9000, 18_000, 27_000])).toEqual({ lines: 20, gap: -250, text: '−0.25' });
});

test('a false result is never recorded', () => {
  const replay = shortGame(1);
  expect(() => entryOf({ ...replay, result: { ...replay.result, score: 9999 } })).toThrow('score is given as 9999');
});

test.each([
  ['  张  三\n', '张 三'],
  ['👨‍👩‍👧 🇨🇳', '👨‍👩‍👧 🇨🇳'],
  ['<img src=x onerror=alert(1)>', '<img src=x onerror=alert(1)>'],
  ['\x1b[2J\u202eA', '\ufffd[2J\ufffdA'],
  ['😀'.repeat(99), '😀'.repeat(40)],
])('the name %j is kept as %j', (typed, kept) => {
  expect(cleanName(typed)).toBe(kept);
});

test('each player is measured against their own best, however far down it is', async () => {
  const seconds = ((slow.result.time - fast.result.time) / 1000).toFixed(3);
  const crowd = Array.from({ length: 40 }, (_, at) => ({
    ...fast,
    rankValues: [1],
    id: String(at).padStart(12, '0'),
    date: 0,
  }));
  const [old, better] = [
    { ...slow, name: 'Mei' },
    { ...fast, name: 'MEI' },
  ];
  const lines = async (entry, all) => standingLines(await standingIn(entry, [...crowd, ...all]), 'en');
  expect(await lines(old, [old])).toEqual(['Your first record here', 'Rank 41']);
  expect(await lines(better, [old, better])).toEqual([
    'New personal best · Rank 41',
    `${seconds} s faster than your old best`,
  ]);
});

test('a game with no score has a row', async () => {
  const setup = createSetup(BUILT_IN.modern, 1);
  const game = startGame(setup);
  advance(game, 3_600_000);
  const entry = entryOf(soloReplay(setup, [], game));
  expect([entry.result.score, entry.rankValues]).toEqual([0, [0]]);
  expect(await (await storeOf([entry])).store.topTens()).toMatchObject([{ entries: [entry] }]);
});

test('a game that was given up is marked in its top ten', () => {
  const givenUp = entryOf(tidyGame(createSetup(BUILT_IN.modern, 1), { until: 5000 }));
  expect([givenUp, fast].map((entry) => entryCells(entry, 'en')[0])).toEqual(['Lin · Not finished', 'Lin']);
});
