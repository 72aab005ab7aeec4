import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSetup } from '../../src/modes/setup.ts';
import { placementsOf, resembles } from '../../src/records/placements.ts';
import { makeReplay, parseReplay, replayText } from '../../src/replay/format.ts';
import { verify } from '../../src/replay/replay.ts';
import { likelyCostMs, parseHead, parseStatedSolo, playingSolo, writingSolo } from '../../src/replay/solo.ts';
import { runAtOnce } from '../../src/replay/steps.ts';
import { BUILT_IN, RULE_NAMES } from '../../src/rules/built-in.ts';
import { damagedCopies } from '../support/damage.ts';
import { brought, selfClearing, withIdleKeys, withKeysAfter } from '../support/hostile-replays.ts';
import { mashedGame, shortGame, sprintSetup, tidyGame } from '../support/recorded.ts';

function play(json) {
  const stated = parseStatedSolo(json);
  return runAtOnce(playingSolo(stated, parseHead(stated))).replay;
}

function codeOf(work) {
  try {
    return work() ? 'true' : 'false';
  } catch (error) {
    return error.code;
  }
}

test.each(RULE_NAMES)('a game of %s, ended or not, comes back as the same file', (name) => {
  for (const inputs of [40, 3000]) {
    const replay = mashedGame(createSetup(BUILT_IN[name], inputs, { countdown: 1500 }), inputs);
    expect(runAtOnce(writingSolo(play(makeReplay(replay))))).toBe(replayText(replay));
  }
});

test('a log of many chunks and one of version 1 come back whole', () => {
  const long = makeReplay(tidyGame(createSetup(BUILT_IN.modern, 1)));
  const padded = { ...long, logs: [[long.logs[0][0].replaceAll('d', `d${'f'.repeat(90)}`)]] };
  for (const json of [padded, withIdleKeys(25_000), JSON.parse(readFileSync('test/samples/replay-v1.json', 'utf8'))]) {
    const stored = parseReplay(JSON.parse(runAtOnce(writingSolo(play(json)))));
    expect([verify(stored), stored.result]).toEqual([[], json.result]);
  }
});

test('it takes a damaged replay exactly when the full check does', () => {
  const property = fc.property(damagedCopies(makeReplay(shortGame(1))), (json) => {
    const isTrue = codeOf(() => verify(parseReplay(json)).length === 0) === 'true';
    expect(codeOf(() => parseStatedSolo(json) && play(json)) === 'true').toBe(isTrue);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('keys after the end are dropped, in its last millisecond or later', () => {
  const game = shortGame(1);
  for (const keys of ['Ll', '1L1l']) expect(play(withKeysAfter(makeReplay(game), keys.repeat(500_000)))).toEqual(game);
});

test('more keys than fingers can press are refused', () => {
  const json = makeReplay(shortGame(1));
  expect(codeOf(() => play({ ...json, logs: [['l'.repeat(10_000) + json.logs[0][0]]] }))).toBe('tooManyInputs');
});

test('a game costs what it states: one that goes on past its stated pieces is stopped there', () => {
  expect(() => play(brought('self-clearing'))).toThrow(/pieces.*\b\d\d\+/);
  const [sprint, long] = [makeReplay(tidyGame(sprintSetup(1))), selfClearing(2)].map(parseStatedSolo).map(likelyCostMs);
  expect(long).toBeGreaterThan(10 * sprint);
});

test('a copy resembles its game when cut short or played on, and a shared opener does not', () => {
  const of = (style, until) => runAtOnce(placementsOf(tidyGame(sprintSetup(2), { style, until })));
  const [whole, half, other] = [of(0), of(0, 45_000), of(1)];
  const sameOpener = { ...other, text: whole.text.slice(0, 21 * 3) + other.text.slice(21 * 3) };
  const opener = { ...whole, text: whole.text.slice(0, 21 * 3) };
  const pairs = [
    [half, whole],
    [whole, half],
    [other, whole],
    [sameOpener, whole],
    [whole, opener],
    [opener, whole],
  ];
  expect(pairs.map(([game, earlier]) => resembles(game, earlier.text))).toEqual([
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
});
