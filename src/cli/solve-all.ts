import { makeFumen } from '../coach/fumen/pages.ts';
import type { Picture } from '../coach/picture.ts';
import { filledRows, picturesOf } from '../coach/solution.ts';
import { shapesOf } from '../engine/piece.ts';
import type { Language } from '../i18n/language.ts';
import { percentOf } from '../solver/chance.ts';
import { smallestCover } from '../solver/cover.ts';
import { allSolutions, type Solution } from '../solver/solutions.ts';
import { drawPicture, sideBySide } from './draw-picture.ts';
import { print } from './output.ts';
import type { Question, SolveOptions } from './solve-question.ts';
import { solverWords } from './words/solver.ts';

/** A person reads no more than this. JSON has them all. */
const MOST_SHOWN = { solutions: 100, failed: 120 };
const LINE_WIDTH = 80;

/** A page for each piece. A board that is clear already takes none, and is one empty page. */
export function fumenOfSteps(steps: readonly Picture[]): string {
  return makeFumen((steps.length > 0 ? steps : [{ board: [], piece: null }]).map((step) => ({ ...step, comment: '' })));
}

export function printAll(question: Question, options: SolveOptions, language: Language): void {
  const { rules, board, height, pattern } = question;
  const words = solverWords[language];
  const { queues, solutions, failed } = allSolutions(rules, board.rows, height, pattern);
  const [total, solved] = [queues.length, queues.length - failed.length];
  const { members, isSmallest } = smallestCover(solutions);
  const shareOf = ({ queues: covered }: Solution): string => `${percentOf(covered.length, total)}%`;
  const others = solutions.filter((solution) => !members.some((member) => member.solution === solution));

  if (options.json) {
    const listed = (solution: Solution): object => {
      const steps = picturesOf(shapesOf(rules.shapes), board, solution.placements);
      return { fumen: fumenOfSteps(steps), queues: solution.queues.length };
    };
    const cover = members.map(({ solution, adds }) => ({ ...listed(solution), adds }));
    print(JSON.stringify({ solved, total, solutions: solutions.map(listed), failed, cover, isSmallest }));
    return;
  }
  if (options.fumen && solutions.length > 0) {
    const pageOf = (solution: Solution, note: string): Parameters<typeof makeFumen>[0][number] => ({
      board: filledRows(board, solution.tiles),
      piece: null,
      comment: shareOf(solution) + note,
    });
    print(
      makeFumen([...members.map(({ solution }) => pageOf(solution, ' *')), ...others.map((each) => pageOf(each, ''))]),
    );
    return;
  }

  const drawn = (solution: Solution, title: string): string[] => [
    title,
    ...drawPicture({ board: filledRows(board, solution.tiles, true), piece: null }, board.width, height),
  ];
  const more = (count: number, most: number): string[] => (count > most ? [words.more(count - most)] : []);
  const parts = [words.chance(solved, total, percentOf(solved, total), question.lines)];
  if (solutions.length > 0) {
    const added = members.map(({ solution, adds }) => [
      ...drawn(solution, shareOf(solution)),
      `+${percentOf(adds, total)}%`,
    ]);
    parts.push(words.cover(members.length, solutions.length, isSmallest), ...sideBySide(added));
  }
  if (others.length > 0) {
    const shown = others.slice(0, MOST_SHOWN.solutions).map((solution) => drawn(solution, shareOf(solution)));
    parts.push(words.others, ...sideBySide(shown), ...more(others.length, MOST_SHOWN.solutions));
  }
  if (failed.length > 0 && solved > 0) {
    const inARow = Math.max(1, Math.floor(LINE_WIDTH / (failed[0].length + 1)));
    const lines = failed.slice(0, MOST_SHOWN.failed).map((queue, at) => queue + ((at + 1) % inARow ? ' ' : '\n'));
    parts.push(words.failed(failed.length), lines.join('').trimEnd(), ...more(failed.length, MOST_SHOWN.failed));
  }
  print(parts.join('\n\n'));
}
