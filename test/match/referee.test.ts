import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { describe, expect, test } from 'vitest';
import { makeBoard } from '../../src/engine/board.ts';
import { frameEnd } from '../../src/engine/clock.ts';
import { advance, createGame } from '../../src/engine/game.ts';
import { applyEntry } from '../../src/engine/log.ts';
import { createRandom } from '../../src/engine/random.ts';
import { hashOf } from '../../src/engine/snapshot.ts';
import { isOver } from '../../src/engine/state.ts';
import { reportChecked } from '../../src/match/checked-report.ts';
import { addRound, createMatch, currentRound, logOf } from '../../src/match/match.ts';
import { endRoundIfDecided } from '../../src/match/referee.ts';
import { isMatchOver, matchResultOf, winnerOf } from '../../src/match/result.ts';
import { configOf } from '../../src/modes/setup.ts';
import { BATTLE_PRESETS, battleMode } from '../../src/modes/versus.ts';
import { parseReplay, replayText } from '../../src/replay/format.ts';
import { Playback } from '../../src/replay/playback.ts';
import { verify } from '../../src/replay/replay.ts';
import { matchSetup, narrow, QUAD_READY, taps } from '../support/match.ts';

const sum = (numbers) => numbers.reduce((all, number) => all + number, 0);
const waiting = ({ garbage }) => sum(garbage.incoming.map(({ rows }) => rows));
const roundOf = (changes) => currentRound(createMatch(matchSetup(changes)));
const send = (round, seat, entries, time = entries.at(-1).time) => reportChecked(round, seat, { entries, time });
const quad = (time) => taps(['cw', 'drop'], time);
const topOut = (time) => taps(Array(30).fill('drop'), time);

describe('attacks', () => {
  test('go to an opponent, who has them from the moment that its own log says', () => {
    const round = roundOf({ position: QUAD_READY });
    const [{ to, attack }] = send(round, 0, quad(5));
    expect([to, attack]).toEqual([1, { from: 0, rows: 4, seen: 0 }]);
    send(round, 1, [{ ...attack, time: frameEnd(99) }]);
    expect(round.players[1].game.garbage.incoming).toMatchObject([{ rows: 4, readyFrame: 119 }]);
  });

  test.each([
    [0, 1],
    [1, 0],
  ])('that cross cancel, when seat %i is heard first', (first, second) => {
    const round = roundOf({ position: QUAD_READY });
    const [{ attack }] = send(round, first, quad(5));
    expect(send(round, second, quad(5))).toEqual([]);
    send(round, second, [{ ...attack, time: 900 }]);
    expect(round.players.map(({ game }) => waiting(game))).toEqual([0, 0]);
  });

  test('that cross both arrive whole where nothing cancels', () => {
    const round = roundOf({ position: QUAD_READY, mode: battleMode('brawl') });
    const deliveries = [0, 1].flatMap((seat) => send(round, seat, quad(5)));
    for (const { to, attack } of deliveries) send(round, to, [{ ...attack, time: 900 }]);
    expect(round.players.map(({ game }) => waiting(game))).toEqual([4, 4]);
  });

  test('follow the rule set’s own table', () => {
    const { rules } = matchSetup();
    const attack = { ...rules.attack, lines: [1, 2, 3, 9] };
    const round = roundOf({ position: QUAD_READY, rules: { ...rules, attack } });
    expect(send(round, 0, quad(5))[0].attack.rows).toBe(9);
  });

  test('never go to a team-mate, or to a board that is out while another stands', () => {
    const targets = new Set();
    for (let seed = 0; seed < 30; seed++) {
      const round = roundOf({ position: QUAD_READY, teams: [0, 0, 1, 1, 1], seed });
      send(round, 3, [{ time: 0, ending: 'forfeit' }]);
      targets.add(send(round, 0, quad(5))[0].to);
    }
    expect([...targets].sort()).toEqual([2, 4]);
  });
});

test.each([
  ['goes back in time', [...taps(['left'], 50), ...taps(['drop'], 40)], 'after the clock has reached 50'],
  ['takes in an attack that nobody sent', [...taps(['left'], 5), { time: 9, from: 1, rows: 1, seen: 0 }], 'never sent'],
])('a log that %s is refused whole', (_, entries, message) => {
  const round = roundOf();
  expect(() => send(round, 0, entries)).toThrow(message);
  expect(round.players[0].entries).toEqual([]);
});

describe('rounds', () => {
  test('end only once the board still standing has outlasted the other on its own clock', () => {
    const round = roundOf();
    send(round, 0, topOut(1000));
    send(round, 1, [], 999);
    endRoundIfDecided(round);
    expect(round.result).toBeNull();
    send(round, 1, [], 1020);
    endRoundIfDecided(round);
    expect(round.result).toMatchObject({ winner: 1, time: frameEnd(60) });
  });

  test('go to the board that topped out later, though its log came first', () => {
    const round = roundOf();
    send(round, 0, topOut(1000));
    endRoundIfDecided(round);
    send(round, 1, topOut(500));
    endRoundIfDecided(round);
    expect(round.result.winner).toBe(0);
  });

  test('are drawn in the same frame, deal new pieces, and add up to a match', () => {
    const match = createMatch(matchSetup());
    const queues = new Set();
    for (const losers of [[0], [0, 1], [1], [0]]) {
      const round = match.rounds[0].result ? addRound(match) : currentRound(match);
      expect(winnerOf(match)).toBeNull();
      for (const { game } of round.players) queues.add(game.queue.join(''));
      for (const seat of [0, 1]) send(round, seat, losers.includes(seat) ? topOut(seat) : [], 100);
      endRoundIfDecided(round);
    }
    expect(match.rounds.map(({ result }) => result.winner)).toEqual([1, null, 0, 1]);
    expect([winnerOf(match), queues.size]).toEqual([1, 4]);
  });

  test('a team whose every seat has forfeited has lost the match', () => {
    const match = createMatch(matchSetup({ teams: [0, 1, 1], firstTo: 5 }));
    send(currentRound(match), 1, [{ time: 0, ending: 'forfeit' }]);
    send(currentRound(match), 0, topOut(0));
    send(currentRound(match), 2, [], 100);
    endRoundIfDecided(currentRound(match));
    expect(isMatchOver(match)).toBe(false);
    const round = addRound(match);
    for (const seat of [1, 2]) send(round, seat, [{ time: 0, ending: 'forfeit' }]);
    send(round, 0, [], 100);
    endRoundIfDecided(round);
    expect(winnerOf(match)).toBe(0);
  });
});

/**
 * Plays a round as a network would. Each seat runs a board of its own, at its own pace, and both its log and the
 * attacks on their way to it wait for a random time. Returns the seats' boards, and the rows that crossed.
 */
function playRemotely(match, between) {
  const round = currentRound(match);
  const seats = round.players.map((_, seat) => ({
    game: createGame(configOf(match.setup, seat, match.rounds.length - 1)),
    up: [],
    down: [],
    hashes: new Map(),
  }));
  let crossed = 0;
  while (!round.result) {
    const seat = between(0, seats.length - 1);
    const { game, up, down, hashes } = seats[seat];
    const what = between(0, 9);
    if (what < 7 && !isOver(game)) {
      const time = game.time + between(1, 200);
      const arrivals = what === 0 ? down.splice(0, 3).map((attack) => ({ ...attack, time })) : [];
      const entries = [...arrivals, ...taps([['left', 'right', 'cw', 'drop'][between(0, 3)]], time)];
      advance(game, time);
      for (const entry of entries) {
        const before = game.garbage.cancelled;
        applyEntry(game, entry);
        if ('rows' in entry) crossed += game.garbage.cancelled - before;
      }
      up.push({ entries, time });
      hashes.set(game.time, hashOf(game));
    } else if (what === 9) {
      for (const log of up.splice(0, between(1, 20))) {
        for (const { to, attack } of reportChecked(round, seat, log)) seats[to].down.push(attack);
        expect(hashOf(round.players[seat].game)).toBe(hashes.get(round.players[seat].game.time));
      }
      endRoundIfDecided(round);
    }
  }
  return { seats, crossed };
}

test.each(BATTLE_PRESETS)(
  '%s, five seats in two teams, logs late and in any order: no row is lost, and the replay holds',
  (preset) => {
    const seen = { crossed: 0, entered: 0, inFlight: 0, winners: new Set() };
    for (let seed = 0; seed < 8; seed++) {
      const random = createRandom(seed, 'pieces');
      const attack = { ...narrow.attack, lines: [1, 2, 3, 5] };
      const match = createMatch(
        matchSetup({ rules: { ...narrow, attack }, seed, teams: [0, 1, 0, 1, 1], mode: battleMode(preset) }),
      );
      const played = [];
      while (!isMatchOver(match)) {
        if (currentRound(match).result) addRound(match);
        played.push(playRemotely(match, (least, most) => uniformInt(random, least, most)));
        const { players } = currentRound(match);
        const total = (part) => sum(players.map(part));
        const inFlight = total(({ rowsInFlight }) => sum(rowsInFlight));
        const cancelledInFlight = total((player) => sum(player.inFlight.map(({ rows }) => rows))) - inFlight;
        const cancelled = total(({ game }) => game.garbage.cancelled) + cancelledInFlight;
        const entered = total(({ game }) => game.garbage.entered);
        // A cancelled row takes one of each side's.
        expect(2 * cancelled + inFlight + total(({ game }) => waiting(game)) + entered).toBe(
          total(({ game }) => game.stats.attack),
        );
        seen.crossed += played.at(-1).crossed;
        seen.entered += entered;
        seen.inFlight += inFlight;
      }
      seen.winners.add(winnerOf(match));

      const logs = match.rounds.map(({ players }) => players.map(logOf));
      const replay = parseReplay(JSON.parse(replayText({ setup: match.setup, logs, result: matchResultOf(match) })));
      expect(verify(replay)).toEqual([]);
      const playback = new Playback(replay);
      let compared = 0;
      for (const [index, { origin, result }] of [...match.rounds.entries()].reverse()) {
        for (const [seat, { hashes }] of played[index].seats.entries()) {
          for (const [time, hash] of [...hashes].filter(([at], place) => at < result.time && place % 9 === 0)) {
            if (time > logs[index][seat].time) continue;
            playback.seek(origin + time);
            expect(hashOf(playback.games[seat])).toBe(hash);
            compared++;
          }
        }
      }
      expect(compared).toBeGreaterThan(20);
      playback.seek(playback.end);
      expect(playback.games.map(({ board }) => makeBoard(board))).toEqual(
        currentRound(match).players.map(({ game }) => makeBoard(game.board)),
      );
    }
    expect(Math.min(seen.entered, seen.inFlight)).toBeGreaterThan(10);
    if (preset === 'brawl') expect(seen.crossed).toBe(0);
    else expect(seen.crossed).toBeGreaterThan(10);
    expect(seen.winners.size).toBe(2);
  },
);

test('a replay in which a board takes in garbage that nobody sent does not verify', () => {
  const match = createMatch(matchSetup());
  const logs = [
    [
      { entries: [{ time: 0, from: 1, rows: 3, seen: 0 }], time: 0 },
      { entries: [], time: 0 },
    ],
  ];
  for (const { game } of currentRound(match).players) advance(game, 0);
  expect(verify({ setup: match.setup, logs, result: matchResultOf(match) })).toEqual([
    { figure: 'rounds[0].attack[1]', stated: 3, real: 0 },
  ]);
});
