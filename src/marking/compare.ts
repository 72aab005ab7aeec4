import type { Point } from '../engine/piece.ts';
import type { Answer } from './case.ts';

/** What can differ between two answers, with the likelier causes of the others first. */
export const ASPECTS = ['lines', 'stack', 'over', 'hasPiece', 'piece', 'score'] as const;
export type Aspect = (typeof ASPECTS)[number];

/** The cells that hold this character, top row first, with y as 0 at the floor. */
export function cellsOf({ rows }: Answer, character: '#' | '@'): Point[] {
  return rows.flatMap((row, at) =>
    [...row].flatMap((cell, x): Point[] => (cell === character ? [[x, rows.length - 1 - at]] : [])),
  );
}

const VIEWS: Readonly<Record<Aspect, (answer: Answer) => unknown>> = {
  lines: ({ lines }) => lines,
  stack: ({ rows }) => rows.join().replaceAll('@', '.'),
  over: ({ over }) => over,
  hasPiece: ({ rows }) => rows.join().includes('@'),
  piece: ({ rows }) => rows.join().replaceAll('#', '.'),
  score: ({ score }) => score,
};

/** The first of `aspects` in which two answers differ. */
export function differenceOf(expected: Answer, got: Answer, aspects: readonly Aspect[] = ASPECTS): Aspect | undefined {
  return aspects.find((aspect) => VIEWS[aspect](expected) !== VIEWS[aspect](got));
}

/** How far the falling piece is from where it should be, if it has the right shape. */
export function pieceOffset(expected: Answer, got: Answer): Point | null {
  const [right, found] = [cellsOf(expected, '@'), cellsOf(got, '@')];
  if (right.length === 0 || right.length !== found.length) return null;
  const [dx, dy] = [found[0][0] - right[0][0], found[0][1] - right[0][1]];
  return right.every(([x, y], at) => found[at][0] === x + dx && found[at][1] === y + dy) ? [dx, dy] : null;
}
