import { expect, test } from 'vitest';
import { standingsOf } from '../../src/tournament/standings.ts';
import { FORMATS, winnerOf } from '../../src/tournament/state.ts';
import {
  addEntrant,
  advance,
  createTournament,
  isFinished,
  openMatches,
  recordResult,
  withdraw,
} from '../../src/tournament/tournament.ts';

const ids = (count) => Array.from({ length: count }, (_, at) => String(at + 1));
const start = (format, count, rounds) => advance(createTournament(format, ids(count), rounds));
const bySeed = ([a, b]) => ({ wins: Number(a) < Number(b) ? [2, 0] : [0, 2] });
const mixed = ([a, b]) => ({ wins: [(a * 7 + b * 3) % 3, 1] });
const places = (tournament) => standingsOf(tournament).map(({ id, place }) => `${place}:${id}`);
const meetings = ({ rounds }) => rounds.flat().map(({ players }) => players.toSorted().join());

function playRound(tournament, decide = bySeed) {
  const open = openMatches(tournament);
  const players = open.flatMap((match) => match.players);
  expect(new Set(players).size).toBe(players.length);
  return advance(open.reduce((next, match) => recordResult(next, match, decide(match.players)), tournament));
}

function playOut(tournament, decide) {
  return isFinished(tournament) ? tournament : playOut(playRound(tournament, decide), decide);
}

test.each([2, 3, 5, 8, 13, 128])('a knockout of %i has one winner, and the top seeds meet last', (count) => {
  const done = playOut(start('knockout', count));
  expect(done.rounds.flat().filter(({ isBye }) => !isBye)).toHaveLength(count - 1);
  expect(places(done).slice(0, 5)).toEqual(['1:1', '2:2', '3:3', '3:4', '5:5'].slice(0, count));
});

test('a level knockout match goes by the tie-break, and then to the higher seed', () => {
  const winner = (result) => places(playOut(start('knockout', 2), () => result))[0];
  expect(winner({ wins: [1, 1], tieBreak: [3, 4] })).toBe('1:2');
  expect(winner({ wins: [1, 1] })).toBe('1:1');
  expect(winner({ wins: [1, 0], forfeits: [true, false] })).toBe('1:2');
  expect(winner({ wins: [0, 0], forfeits: [true, true] })).toBe('1:1');
});

test('a corrected knockout result undoes only the matches that followed from it', () => {
  const corrected = recordResult(playOut(start('knockout', 8)), { round: 0, index: 0 }, { wins: [0, 2] });
  expect(openMatches(corrected)).toEqual([{ round: 1, index: 0, players: ['8', '4'] }]);
  expect(corrected.rounds[2][0]).toMatchObject({ players: [null, '2'], result: null });
  expect(places(playOut(corrected))[0]).toBe('1:2');
  expect(() => recordResult(corrected, { round: 2, index: 0 }, { wins: [1, 0] })).toThrow(/no such match/);
});

test.each([2, 5, 6, 17])('in a round robin of %i every pair meets once', (count) => {
  const done = playOut(start('round-robin', count));
  expect(new Set(meetings(done)).size).toBe(done.rounds.flat().length);
  expect(standingsOf(done).map(({ points }) => points)).toEqual(ids(count).map((id) => count - id));
});

test('a Swiss of any length repeats no pairing and no bye', () => {
  const sizes = ids(10).flatMap((_, at) => ids(at % 2 ? at + 2 : at + 1).map((rounds) => [at + 2, Number(rounds)]));
  for (const [count, rounds] of [...sizes, [127, 7]]) {
    const done = playOut(start('swiss', count, rounds), mixed);
    expect([done.rounds.length, new Set(meetings(done)).size]).toEqual([rounds, rounds * Math.ceil(count / 2)]);
  }
  expect(() => start('swiss', 4, 4)).toThrow(/at most 3 rounds/);
});

test('a Swiss pairs equal points, and gives the bye to the last', () => {
  const points = standingsOf(playOut(start('swiss', 16))).map((each) => each.points);
  expect(points.join('')).toBe('4333322222211110');
  expect(meetings(start('swiss', 5))).toContain('5,');
});

test('a draw is half a point, and two no-shows get nothing', () => {
  const points = (result) => standingsOf(playOut(start('swiss', 2), () => result)).map((each) => each.points);
  expect(points({ wins: [1, 1] })).toEqual([0.5, 0.5]);
  expect(points({ wins: [0, 0], forfeits: [true, true] })).toEqual([0, 0]);
});

test.each(FORMATS)('in a %s a late arrival plays, one who leaves forfeits, and JSON loses nothing', (format) => {
  const changed = withdraw(addEntrant(start(format, 5), '0'), '1');
  const done = playOut(JSON.parse(JSON.stringify(changed)));
  expect(done).toEqual(playOut(changed));
  expect(places(done)[0]).toBe('1:0');
  expect(done.rounds.flat().filter((pairing) => !pairing.isBye && winnerOf(done, pairing) === '1')).toEqual([]);
  expect(() => addEntrant(done, '9')).toThrow(/too late/);
});

test('late arrivals in a round robin meet everyone', () => {
  const done = playOut(addEntrant(addEntrant(playRound(start('round-robin', 4)), '5'), '6'));
  expect(standingsOf(done).map(({ wins, losses }) => wins + losses)).toEqual(Array(6).fill(5));
});

test('a full bracket takes nobody more', () => {
  expect(() => addEntrant(start('knockout', 4), '5')).toThrow(/too late/);
});
