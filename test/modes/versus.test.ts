import { describe, expect, test } from 'vitest';
import { attackOf, takeAttack } from '../../src/engine/attack.ts';
import { makeBoard } from '../../src/engine/board.ts';
import { frameAt } from '../../src/engine/clock.ts';
import { advance, applyInput } from '../../src/engine/game.ts';
import { parseMode } from '../../src/modes/parse-mode.ts';
import { startGame } from '../../src/modes/setup.ts';
import { BATTLE_PRESETS, battleMode, rulesUnder } from '../../src/modes/versus.ts';
import { BUILT_IN, RULE_NAMES } from '../../src/rules/built-in.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { fingerprint } from '../../src/rules/fingerprint.ts';
import { matchSetup, taps } from '../support/match.ts';

const { modern } = BUILT_IN;
const WELL = 'XXXXX.XXXX';

/** A battle over a well so many rows deep, with only I pieces to come. Nothing falls by itself. */
function overWell(rows, changes) {
  const position = { board: ['X.........', ...Array(rows).fill(WELL)], queue: [...'IIIIIIII'], hold: null };
  return startGame(matchSetup({ position, gravity: false, countdown: 0, mode: battleMode(), ...changes }));
}

function play(game, keys) {
  for (const input of taps(keys.split(' '), game.time)) applyInput(game, input);
}

describe('the round’s clock', () => {
  test.each(RULE_NAMES)('sets the level in %s, which never completes the game', (name) => {
    const rules = BUILT_IN[name];
    const game = startGame(matchSetup({ rules, gravity: false, mode: battleMode() }));
    const first = game.level;
    const step = { fixed: 0, sections: 25 }[rules.levels.kind] ?? 1;
    advance(game, 29_900);
    expect(game.level).toBe(first);
    advance(game, 90_000);
    expect(game.level).toBe(first + 3 * step);
    advance(game, 1_500_000);
    expect(game.level).toBeLessThan(999);
  });

  test.each([
    [battleMode(), 1],
    [{ kind: 'versus' }, 2],
  ])('in %j, twelve lines lead to level %i', (mode, level) => {
    const game = overWell(12, { mode });
    play(game, 'cw drop cw drop cw drop');
    expect([game.lines, game.level]).toEqual([12, level]);
  });

  test.each([
    [battleMode(), 119_999, 4],
    [battleMode(), 120_000, 5],
    [battleMode(), 210_000, 8],
    [battleMode(), 36_000_000, 240],
    [{ kind: 'versus' }, 210_000, 4],
  ])('in %j, a quad at %i ms sends %i rows', (mode, time, rows) => {
    const game = overWell(4, { mode });
    Object.assign(game, { time, frame: frameAt(time) });
    play(game, 'cw drop');
    expect([game.garbage.sent, game.stats.attack]).toEqual([[rows], rows]);
  });
});

test('the presets never change, since replays only name them', () => {
  const { attack, garbage } = modern;
  expect(BATTLE_PRESETS.map((preset) => rulesUnder(modern, preset))).toEqual([
    modern,
    { ...modern, attack: { ...attack, comboPercent: 25, chargeFrom: 3 } },
    { ...modern, garbage: { ...garbage, messiness: 30, cancels: false } },
  ]);
  expect(parseMode({ kind: 'versus' })).toEqual({ kind: 'versus' });
  expect(() => parseMode({ kind: 'versus', preset: 'other' })).toThrow('preset');
});

test('a combo multiplies a clear’s own rows, and rounds down', () => {
  const table = { ...modern.attack, combo: [0], comboPercent: 25 };
  const quad = { lines: 4, spin: 'none', backToBack: true, perfect: false };
  expect([0, 1, 2, 4].map((combo) => attackOf(table, { ...quad, combo }))).toEqual([5, 6, 7, 10]);
});

test.each([
  [3, 0],
  [4, 3],
])('after %i quads in a row, a single releases %i rows', (quads, released) => {
  const rules = { ...modern, attack: { ...modern.attack, combo: [0], chargeFrom: 3 } };
  const game = overWell(4 * quads + 1, { rules });
  play(game, Array(quads).fill('cw drop').join(' '));
  const before = game.stats.attack;
  expect([game.backToBackRun, before]).toEqual([quads - 1, 5 * quads - 1]);
  play(game, 'cw drop');
  expect([game.lines % 4, game.backToBackRun, game.stats.attack - before]).toEqual([1, 0, released]);
});

test('with cancelling off, an attack leaves the meter as it is', () => {
  const game = overWell(4, { mode: battleMode('brawl') });
  takeAttack(game, { from: 1, rows: 3, seen: 0 });
  play(game, 'cw drop');
  expect([game.garbage.incoming.map(({ rows }) => rows), game.garbage.sent]).toEqual([[3], [4]]);
});

test.each([
  [0, 0, 0],
  [30, 0.2, 0.4],
  [100, 1, 1],
])('at a messiness of %i, the hole moves between %d and %d of the time', (messiness, least, most) => {
  const rules = { ...modern, garbage: { delayFrames: 0, cap: 11, messiness } };
  let moves = 0;
  for (let seed = 0; seed < 20; seed++) {
    const game = startGame(matchSetup({ rules, seed, countdown: 0 }));
    takeAttack(game, { from: 1, rows: 11, seen: 0 });
    play(game, 'drop');
    const rows = makeBoard(game.board).slice(-11);
    moves += rows.slice(1).filter((row, index) => row !== rows[index]).length;
  }
  expect(moves / 200).toBeGreaterThanOrEqual(least);
  expect(moves / 200).toBeLessThanOrEqual(most);
});

test('a rule file that spells out the battle’s defaults ranks with one that does not', () => {
  const of = (changes) => fingerprint(resolveRules({ extends: 'modern', name: 'modern', ...changes }));
  const spelt = { attack: { comboPercent: 0, chargeFrom: 0 }, garbage: { messiness: 0, cancels: true } };
  expect(of(spelt)).toBe(fingerprint(modern));
  expect(of({ garbage: { cancels: false } })).not.toBe(fingerprint(modern));
});
