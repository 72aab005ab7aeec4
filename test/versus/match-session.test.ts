import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copyMatch, playMatch } from '../../src/modes/match.ts';
import { MatchSession } from '../../src/play/match-session.ts';
import { matchSetup, narrow, randomInputs, tap } from './narrow.ts';

const PLAY = 1500;
const column = (session, side) => session.match.round.games[side].phase.x;

test('counts down before a round', () => {
  const session = new MatchSession(matchSetup(), 100);
  const beats = [100, 700, 1200, 1600].map((now) => {
    session.tick(now);
    return session.countdownBeat(now);
  });
  expect(beats).toEqual([3, 2, 1, 0]);
});

test('a tap moves one cell even when its release is seen after a stall', () => {
  const session = new MatchSession(matchSetup(), 0);
  session.input(0, 'left', true, PLAY + 10);
  session.tick(PLAY + 400);
  session.input(0, 'left', false, PLAY + 60);
  expect([column(session, 0), column(session, 1)]).toEqual([2, 3]);
});

test('a late hard drop is told once', () => {
  const session = new MatchSession(matchSetup(), 0);
  session.tick(PLAY + 200);
  session.input(1, 'drop', true, PLAY + 100);
  const locks = session.tick(PLAY + 300).map((events) => events.filter(({ kind }) => kind === 'lock').length);
  expect(locks).toEqual([0, 1]);
});

test('a pause stops the clock, lets go of keys, and ignores presses', () => {
  const session = new MatchSession(matchSetup(), 0);
  session.input(0, 'right', true, PLAY);
  session.pause(PLAY + 50);
  for (const { down } of tap(1, 'drop', 0)) session.input(1, 'drop', down, 5000);
  session.resume(9000);
  expect([session.status, session.countdownBeat(9000)]).toEqual(['resuming', 3]);
  session.tick(9000 + 1500 + 600);
  expect([session.status, session.match.time]).toEqual(['playing', PLAY + 650]);
  expect([column(session, 0), session.match.round.games[1].pieces]).toEqual([4, 0]);
});

test('a rival’s inputs wait for their time, also across a pause', () => {
  const planned = tap(1, 'drop', PLAY + 500);
  const due = (_match, time) => (planned[0]?.time <= time ? planned.splice(0) : []);
  const session = new MatchSession(matchSetup(), 0, { side: 1, due });
  session.tick(PLAY);
  session.pause(PLAY + 499);
  expect(session.inputs).toEqual([]);
  session.resume(10_000);
  session.tick(11_501);
  expect(session.match.round.games[1].pieces).toBe(1);
});

test('however late inputs come, the recorded ones play the same match again', () => {
  const lags = fc.array(fc.integer({ min: 0, max: 1300 }), { minLength: 7, maxLength: 7 });
  const property = fc.property(fc.nat(), randomInputs, lags, (seed, inputs, lag) => {
    const setup = matchSetup({ rules: narrow, seed });
    const session = new MatchSession(setup, 0);
    inputs.forEach(({ side, action, down, time }, index) => {
      session.tick(time + lag[index % lag.length]);
      session.input(side, action, down, time);
    });
    const again = playMatch(setup, session.inputs, session.match.time);
    expect(again.results).toEqual(session.match.results);
    expect(again.round).toEqual(copyMatch(session.match).round);
  });
  fc.assert(property, { seed: 8, numRuns: 25 });
});
