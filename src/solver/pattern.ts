import { isOneOfSeven, PIECES, type Piece } from '../engine/piece.ts';
import { solverProblem } from '../i18n/problems/solver.ts';

const MAX_QUEUES = 1_000_000;
const MAX_PATTERN_PIECES = 100;
const MAX_PATTERN_LINES = 10_000;

/** Every ordering of `count` different pieces from `choices`. */
interface Part {
  readonly choices: readonly Piece[];
  readonly count: number;
}

/** Parts, one after another. */
type Line = readonly Part[];

/** A set of queues, all of one length: those that any of its lines stands for. */
export type Pattern = readonly Line[];

const PART = /^(?:([IOTSZJL])|(?:\*|\[(\^?)([IOTSZJL,]+)])(?:P(\d+)|(!))?),*/i;
/** A fumen's quiz, `#Q=[hold](current)next`, is its pieces in that order. */
const QUIZ = /#Q= ?\[ ?([IOTSZJL*]?) ?] ?\( ?([IOTSZJL*]?) ?\)/gi;

/** Reads solution-finder's syntax, such as `T,[^T]p2,*!;I,*p2,*!`. Case, spaces and commas do not matter. */
export function parsePattern(text: string, mostQueues = MAX_QUEUES): Pattern {
  const lines = linesOf(text);
  if (lines.length === 0) throw solverProblem.emptyPattern();
  if (lines.length > MAX_PATTERN_LINES) throw solverProblem.manyLines(MAX_PATTERN_LINES);
  const pattern = lines.map(parseLine);
  const length = queueLength(pattern);
  const odd = pattern.findIndex((line) => lengthOf(line) !== length);
  if (odd >= 0) throw solverProblem.unevenLines(lines[odd], lengthOf(pattern[odd]), length);
  if (pattern.reduce((sum, line) => sum + sizeOf(line), 0) > mostQueues) throw solverProblem.manyQueues(mostQueues);
  return pattern;
}

/** The lines without their comments, and with plain marks for those of a Chinese input method. */
function linesOf(text: string): string[] {
  return text
    .replace(/…+/g, '^')
    .normalize('NFKC')
    .replace(QUIZ, '$1$2')
    .replace(/#.*/g, '')
    .replace(/[^\S\r\n]|['"‘’“”。]/g, '')
    .replaceAll('、', ',')
    .replaceAll('×', '*')
    .replace(/[【〔「]/g, '[')
    .replace(/[】〕」]/g, ']')
    .replace(/,\s+/g, ',')
    .split(/[;\r\n]/)
    .filter(Boolean);
}

function parseLine(text: string): Line {
  const line: Part[] = [];
  for (let rest = text; rest !== ''; ) {
    const match = PART.exec(rest);
    if (!match) throw solverProblem.badPattern(rest);
    line.push(partOf(match));
    if (lengthOf(line) > MAX_PATTERN_PIECES) throw solverProblem.longPattern(MAX_PATTERN_PIECES);
    rest = rest.slice(match[0].length);
  }
  return line;
}

function partOf([whole, piece, except, set, drawn = '1', all]: RegExpExecArray): Part {
  const text = whole.replaceAll(',', '');
  const named = [...(piece ?? set ?? PIECES.join('')).toUpperCase()].filter(isOneOfSeven);
  if (new Set(named).size < named.length) throw solverProblem.repeatedChoice(text);
  const choices = except ? PIECES.filter((other) => !named.includes(other)) : named;
  if (choices.length === 0) throw solverProblem.noChoice(text);
  const count = all ? choices.length : Number(drawn);
  if (count < 1 || count > choices.length) throw solverProblem.badDraw(text, choices.length);
  return { choices, count };
}

function lengthOf(line: Line): number {
  return line.reduce((sum, { count }) => sum + count, 0);
}

function sizeOf(line: Line): number {
  let total = 1;
  for (const { choices, count } of line) {
    for (let drawn = 0; drawn < count; drawn++) total *= choices.length - drawn;
  }
  return total;
}

export function queueLength([first]: Pattern): number {
  return lengthOf(first);
}

export function countQueues(pattern: Pattern): number {
  if (pattern.length === 1) return sizeOf(pattern[0]);
  let total = 0;
  for (const _ of queuesOf(pattern)) total++;
  return total;
}

/** Each queue once, even if several lines stand for it. */
export function* queuesOf(pattern: Pattern): Generator<readonly Piece[]> {
  const seen = new Set<string>();
  for (const line of pattern) {
    for (let index = 0, size = sizeOf(line); index < size; index++) {
      const queue = queueAt(line, index, size);
      if (pattern.length === 1 || seen.size < seen.add(queue.join('')).size) yield queue;
    }
  }
}

/** A line's queues in order are the numbers below its size, with one digit for each piece. */
function queueAt(line: Line, index: number, size: number): Piece[] {
  let step = size;
  return drawQueue(line, (choices) => {
    step /= choices;
    return Math.floor(index / step) % choices;
  });
}

/** `pick` is told how many choices there are, and gives the index of one. */
function drawQueue(line: Line, pick: (choices: number) => number): Piece[] {
  const queue: Piece[] = [];
  for (const { choices, count } of line) {
    const left = [...choices];
    for (let drawn = 0; drawn < count; drawn++) queue.push(left.splice(pick(left.length), 1)[0]);
  }
  return queue;
}

export function randomQueue(pattern: Pattern): Piece[] {
  const pick = (choices: number): number => Math.floor(Math.random() * choices);
  return drawQueue(pattern[pick(pattern.length)], pick);
}

/** The different first `length` pieces, each with the number of queues that start so. */
export function* startsOf(pattern: Pattern, length: number): Generator<[start: readonly Piece[], queues: number]> {
  if (pattern.length === 1) {
    const short = shorten(pattern[0], length);
    const queues = sizeOf(pattern[0]) / sizeOf(short);
    for (const start of queuesOf([short])) yield [start, queues];
    return;
  }
  const counts = new Map<string, number>();
  for (const queue of queuesOf(pattern)) {
    const start = queue.slice(0, length).join('');
    counts.set(start, (counts.get(start) ?? 0) + 1);
  }
  for (const [start, queues] of counts) yield [[...start].filter(isOneOfSeven), queues];
}

function shorten(line: Line, length: number): Line {
  return line
    .map(({ choices, count }, index) => ({ choices, count: Math.min(count, length - lengthOf(line.slice(0, index))) }))
    .filter(({ count }) => count > 0);
}
