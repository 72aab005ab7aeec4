import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CHALLENGE_IDS, challengeSetup, medalCounts, medalFor, scoreOf } from '../../src/coach/challenges/challenge.ts';
import { goldReplay } from '../../src/coach/challenges/gold.ts';
import { advance, applyInput, tap } from '../../src/engine/game.ts';
import { garbageMeter } from '../../src/engine/garbage.ts';
import { isOver } from '../../src/engine/state.ts';
import { createSetup, isRanked, startGame } from '../../src/modes/setup.ts';
import { challengeLead, medalTally, nextMedal } from '../../src/present/challenges.ts';
import { bestIn, challengesStore, withCount } from '../../src/records/challenges.ts';
import { DEFAULT_SETTINGS } from '../../src/records/settings.ts';
import { makeReplay, parseReplay } from '../../src/replay/format.ts';
import { checkResult } from '../../src/replay/replay.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { retrySetup } from '../../src/session/purpose.ts';
import { fangkuai, scratchFolder } from '../support/command.ts';

const MEI = '3fa91c07b2de60f4';

/** A game from a position, with a hard drop for each piece of its queue. */
function dropped(setup, board, queue) {
  const game = startGame({ ...setup, position: { board, queue: [...queue], hold: null, afterQueue: 'random' } });
  for (const index of [...queue].keys()) tap(game, 'drop', 500 * (index + 1));
  return { setup, game, entries: [] };
}

test.each(CHALLENGE_IDS)('the computer’s replay of %s is a true game of it, and reaches gold', (id) => {
  const replay = parseReplay(JSON.parse(JSON.stringify(makeReplay(goldReplay(id)))));
  const { setup, logs, result } = replay;
  const [{ game }] = checkResult(replay).rounds[0].players;
  expect({ ...setup, assisted: false }).toEqual(challengeSetup(id, setup.seed, setup.seats[0].handling));
  expect(result.ending).toBe('finished');
  expect(medalFor(id, scoreOf({ setup, game, entries: logs[0][0].entries }).count)).toBe('gold');
  expect(medalCounts(id)).toEqual([...new Set(medalCounts(id))].sort((a, b) => a - b));
});

test('each classic has a challenge, and none ranks in the hall of fame', () => {
  const setups = CHALLENGE_IDS.map((id) => challengeSetup(id, 1));
  expect(setups.map(({ rules }) => rules.name)).toEqual(
    expect.arrayContaining(['tetrix', 'pivot', 'console', 'course', 'wide']),
  );
  expect(setups.filter(isRanked)).toEqual([]);
});

test('a clear that is no T-spin double ends the twenty doubles', () => {
  const played = dropped(challengeSetup('spin-doubles', 1), ['X.........', 'XXX....XXX'], 'I');
  expect([played.game.lines, isOver(played.game)]).toEqual([1, true]);
  expect(challengeLead(played, scoreOf(played), 5, 'en')).toEqual({
    headline: '0 T-spin doubles',
    details: ['That clear does not count here, and ends the try.', 'Your best: 5 T-spin doubles'],
    isTriumph: false,
  });
});

test('a perfect clear earns ten more pieces, and without one the tenth is the last', () => {
  const setup = challengeSetup('perfect-clears', 1);
  const without = dropped(setup, [], 'I'.repeat(12)).game;
  expect([without.pieces, isOver(without)]).toEqual([10, true]);
  const played = dropped(setup, ['XXX....XXX'], 'I'.repeat(22));
  expect([played.game.pieces, isOver(played.game)]).toEqual([20, true]);
  expect(challengeLead(played, scoreOf(played), 0, 'zh').headline).toBe('铜牌 · 1 次全消');
  expect(nextMedal(scoreOf(played), 'en')).toEqual({ text: 'Silver', note: '2 perfect clears' });
});

test('one needless pair of presses loses the gold for finesse, and an unfinished sprint counts nothing', () => {
  const { setup, logs } = goldReplay('finesse');
  const countAfter = (entries) => {
    const game = startGame(setup);
    for (const entry of entries) applyInput(game, entry);
    return scoreOf({ setup, game, entries }).count;
  };
  const dither = ['left', 'left', 'right', 'right'].map((action, at) => ({ time: 1 + at, action, down: at % 2 === 0 }));
  expect(countAfter([...dither, ...logs[0][0].entries])).toBe(99);
  expect(countAfter(logs[0][0].entries.slice(0, 200))).toBe(0);
});

test('any rule file can send a share of a board’s attacks back to it', () => {
  const after = (garbage) => {
    const rules = resolveRules({ extends: 'modern', garbage });
    return dropped(createSetup(rules, 1), ['X.........', 'XXXX..XXXX', 'XXXX..XXXX'], 'O').game;
  };
  expect(garbageMeter(after({}))).toEqual({ ready: 0, waiting: 0 });
  expect(garbageMeter(after({ backfire: 200 })).waiting).toBe(2);
  const game = after({ backfire: 50 });
  advance(game, 3000);
  tap(game, 'drop', 3000);
  expect(game.garbage.entered).toBe(1);
  expect(after({ backfire: 0 }).rules).toEqual(after({}).rules);
});

test('a retry has new pieces, and takes only the handling from the settings', () => {
  const handling = { ...DEFAULT_SETTINGS.handling, das: 99 };
  const settings = { ...DEFAULT_SETTINGS, ghost: 'on', gravity: false, handling };
  const setup = retrySetup({ kind: 'challenge' }, challengeSetup('no-warning', -1), settings, []);
  expect(setup.seed).not.toBe(-1);
  expect(setup).toEqual(challengeSetup('no-warning', setup.seed, handling));
});

test('a replay with a goal that cannot be is refused', () => {
  const json = makeReplay(goldReplay('sixteen'));
  const withMode = (changes) => ({ ...json, setup: { ...json.setup, mode: { ...json.setup.mode, ...changes } } });
  expect(() => parseReplay(withMode({ pieces: 0 }))).toThrow('pieces');
  expect(() => parseReplay(withMode({ count: 'splits' }))).toThrow('count');
});

test('bests are each player’s own, never fall, and go through the command’s import and export', () => {
  const sample = JSON.parse(readFileSync('test/samples/challenges-v1.json', 'utf8'));
  const bests = challengesStore.parse(sample);
  expect(withCount(bests, MEI, 'four-wide', 3)).toBe(bests);
  expect([medalTally(bests, MEI)[0], medalTally(bests, '8be0d51a77c3e219')[0]]).toEqual([5, 1]);

  const [from, to] = [scratchFolder(), scratchFolder()];
  const scores = (home, ...args) => fangkuai(['scores', ...args], { env: { FANGKUAI_HOME: home } });
  const own = withCount(withCount(challengesStore.empty, MEI, 'four-wide', 20), MEI, 'invisible', 6);
  writeFileSync(join(from, 'challenges.json'), JSON.stringify(sample));
  writeFileSync(join(to, 'challenges.json'), JSON.stringify(challengesStore.make(own)));
  scores(from, 'export', join(from, 'all.json'));
  expect(scores(to, 'import', join(from, 'all.json')).status).toBe(0);
  const merged = challengesStore.parse(JSON.parse(readFileSync(join(to, 'challenges.json'), 'utf8')));
  expect(['four-wide', 'invisible'].map((id) => bestIn(merged, MEI, id))).toEqual([20, 40]);
});
