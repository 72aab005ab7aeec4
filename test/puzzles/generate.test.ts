import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { digest } from '../../src/engine/hash.ts';
import { findPuzzle, makePuzzle } from '../../src/puzzles/generate.ts';
import { scenarioOf } from '../../src/puzzles/scenario.ts';
import { modern } from '../../src/rules/sets/modern.ts';
import { parseScenarios } from '../../src/scenario/file.ts';
import { judgeScenario } from '../../src/scenario/run.ts';
import { THEMES } from '../../src/scenario/themes.ts';
import { dailyWishes } from '../../src/session/puzzles/series.ts';
import { fangkuai, scratchFolder } from '../support/command.ts';

const play = (scenario) => judgeScenario(modern, parseScenarios(JSON.parse(JSON.stringify(scenario)))[0]);
const garbageRows = (board) => board.filter((row) => row.includes('X')).length;
const puzzles = Object.fromEntries(
  THEMES.map((theme) => [theme, [0, 1, 2, 3, 4].map((seed) => makePuzzle(seed, theme))]),
);

/** Each theme's goal, read from the game and not from the judge. */
const IS_MET = {
  spin: ({ game }, { goal }) =>
    game.stats.clears.spinDouble > 0 || (goal.lines === 1 && game.stats.clears.spinSingle > 0),
  perfect: ({ outcome }) => outcome.board.length === 0,
  dig: ({ outcome }, { board, goal }) => garbageRows(board) - garbageRows(outcome.board) >= goal.rows,
  survive: ({ game, outcome }) => !outcome.over && game.garbage.incoming.length === 0,
};

describe.each(THEMES)('a %s puzzle', (theme) => {
  test('is solved by its moves, and neither without them nor by dropping each piece', () => {
    for (const puzzle of puzzles[theme]) {
      const scenario = scenarioOf(puzzle);
      const tries = [scenario.moves, '', `drop*${puzzle.goal.pieces}`].map((moves) => play({ ...scenario, moves }));
      expect(tries.map(({ outcome }) => outcome.solved)).toEqual([true, false, false]);
      expect(tries.map((played) => IS_MET[theme](played, puzzle))).toEqual([true, false, false]);
      if (theme === 'survive') expect(tries[2].outcome.over).toBe(true);
    }
  });

  test('comes easy and hard', () => {
    const ratings = puzzles[theme].map(({ rating }) => rating);
    expect(Math.max(...ratings) - Math.min(...ratings)).toBeGreaterThan(600);
  });
});

test('no answer stops a piece in mid-air, so it also works with an instant soft drop', () => {
  // The first answer that the search finds for this day's puzzle does.
  const daily = findPuzzle(dailyWishes('2026-12-31')[1]);
  for (const puzzle of [daily, ...Object.values(puzzles).flat()]) {
    const scenario = scenarioOf(puzzle);
    const moves = scenario.moves.replace(/down(\*\d+)?/g, 'down*40');
    expect(play({ ...scenario, moves }).outcome.solved).toBe(true);
  }
});

test('a seed keeps its puzzle, since everyone must get the same ones each day', () => {
  const questions = Object.values(puzzles).flatMap((all) => all.map(({ answer: _, ...question }) => question));
  expect(digest(JSON.stringify(questions))).toMatchInlineSnapshot(`"260d64791817"`);
});

test.each([500, 1100, 1700])('a puzzle is found near the rating %i', (rating) => {
  expect(Math.abs(findPuzzle({ seed: 1, rating }).rating - rating)).toBeLessThan(250);
});

test('a goal that is met with too many pieces is not met', () => {
  const scenario = { rules: 'modern', board: ['XX........'], queue: 'IIO', moves: 'left drop right*3 drop' };
  const solvedWithin = (pieces) => play({ ...scenario, goal: { kind: 'perfect', pieces } }).outcome.solved;
  expect([solvedWithin(2), solvedWithin(1)]).toEqual([true, false]);
});

test('a meter with a hole outside the field is refused', () => {
  const scenario = { rules: 'modern', queue: 'IO', moves: 'drop', meter: [{ rows: 2, hole: 10 }] };
  expect(() => play(scenario)).toThrow('meter: the hole 10 is outside the columns 0 to 9');
});

test('`run` plays what `puzzle --json` prints, and fails it without the moves', () => {
  const { stdout } = fangkuai(['puzzle', '--seed', '2', '--theme', 'Survive', '--json']);
  expect(JSON.parse(stdout)).toEqual(scenarioOf(puzzles.survive[2]));
  const file = join(scratchFolder(), 'puzzle.json');
  writeFileSync(file, stdout);
  expect(fangkuai(['run', file])).toMatchObject({ status: 0, stdout: expect.stringContaining('The goal is met') });
  writeFileSync(file, JSON.stringify({ ...JSON.parse(stdout), moves: '' }));
  expect(fangkuai(['run', file])).toMatchObject({ status: 1, stdout: expect.stringContaining('The goal is not met') });
  expect(fangkuai(['puzzle', '--theme', 'spun', '--json'])).toMatchObject({ status: 2, stdout: '' });
});

test('`run -` reads a puzzle from a pipe, within the limit of a file', () => {
  const input = JSON.stringify(scenarioOf(puzzles.dig[0]));
  expect(fangkuai(['run', '-'], { input })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('goal is met'),
  });
  const tooLong = fangkuai(['run', '-'], { input: input.padEnd(10_000_001) });
  expect(tooLong).toMatchObject({ status: 2, stderr: expect.stringContaining('10 MB') });
});
