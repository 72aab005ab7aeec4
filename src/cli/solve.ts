import type { Picture } from '../coach/picture.ts';
import { picturesOf } from '../coach/solution.ts';
import { type Piece, shapesOf } from '../engine/piece.ts';
import type { Language } from '../i18n/language.ts';
import { solverProblem } from '../i18n/problems/solver.ts';
import { countBits } from '../movegen/bits.ts';
import { chanceOf, percentOf } from '../solver/chance.ts';
import { countQueues, queuesOf } from '../solver/pattern.ts';
import { countEmpty, WIDTH, walledOff } from '../solver/region.ts';
import { Solver } from '../solver/solver.ts';
import { drawPicture, sideBySide } from './draw-picture.ts';
import { print, printError } from './output.ts';
import { fumenOfSteps, printAll } from './solve-all.ts';
import { type Question, readQuestion, type SolveOptions } from './solve-question.ts';
import { solverWords } from './words/solver.ts';

export function solve(text: string | undefined, options: SolveOptions, language: Language): void {
  // In `solve --fumen TIO` the option has taken the queue for its own text.
  if (text === undefined && typeof options.fumen === 'string' && !/@|%40/.test(options.fumen)) {
    solve(options.fumen, { ...options, fumen: true }, language);
    return;
  }
  const question = readQuestion(text, options);
  if (options.all) printAll(question, options, language);
  else if (countQueues(question.pattern) === 1) printSolution(question, options, language);
  else if (options.fumen === true) throw solverProblem.fumenOfPattern();
  else printChance(question, options, language);

  const { board, height } = question;
  const shutIn = walledOff(board.rows, height);
  if (shutIn) printError(solverWords[language].walledOff(countBits(shutIn), countEmpty(board.rows, height, shutIn)));
}

function printChance(
  { rules, board, height, lines, pattern }: Question,
  { json }: SolveOptions,
  language: Language,
): void {
  const { solved, total } = chanceOf(new Solver(rules), board.rows, height, pattern);
  print(
    json
      ? JSON.stringify({ solved, total })
      : solverWords[language].chance(solved, total, percentOf(solved, total), lines),
  );
}

function printSolution(
  { rules, board, height, lines, pattern }: Question,
  options: SolveOptions,
  language: Language,
): void {
  const words = solverWords[language];
  const [queue] = queuesOf(pattern);
  const solution = new Solver(rules).solve(board.rows, height, queue);
  const pictures = solution && picturesOf(shapesOf(rules.shapes), board, solution);
  const fumen = pictures && options.fumen ? fumenOfSteps(pictures) : undefined;
  if (options.json) print(JSON.stringify({ solved: solution ? 1 : 0, total: 1, fumen }));
  else if (!pictures) print(words.none(lines));
  else if (fumen) print(fumen);
  else print([words.found(lines, pictures.length), ...drawSteps(pictures, queue, height, words.held)].join('\n\n'));
}

/** The steps side by side, each under its number, its piece and whether it takes a hold. */
function drawSteps(pictures: readonly Picture[], queue: readonly Piece[], height: number, held: string): string[] {
  const coming = [...queue];
  let hold: Piece | undefined;
  const steps = pictures.map((picture, index) => {
    const letter = picture.piece?.piece;
    const current = coming.shift();
    const isHeld = letter !== current;
    if (isHeld && !hold) coming.shift();
    if (isHeld) hold = current;
    const title = `${index + 1}. ${letter}${isHeld ? ` (${held})` : ''}`;
    return [title, ...drawPicture(picture, WIDTH, height)];
  });
  return sideBySide(steps);
}
