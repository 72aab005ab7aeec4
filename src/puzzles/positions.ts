import { columnHeights, makeBoard, stackHeight } from '../engine/board.ts';
import { raiseRows } from '../engine/garbage.ts';
import { draw, type Random } from '../engine/random.ts';
import { spawnNext } from '../engine/spawn.ts';
import { activePiece, type Game, isOver } from '../engine/state.ts';
import { createSetup, startGame } from '../modes/setup.ts';
import type { Meter, ScenarioGoal } from '../scenario/goal.ts';
import { playPlacement } from '../scenario/placement.ts';
import type { Theme } from '../scenario/themes.ts';
import { WIDTH, walledOff } from '../solver/region.ts';
import { cheapest, type Option, optionsOf } from './options.ts';
import { ANSWER_RULES, type Question } from './puzzle.ts';

// Each position is the end of a short game in the engine: a fair but fallible player stacks pieces from the bag, over
// garbage where the theme has it. Whether its goal can be met is for the search to say.

/** How much worse than the tidiest a placement may look, and still be picked. */
const CARELESSNESS = 14;
const WELL_COST = 60;
/** Its queue is long enough for any puzzle. */
const STACKING_RULES = { ...ANSWER_RULES, previews: 6 };

function between(random: Random, least: number, most: number): number {
  return least + draw(random, most - least + 1);
}

/** A game somewhere in its first bag, on garbage whose hole moves from one row to the next with this chance in 100. */
function newGame(random: Random, garbageRows: number, messiness: number): Game {
  const game = startGame(createSetup(STACKING_RULES, draw(random, 0x7fff_ffff), { gravity: false }));
  const holes = [draw(random, WIDTH)];
  while (holes.length < garbageRows) {
    const step = draw(random, 100) < messiness ? between(random, 1, WIDTH - 1) : 0;
    holes.push((holes[holes.length - 1] + step) % WIDTH);
  }
  raiseRows(game, holes.slice(0, garbageRows));
  for (let skipped = draw(random, 7); skipped > 0; skipped--) spawnNext(game);
  return game;
}

/** Plays one piece, keeping clear of the columns of `well` where it can. Returns false if none `isAllowed`. */
function playPiece(game: Game, random: Random, well = 0, isAllowed = (_: Option): boolean => true): boolean {
  const options = optionsOf(game, false).filter((option) => !option.isTucked && isAllowed(option));
  const chosen = cheapest(
    options,
    ({ mess, columns }) => mess + draw(random, CARELESSNESS) + (columns & well ? WELL_COST : 0),
  );
  if (chosen) playPlacement(game, chosen.placement);
  return chosen !== undefined;
}

function comingPieces(game: Game): string {
  return `${activePiece(game)?.piece}${game.queue.join('')}`;
}

function questionOf(game: Game, goal: ScenarioGoal, meter: Meter = []): Question | null {
  if (isOver(game)) return null;
  return { board: makeBoard(game.board), queue: comingPieces(game).slice(0, goal.pieces + 2), meter, goal };
}

function spinQuestion(random: Random, pieces: number): Question | null {
  const game = newGame(random, Math.max(0, between(random, -3, 4)), 30);
  const well = 1 << between(random, 1, WIDTH - 2);
  const [least, place] = [between(random, 4, 12), Math.min(ANSWER_RULES.previews, pieces - draw(random, 2))];
  // The game stops with the T just far enough off to be the last piece, with or without the hold.
  while (game.pieces < least || comingPieces(game).indexOf('T') !== place) {
    if (game.pieces > 20 || !playPiece(game, random, well)) return null;
  }
  const lines = pieces === 2 && draw(random, 6) === 0 ? 1 : 2;
  return questionOf(game, { kind: 'spin', lines, pieces });
}

function perfectQuestion(random: Random, pieces: number): Question | null {
  const game = newGame(random, 0, 0);
  const lines = draw(random, 4) === 0 ? 6 : 4;
  const staysOpen = ({ rows, lines: cleared }: Option): boolean => {
    const height = lines - game.lines - cleared;
    return rows.length <= height && !walledOff(rows, height);
  };
  while (game.pieces + pieces < (lines * WIDTH) / 4) if (!playPiece(game, random, 0, staysOpen)) return null;
  return stackHeight(game.board) > 0 ? questionOf(game, { kind: 'perfect', pieces }) : null;
}

function digQuestion(random: Random, pieces: number): Question | null {
  const rows = between(random, (pieces + 1) >> 1, Math.min(pieces, (pieces >> 1) + 2));
  const game = newGame(random, rows + between(random, 2, 5), 85);
  for (let left = between(random, 3, 9); left > 0; left--) playPiece(game, random);
  return game.garbage.entered - game.garbage.dug >= rows ? questionOf(game, { kind: 'dig', rows, pieces }) : null;
}

function surviveQuestion(random: Random, pieces: number): Question | null {
  const { field, garbage } = ANSWER_RULES;
  const game = newGame(random, between(random, 7, 11), 50);
  const width = between(random, 2, 3);
  const well = ((1 << width) - 1) << (draw(random, 2) * (WIDTH - width));
  const room = between(random, 4, garbage.cap - 1);
  const roomNow = (): number => field.height - Math.min(...columnHeights(game.board).slice(4, 6));
  while (roomNow() > room) if (game.pieces > 30 || !playPiece(game, random, well)) return null;
  if (stackHeight(game.board) > field.height - 2) return null;
  // More rows than there is room for, so that a piece which clears nothing is the last.
  const rows = roomNow() + between(random, pieces - 1, 2 * pieces - 2);
  const first = between(random, 2, rows);
  const meter = [first, rows - first].filter(Boolean).map((count) => ({ rows: count, hole: draw(random, WIDTH) }));
  return questionOf(game, { kind: 'survive', pieces }, meter);
}

/** For each theme, a question of so many pieces, or `null` if the game led nowhere. */
export const QUESTIONS: Readonly<Record<Theme, (random: Random, pieces: number) => Question | null>> = {
  spin: spinQuestion,
  perfect: perfectQuestion,
  dig: digQuestion,
  survive: surviveQuestion,
};
