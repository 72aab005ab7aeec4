import type { Page } from '@playwright/test';
import { columnHeights, countHoles } from '../src/engine/board.ts';
import { copyGame } from '../src/engine/copy.ts';
import { createRandom, draw } from '../src/engine/random.ts';
import { activePiece, type Game, isOver } from '../src/engine/state.ts';
import { type Placement, placementsOf } from '../src/movegen/placements.ts';
import { makePuzzle } from '../src/puzzles/generate.ts';
import { type Puzzle, startQuestion } from '../src/puzzles/puzzle.ts';
import { isGoalMet } from '../src/scenario/goal.ts';
import { playPlacement } from '../src/scenario/placement.ts';
import { THEMES } from '../src/scenario/themes.ts';
import { closeBrowser, newPage } from './browser.ts';
import { milliseconds, percentile, report } from './report.ts';

// The two searches here know only the engine and the goal. They share neither the generator's search nor its idea of a
// tidy stack, and never see a puzzle's answer or rating.

const PUZZLES = 600;
const BANDS = 4;
const PLAYED_IN_PAGE = 10;

function placementsIn(game: Game): Placement[] {
  const pieces = [activePiece(game)?.piece, game.hold ?? game.queue[0]].flatMap((piece) => piece ?? []);
  return [...new Set(pieces)].flatMap((piece) => placementsOf(game.rules, game.board, piece));
}

function after(game: Game, placement: Placement): Game {
  const next = copyGame(game);
  playPlacement(next, placement);
  return next;
}

/** Keeps the `width` lowest, flattest stacks with the fewest holes after each piece. */
function beamSolves(puzzle: Puzzle, width: number): boolean {
  let beam = [startQuestion(puzzle)];
  for (let depth = 0; depth < puzzle.goal.pieces; depth++) {
    const games = beam.flatMap((game) => placementsIn(game).map((placement) => after(game, placement)));
    if (games.some((game) => isGoalMet(puzzle.goal, game))) return true;
    beam = games
      .filter((game) => !isOver(game))
      .map((game) => {
        const heights = columnHeights(game.board);
        const cost = heights.reduce(
          (sum, height, x) => sum + 3 * height + Math.abs(height - (heights[x - 1] ?? height)),
          0,
        );
        return { game, cost: cost + 2 * countHoles(game.board) };
      })
      .sort((a, b) => a.cost - b.cost)
      .slice(0, width)
      .map(({ game }) => game);
  }
  return false;
}

/** Plays so many tries at random, each piece in the lowest of three places. */
function guessingSolves(puzzle: Puzzle, tries: number): boolean {
  const random = createRandom(tries, 'slips');
  const start = startQuestion(puzzle);
  for (let left = tries; left > 0; left--) {
    const game = copyGame(start);
    while (game.pieces < puzzle.goal.pieces && !isOver(game)) {
      const all = placementsIn(game);
      const [lowest] = [0, 1, 2].map(() => all[draw(random, all.length)]).sort((a, b) => a.y - b.y);
      playPlacement(game, lowest);
      if (isGoalMet(puzzle.goal, game)) return true;
    }
  }
  return false;
}

function reportShares(label: string, bands: readonly Puzzle[][], solves: (puzzle: Puzzle) => boolean): void {
  const shares = bands.map((band) => Math.round((100 * band.filter(solves).length) / band.length));
  const rises = shares.filter((share, band) => share > shares[band - 1]).length;
  report(`${label}: ${shares.join(', ')}% solved; rises`, rises, '', { atMost: 0 });
}

/** Milliseconds on the page's clock, from a key or the page's start to the first frame that has a fresh puzzle. */
function timeUntilPuzzle(page: Page, isFromKey: boolean): Promise<number> {
  return page.evaluate(
    (fromKey) =>
      new Promise<number>((resolve) => {
        const isShown = (): boolean => document.querySelector('[title="Next puzzle"]:disabled') !== null;
        const watch = (since: number): unknown =>
          requestAnimationFrame(() => (isShown() ? resolve(performance.now() - since) : watch(since)));
        if (fromKey) dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyN', key: 'n' }));
        else location.hash = '#/puzzles';
        watch(performance.now());
      }),
    isFromKey,
  );
}

try {
  const page = await newPage();
  await page.goto('#/learn');
  await page.waitForSelector('h2');
  report('A player’s very first puzzle: screen, worker and search', await timeUntilPuzzle(page, false), 'ms');
  const times: number[] = [];
  while (times.length < PLAYED_IN_PAGE) {
    // Faster than anyone reads a puzzle.
    await page.waitForTimeout(400);
    await page.keyboard.press('h');
    await page.waitForSelector('[title="Next puzzle"]:enabled');
    times.push(await timeUntilPuzzle(page, true));
  }
  report(`From key to next puzzle, slowest of ${times.length}`, Math.max(...times), 'ms', { atMost: 100 });
  report('  median', percentile(times, 50), 'ms');
} finally {
  await closeBrowser();
}

const puzzles: Puzzle[] = [];
const times = Array.from({ length: PUZZLES }, (_, seed) => milliseconds(() => puzzles.push(makePuzzle(seed))));
report('Making a puzzle: the first, cold', times[0], 'ms');
for (const percent of [50, 90, 100]) report(`  percentile ${percent} of ${PUZZLES}`, percentile(times, percent), 'ms');
for (const theme of THEMES) {
  const ratings = puzzles.filter(({ goal }) => goal.kind === theme).map(({ rating }) => rating);
  report(`Ratings of ${theme}: from ${Math.min(...ratings)} to`, Math.max(...ratings));
}

puzzles.sort((a, b) => a.rating - b.rating);
const bands = Array.from({ length: BANDS }, (_, at) =>
  puzzles.slice((at * PUZZLES) / BANDS, ((at + 1) * PUZZLES) / BANDS),
);
console.log(`  By quarter of the ratings, from ${bands.map(([{ rating }]) => rating).join(', ')}:`);
for (const width of [3, 12, 48]) reportShares(`Beam of ${width}`, bands, (puzzle) => beamSolves(puzzle, width));
for (const tries of [20, 100, 400]) reportShares(`${tries} guesses`, bands, (puzzle) => guessingSolves(puzzle, tries));
