import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIONS } from '../../src/engine/action.ts';
import { fits } from '../../src/engine/board.ts';
import { advance, press, release } from '../../src/engine/game.ts';
import { startLevels } from '../../src/engine/levels.ts';
import { activePiece, isOver } from '../../src/engine/state.ts';
import { LANGUAGES } from '../../src/i18n/language.ts';
import { InputError } from '../../src/i18n/problem.ts';
import { MODE_NAMES, modeNamed } from '../../src/modes/mode.ts';
import { createSetup, startGame } from '../../src/modes/setup.ts';
import { describePart } from '../../src/present/describe-rules.ts';
import { resolveRules } from '../../src/rules/file.ts';
import { PARTS } from '../../src/rules/parts.ts';
import { makeRuleFile, makeShortRuleFile, ruleFileText } from '../../src/rules/write.ts';
import { damagedCopies } from '../support/damage.ts';
import { anyRules } from './arbitrary.ts';

const anyOptions = fc.record({
  seed: fc.nat(),
  mode: fc.constantFrom(...MODE_NAMES),
  level: fc.constantFrom('min', 'max'),
  gravity: fc.constantFrom(true, true, false),
  handling: fc.record({
    das: fc.constantFrom(1, 167),
    arr: fc.constantFrom(0, 1, 33),
    softDrop: fc.constantFrom(1, 100, 'infinite'),
    dropGuard: fc.constantFrom(0, 120),
  }),
});
const anyKeys = fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.constantFrom(0, 5, 20, 150, 900), fc.boolean()), {
  minLength: 20,
  maxLength: 40,
});

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const filledCells = ({ rows }) => rows.reduce((sum, row) => sum + row.toString(2).replaceAll('0', '').length, 0);

test('random valid rule sets play without a crash or a hang, and keep the engine’s invariants', () => {
  const totals = { pieces: 0, lines: 0, garbage: 0, ended: 0 };
  const property = fc.property(anyRules, anyOptions, anyKeys, (rules, { seed, mode, level, ...choice }, keys) => {
    const startLevel = startLevels(rules.levels)[level];
    const game = startGame(createSetup(rules, seed, { ...choice, startLevel, mode: modeNamed(mode, rules, 0) }), []);
    for (let step = 0; step < 600 && !isOver(game); step++) {
      const [action, wait, isHeld] = keys[step % keys.length];
      release(game, action, game.time);
      press(game, action, game.time + wait);
      if (!isHeld) release(game, action, game.time + wait);
      const piece = activePiece(game);
      if (piece && !fits(game.board, piece.shape, piece.x, piece.y)) throw new Error('the piece overlaps the stack');
    }
    const end = game.time + 30_000;
    advance(game, end);
    expect(isOver(game) || game.time === end).toBe(true);
    expect([game.score, game.level, game.stats.attack, game.time].every(Number.isSafeInteger)).toBe(true);
    const { width } = rules.field;
    const locks = game.events.filter(({ kind }) => kind === 'lock');
    const cells =
      sum(locks.map(({ piece }) => game.shapes[piece][0].cells.length)) +
      (rules.start ?? []).join('').replaceAll('.', '').length +
      (width - 1) * game.garbage.entered -
      width * game.lines;
    // Only a push out takes cells over the top.
    if (game.phase.ending === 'push-out') expect(filledCells(game.board)).toBeLessThanOrEqual(cells);
    else expect(filledCells(game.board)).toBe(cells);
    totals.garbage += game.garbage.entered;
    totals.pieces += game.pieces;
    totals.lines += game.lines;
    totals.ended += Number(isOver(game));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  // The games must really have been played.
  expect(totals.pieces).toBeGreaterThan(1500);
  expect(totals.lines).toBeGreaterThan(20);
  expect(totals.garbage).toBeGreaterThan(100);
  expect(totals.ended).toBeGreaterThan(100);
});

test('any rule set reads back the same from its full file and from its short one', () => {
  const property = fc.property(anyRules, (rules) => {
    for (const file of [makeRuleFile(rules), makeShortRuleFile(rules)]) {
      expect(resolveRules(JSON.parse(ruleFileText(file)))).toEqual(rules);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 20 });
});

test('any rule set can be put in words, in each language', () => {
  const property = fc.property(anyRules, fc.constantFrom(...LANGUAGES), (rules, language) => {
    for (const part of PARTS.filter((name) => name !== 'shapes')) {
      expect(describePart(rules, part, language)).not.toMatch(/^$|undefined|object|[{}]/);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 100 });
});

test('a rule file with any one value damaged is an input error, or rules that play and can be written again', () => {
  const damagedFile = anyRules.chain((rules) => damagedCopies(JSON.parse(JSON.stringify(makeRuleFile(rules)))));
  const counts = { accepted: 0, refused: 0 };
  const property = fc.property(damagedFile, (file) => {
    let rules = null;
    try {
      rules = resolveRules(file);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
    counts[rules ? 'accepted' : 'refused']++;
    if (!rules) return;
    expect(resolveRules(makeRuleFile(rules))).toEqual(rules);
    const game = startGame(createSetup(rules, 1));
    advance(game, 2000);
    expect(isOver(game) || game.time === 2000).toBe(true);
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
  expect(Math.min(counts.accepted, counts.refused)).toBeGreaterThan(5);
});
