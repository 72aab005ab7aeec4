import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { keyboardFor } from '../../src/coach/device.ts';
import { DEFAULT_HANDLING } from '../../src/engine/action.ts';
import { placementsOf } from '../../src/movegen/placements.ts';
import { makePuzzle } from '../../src/puzzles/generate.ts';
import { progressOf, puzzlesStore, withProgress, withSlips, withWaiting } from '../../src/records/puzzles.ts';
import { trainingStore } from '../../src/records/training.ts';
import { modern } from '../../src/rules/sets/modern.ts';
import { THEMES } from '../../src/scenario/themes.ts';
import { PuzzleRun } from '../../src/session/puzzles/run.ts';
import {
  dailySeries,
  dailyWishes,
  finishedPuzzleDays,
  isDayOpen,
  trainingSeries,
} from '../../src/session/puzzles/series.ts';
import { PuzzleTry } from '../../src/session/puzzles/try.ts';
import { fangkuai, scratchFolder } from '../support/command.ts';
import { player } from '../support/practice-player.ts';

const PLAYER = '0123456789abcdef';
const PUZZLE = makePuzzle(1, 'perfect');
const sample = (name) => JSON.parse(readFileSync(`test/samples/${name}.json`, 'utf8'));

/** A device whose storage holds text, and a worker that deals one position under ever new ids. */
function device() {
  let text = JSON.stringify(puzzlesStore.make({}));
  const all = () => puzzlesStore.parse(JSON.parse(text));
  const progress = () => progressOf(all(), PLAYER);
  const keeper = {
    update(change) {
      text = JSON.stringify(puzzlesStore.make(withProgress(all(), PLAYER, change)));
      return progress();
    },
  };
  const wishes = [];
  const find = async (wish) => ({ ...PUZZLE, id: `perfect/${wishes.push(wish)}`, rating: wish.rating });
  /** As a tab that has just been opened or reloaded does. */
  const open = async (series = trainingSeries(keeper, find)) => new PuzzleTry(await series(), DEFAULT_HANDLING, keeper);
  return { all, progress, keeper, find, wishes, open };
}

function place(tried, placements) {
  for (const placement of placements) {
    tried.attempt.practice.place(placement);
    tried.sync();
  }
}

const solve = (tried) => place(tried, tried.open.task.answer ?? [tried.open.task.better]);

function blunder(tried) {
  const { board, phase } = tried.attempt.practice.game;
  place(tried, [placementsOf(modern, board, phase.piece).sort((a, b) => b.y - a.y)[0]]);
}

function miss(tried) {
  while (!tried.result) blunder(tried);
}

describe('a rated puzzle', () => {
  test('moves the rating once, and only for its player', async () => {
    const { open, progress, all } = device();
    const [tab, otherTab] = [await open(), await open()];
    solve(tab);
    solve(otherTab);
    expect([tab.result, otherTab.result.change]).toEqual([{ isSolved: true, change: 100 }, null]);
    expect([progress().rating, progressOf(all(), 'f'.repeat(16)).rating]).toEqual([900, 800]);
  });

  test('keeps a wrong piece through a reload, and in a tab that was open before', async () => {
    const { open, progress } = device();
    const [tab, otherTab] = [await open(), await open()];
    blunder(tab);
    const { rows } = tab.attempt.practice.game.board;
    place(otherTab, PUZZLE.answer.slice(0, 1));
    for (const later of [otherTab, await open()]) expect(later.attempt.practice.game.board.rows).toEqual(rows);
    miss(await open());
    expect(progress().rating).toBe(700);
  });

  test.each([
    ['starting again', (tried) => [blunder(tried), tried.retry()]],
    ['an undo', (tried) => [blunder(tried), tried.attempt.practice.undo(), tried.sync()]],
    ['the answer', (tried) => tried.showAnswer(keyboardFor(modern))],
  ])('is missed by %s, whatever follows', async (_, giveUp) => {
    const { open, progress } = device();
    const tried = await open();
    giveUp(tried);
    solve(tried);
    expect([tried.attempt.standing.kind, tried.result.isSolved, progress().rating]).toEqual(['solved', false, 700]);
  });

  test('shows its answer when missed, and comes back later for no rating', async () => {
    const { open, progress } = device();
    const missed = await open();
    miss(missed);
    missed.showAnswer(keyboardFor(modern));
    for (const _ of PUZZLE.answer) missed.playStep();
    expect(missed.attempt.standing.kind).toBe('solved');
    for (let count = 0; count < 5; count++) solve(await open());
    const [again, { rating }] = [await open(), progress()];
    solve(again);
    expect([again.open.task.id, progress().rating, progress().waiting]).toEqual([missed.open.task.id, rating, []]);
  });

  test.each(THEMES)('of the theme %s is solved by the keys that its answer shows', (theme) => {
    for (const task of [0, 1, 2].map((seed) => makePuzzle(seed, theme))) {
      const tried = new PuzzleTry({ series: 'chosen', task, isRated: false, played: [] }, DEFAULT_HANDLING, null);
      const { strike } = player({ practice: tried.attempt.practice });
      tried.showAnswer(keyboardFor(modern));
      for (const _ of task.answer) {
        strike(tried.attempt.step.keys);
        tried.sync();
      }
      expect(tried.attempt.standing.kind).toBe('solved');
    }
  });
});

test('a mistake from a review comes up as a puzzle, once', async () => {
  const { open, keeper, progress } = device();
  const [slip] = trainingStore.parse(sample('training-v1')).slips;
  const slips = [{ ...slip, better: { ...slip.better, x: 7, y: 1 } }];
  keeper.update((now) => withSlips(now, slips));
  const tried = await open();
  solve(tried);
  keeper.update((now) => withSlips(now, slips));
  expect([tried.open.task.id, tried.result.isSolved, progress().waiting]).toEqual([slips[0].id, true, []]);
});

test('mistakes take turns with missed puzzles, however many of those came first', async () => {
  const { open, keeper } = device();
  const [slip] = trainingStore.parse(sample('training-v1')).slips;
  const slips = ['a', 'b'].map((id) => ({ ...slip, id: `position/${id}`, better: { ...slip.better, x: 7, y: 1 } }));
  for (const id of ['missed/a', 'missed/b']) keeper.update((now) => withWaiting(now, { ...PUZZLE, id }, 0));
  keeper.update((now) => withSlips(now, slips));
  const returns = [];
  for (let count = 0; count < 10; count++) {
    const tried = await open();
    solve(tried);
    if (!tried.open.isRated) returns.push(tried.open.task.id);
  }
  expect(returns).toEqual(['position/a', 'missed/a', 'position/b', 'missed/b']);
});

test('the day’s puzzles have every theme, and once begun can be finished after midnight', async () => {
  const { open, keeper, find, progress } = device();
  const day = '2026-12-31';
  const isOpenOn = (date) => isDayOpen(progress(), day, Date.parse(date));
  expect(
    dailyWishes(day)
      .map(({ theme }) => theme)
      .sort(),
  ).toEqual(THEMES.toSorted());
  expect(['2026-12-30', day, '2027-01-01'].map(isOpenOn)).toEqual([false, true, false]);
  const series = dailySeries(keeper, find, day);
  miss(await open(series));
  expect(['2027-01-01', '2027-01-02'].map(isOpenOn)).toEqual([true, false]);
  for (let count = 0; count < 3; count++) solve(await open(series));
  expect([await series(), finishedPuzzleDays(progress())]).toEqual([null, [day]]);
  expect(progress()).toMatchObject({ rating: 800, days: { [day]: [false, true, true, true] }, waiting: [{}] });
});

test('a run gets harder, loses ten seconds to a miss, and counts nothing after its end', async () => {
  const { keeper, find, wishes, progress } = device();
  const run = new PuzzleRun(keeper, find, DEFAULT_HANDLING);
  const playAt = async (now, play) => {
    await run.advance(() => now);
    play(run.current);
    return run.count(now + 50_000);
  };
  expect([await playAt(0, solve), await playAt(51_000, miss), run.leftMs(0)]).toEqual([true, true, 70_000]);
  expect([await playAt(102_000, solve), await playAt(153_000, solve)]).toEqual([true, false]);
  expect(progress()).toMatchObject({ rating: 800, runs: [{ solved: 2, missed: 1 }], waiting: [{}] });
  expect(wishes.slice(0, 3).map(({ rating }) => rating)).toEqual([450, 520, 590]);
});

test('an old export does not undo a miss, and a newer one brings its rating', async () => {
  const { open, all } = device();
  solve(await open());
  const exported = all();
  miss(await open());
  for (const merged of [puzzlesStore.merge(all(), exported), puzzlesStore.merge(exported, all())])
    expect(merged).toEqual(all());
});

test('a damaged position costs only itself', () => {
  const stored = sample('puzzles-v1');
  const [{ waiting, rating }] = Object.values(stored.players);
  waiting[0].task.board = ['XXX'];
  const faults = [];
  const [read] = Object.values(puzzlesStore.parse(stored, (fault) => faults.push(fault)));
  expect([read.rating, read.waiting.length, faults.length]).toEqual([rating, waiting.length - 1, 1]);
});

test('the command imports and exports puzzles', () => {
  const env = { FANGKUAI_HOME: scratchFolder() };
  const [file, puzzles] = [join(scratchFolder(), 'export.json'), sample('puzzles-v1')];
  writeFileSync(file, JSON.stringify({ format: 'fangkuai-scores', version: 1, puzzles, games: [] }));
  fangkuai(['scores', 'import', file], { env });
  expect(JSON.parse(fangkuai(['scores', 'export'], { env }).stdout).puzzles).toEqual(puzzles);
});
