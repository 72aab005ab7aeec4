import { featWords } from '../i18n/feats.ts';
import type { Language } from '../i18n/language.ts';
import { puzzleWords } from '../i18n/puzzles.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import { isPuzzle, type Task } from '../records/puzzles.ts';
import { TRAINING } from '../session/puzzles/progress.ts';
import type { PuzzleTry } from '../session/puzzles/try.ts';
import type { Figure } from './figures.ts';

// What both front ends say about a puzzle.

function goalText({ goal, meter }: Puzzle, language: Language): string {
  const words = puzzleWords[language];
  const { spinDouble, spinTriple } = featWords[language].clears;
  switch (goal.kind) {
    case 'spin':
      if (goal.lines === 1) return words.anySpin(goal.pieces);
      return words.spin(goal.lines === 2 ? spinDouble : spinTriple, goal.pieces);
    case 'perfect':
      return words.perfect(goal.pieces);
    case 'dig':
      return words.dig(goal.rows, goal.pieces);
    case 'survive':
      return words.survive(
        meter.reduce((sum, { rows }) => sum + rows, 0),
        goal.pieces,
      );
  }
}

export function describeTask(task: Task, language: Language): { title: string; text: string } {
  const words = puzzleWords[language];
  if (!isPuzzle(task)) return { title: words.slip, text: words.slipText };
  return { title: words.themes[task.goal.kind], text: goalText(task, language) };
}

/** The player's rating, with what this try did to it, or else that nothing is at stake. */
export function stakeText({ open, result }: PuzzleTry, rating: number, language: Language): string {
  const words = puzzleWords[language];
  if (!open.isRated) return open.series === TRAINING && isPuzzle(open.task) ? words.again : words.unrated;
  const change = result?.change ?? null;
  return words.rating(rating) + (change === null ? '' : ` (${change < 0 ? '−' : '+'}${Math.abs(change)})`);
}

/** How the board stands, or `null` while there are pieces to play. */
export function verdictText({ attempt, result, isShowingAnswer }: PuzzleTry, language: Language): string | null {
  const words = puzzleWords[language];
  const { kind } = attempt.standing;
  if (kind !== 'solved') return kind === 'going' ? null : words.missed;
  return isShowingAnswer ? words.answerShown : result?.isSolved === false ? words.solvedLate : words.solved;
}

/** The pieces played and, in a dig, the rows still to clear. */
export function puzzleFigures({ open: { task }, attempt }: PuzzleTry): Figure[] {
  const { pieces, garbage } = attempt.practice.game;
  const goal = isPuzzle(task) ? task.goal : null;
  const played: Figure = ['pieces', `${pieces}/${goal?.pieces ?? 1}`];
  return goal?.kind === 'dig' ? [played, ['rowsLeft', String(Math.max(0, goal.rows - garbage.dug))]] : [played];
}
