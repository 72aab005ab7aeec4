import { createRandom, draw, MAX_SEED } from '../engine/random.ts';
import { THEMES, type Theme } from '../scenario/themes.ts';
import { QUESTIONS } from './positions.ts';
import { type Puzzle, startQuestion } from './puzzle.ts';
import { rate } from './rating.ts';
import { defeatsObvious, findAnswers, hasPlainKeys } from './search.ts';

/** The pieces that a puzzle may take. The most are all in view from the start. */
const SIZES = [2, 3, 4, 5, 6] as const;
/** The usual rating of each size. */
const USUAL_RATINGS = [600, 850, 1100, 1450, 1750];
/** After so many positions, a seed settles for a puzzle of another size. */
const PATIENCE = 120;
/** A rating this near to the one wanted will do. Failing that, the nearest of so many puzzles does. */
const NEAR = { rating: 150, puzzles: 3 } as const;

/** A seed and a theme always give the same puzzle. Twenty seeds in a row ask for every theme in every size. */
export function makePuzzle(seed: number, theme: Theme = THEMES[seed % THEMES.length]): Puzzle {
  const random = createRandom(seed, 'puzzles');
  const size = SIZES[seed % SIZES.length];
  for (let tried = 0; ; tried++) {
    const isPatient = tried < PATIENCE;
    const question = QUESTIONS[theme](random, isPatient || tried % 2 ? size : SIZES[1]);
    if (!question) continue;
    const start = startQuestion(question);
    if (!defeatsObvious(start, question.goal)) continue;
    const answers = findAnswers(start, question.goal).filter((answer) => hasPlainKeys(start, answer));
    const pieces = answers.at(0)?.length ?? 0;
    if (pieces < (isPatient ? size : SIZES[0])) continue;
    const goal = { ...question.goal, pieces };
    if (pieces < question.goal.pieces && !defeatsObvious(start, goal)) continue;
    const { rating, answer } = rate(start, answers);
    const queue = question.queue.slice(0, pieces + 2);
    return {
      ...question,
      id: `${theme}/${seed}`,
      queue,
      goal,
      rating,
      answer: answer.map(({ placement }) => placement),
    };
  }
}

/** What a puzzle is asked for by. The same wish always gets the same puzzle. */
export interface PuzzleWish {
  readonly seed: number;
  readonly rating: number;
  readonly theme?: Theme;
}

/** A puzzle of about this rating. */
export function findPuzzle({ seed, rating, theme }: PuzzleWish): Puzzle {
  const random = createRandom(seed, 'puzzles');
  const gaps = USUAL_RATINGS.map((usual) => Math.abs(usual - rating));
  const gapOf = (puzzle: Puzzle): number => Math.abs(puzzle.rating - rating);
  const found: Puzzle[] = [];
  let size = gaps.indexOf(Math.min(...gaps));
  while (found.length < NEAR.puzzles && !found.some((puzzle) => gapOf(puzzle) <= NEAR.rating)) {
    const puzzle = makePuzzle(SIZES.length * draw(random, Math.floor(MAX_SEED / SIZES.length)) + size, theme);
    found.push(puzzle);
    size = Math.max(0, Math.min(SIZES.length - 1, size + Math.sign(rating - puzzle.rating)));
  }
  return found.sort((a, b) => gapOf(a) - gapOf(b))[0];
}
