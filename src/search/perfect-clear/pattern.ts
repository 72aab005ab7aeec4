import { isPiece, PIECES, type Piece } from '../../engine/piece.ts';
import { solverProblem } from '../../words/problems/solver.ts';

export const MAX_QUEUES = 1_000_000;
export const MAX_PATTERN_PIECES = 100;

/** Every ordering of `count` different pieces from `choices`. */
interface Part {
  readonly choices: readonly Piece[];
  readonly count: number;
}

/** A set of queues, all of one length. */
export type Pattern = readonly Part[];

const PART = /^(?:([IOTSZJL])|(?:\*|\[([IOTSZJL]+)])(?:P(\d+))?),*/i;

/** Reads `T,[SZL]p2,*p4`. Case and spaces do not matter, and commas may be left out. */
export function parsePattern(text: string): Pattern {
  const pattern: Part[] = [];
  // NFKC turns the full-width marks of a Chinese input method into plain ones.
  let rest = text.normalize('NFKC').replace(/\s/g, '');
  if (rest === '') throw solverProblem.emptyPattern();
  while (rest !== '') {
    const match = PART.exec(rest);
    if (!match) throw solverProblem.badPattern(rest);
    pattern.push(partOf(match));
    if (queueLength(pattern) > MAX_PATTERN_PIECES) throw solverProblem.longPattern(MAX_PATTERN_PIECES);
    rest = rest.slice(match[0].length);
  }
  if (countQueues(pattern) > MAX_QUEUES) throw solverProblem.manyQueues(MAX_QUEUES);
  return pattern;
}

function partOf([whole, piece, set, drawn = '1']: RegExpExecArray): Part {
  const text = whole.replaceAll(',', '');
  const choices = [...(piece ?? set ?? PIECES.join('')).toUpperCase()].filter(isPiece);
  const count = Number(drawn);
  if (new Set(choices).size < choices.length) throw solverProblem.repeatedChoice(text);
  if (count < 1 || count > choices.length) throw solverProblem.badDraw(text, choices.length);
  return { choices, count };
}

export function queueLength(pattern: Pattern): number {
  return pattern.reduce((sum, { count }) => sum + count, 0);
}

export function countQueues(pattern: Pattern): number {
  let total = 1;
  for (const { choices, count } of pattern) {
    for (let drawn = 0; drawn < count; drawn++) total *= choices.length - drawn;
  }
  return total;
}

/** The pattern of the first `length` pieces. Each of its queues starts equally many of the whole's. */
export function shortenPattern(pattern: Pattern, length: number): Pattern {
  return pattern
    .map(({ choices, count }, index) => ({
      choices,
      count: Math.min(count, length - queueLength(pattern.slice(0, index))),
    }))
    .filter(({ count }) => count > 0);
}

export function* queuesOf([part, ...later]: Pattern, start: readonly Piece[] = []): Generator<readonly Piece[]> {
  if (!part) {
    yield start;
    return;
  }
  for (const piece of part.choices) {
    const rest = { choices: part.choices.filter((other) => other !== piece), count: part.count - 1 };
    yield* queuesOf(rest.count > 0 ? [rest, ...later] : later, [...start, piece]);
  }
}
