import { expect, test } from 'vitest';
import { createGame, RULE_NAMES } from '../../src/api/index.ts';
import { clearNames } from '../../src/present/feats.ts';
import { narrate } from '../../src/present/narration.ts';
import { clearCounts } from '../../src/present/result-figures.ts';
import { parseReplay } from '../../src/replay/format.ts';
import { playThrough } from '../../src/replay/replay.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { fingerprint } from '../../src/rules/fingerprint.ts';
import { makeShortRuleFile } from '../../src/rules/write.ts';

function lockOf(allSpin, board, queue, lines) {
  const game = createGame({ rules: { extends: 'modern', allSpin }, board, queue, gravity: false });
  const placement = game.placements().find((each) => each.lines === lines && !each.hold);
  return game.place(placement).find(({ kind }) => kind === 'lock');
}

const S_SLOT = ['X.........', 'XXXX..XXXX', 'XXX..XXXXX'];

test('an S that turns into its slot is a spin only under all-spin, and is called by its letter', () => {
  expect(lockOf(false, S_SLOT, 'S', 2)).toMatchObject({ spin: 'none', points: 300, attack: 1 });
  const lock = lockOf(true, S_SLOT, 'S', 2);
  expect(lock).toMatchObject({ spin: 'full', points: 1200, attack: 4 });
  expect(['en', 'zh'].map((each) => clearNames(BUILT_IN.modern, lock, each))).toEqual([
    ['S-spin double'],
    ['S 旋消二'],
  ]);
});

test('a piece that could be lifted out is none', () => {
  expect(lockOf(true, Array(5).fill('XXXXXXXXX.'), 'I', 4)).toMatchObject({ spin: 'none', attack: 4 });
});

test('it is off in every built-in set, and only switching it on makes other rules', () => {
  expect(RULE_NAMES.filter((name) => BUILT_IN[name].allSpin)).toEqual([]);
  const [off, on] = [false, true].map((allSpin) => resolveRules({ extends: 'modern', name: 'modern', allSpin }));
  expect([fingerprint(off) === fingerprint(BUILT_IN.modern), fingerprint(on) === fingerprint(off)]).toEqual([
    true,
    false,
  ]);
  expect(resolveRules(makeShortRuleFile(on))).toEqual(on);
});

test('a spin by another piece is not counted or spoken as a T-spin', () => {
  const played = createGame({
    rules: { extends: 'modern', allSpin: true },
    board: S_SLOT,
    queue: 'SO',
    gravity: false,
  });
  const events = played.place(played.placements().find(({ lines, hold }) => lines === 2 && !hold));
  const { game } = playThrough(parseReplay(JSON.parse(played.replay()))).rounds[0].players[0];
  expect(clearCounts(game.stats, 'en')).toEqual([['S-spin double', 1]]);
  expect(clearCounts(game.stats, 'zh')).toEqual([['S 旋消二', 1]]);
  expect(narrate(events, game, 'en')).toContain('S-spin double');
  expect(narrate(events, game, 'en')).not.toContain('T-spin');
});
