import { quote } from '../../problem.ts';

const count = (value: number): string => value.toLocaleString('en-US');

export const solverProblems = {
  emptyPattern: () => 'the pattern is empty; write a queue such as TIO, or a pattern such as "T,*p4"',
  badPattern: (rest: string) =>
    `cannot read the pattern at ${quote(rest)}; a part is a piece, or else *, [SZL] or [^T], which may end in pN or !`,
  repeatedChoice: (part: string) => `${quote(part)} names a piece twice`,
  noChoice: (part: string) => `${quote(part)} leaves no piece to choose`,
  unevenLines: (line: string, found: number, first: number) =>
    `patterns given together must be equally long: ${quote(line)} has ${found} pieces, and the first has ${first}`,
  manyLines: (limit: number) => `too many patterns given together: the limit is ${count(limit)}`,
  badDraw: (part: string, choices: number) => `${quote(part)} can take from 1 to ${choices} different pieces`,
  longPattern: (limit: number) => `the pattern is too long: the limit is ${limit} pieces`,
  manyQueues: (limit: number) => `the pattern stands for too many queues: the limit is ${count(limit)}`,
  stackTooHigh: (stack: number, height: number) =>
    `the stack is ${stack} rows high, so clearing ${height} cannot empty it`,
  oddCells: (cells: number, height: number, other: number | undefined) =>
    `no perfect clear is possible: a height of ${height} leaves ${cells} empty cells, which is not a multiple of 4${
      other ? `; try a height of ${other}` : ''
    }`,
  oddBoard: (cells: number) =>
    `no perfect clear is possible: the count of filled cells (${cells}) is odd, so no height leaves a multiple of 4 empty`,
  highClear: (limit: number) => `a perfect clear here needs more than the limit of ${limit} rows`,
  fewPieces: (needed: number, found: number) => `this perfect clear takes ${needed} pieces, and there are ${found}`,
  manyPieces: (needed: number, limit: number) => `this perfect clear takes ${needed} pieces: the limit is ${limit}`,
  manySolutions: (limit: number) =>
    `there are too many ways to fill this board to list them: the limit for so many queues is ${count(limit)}; place a piece or two first`,
  manyWays: () => 'there are too many ways to fill this board to search them all; place a piece or two first',
  commentOption: (option: string) =>
    `the page's comment has the option ${quote(option)}, which this solver cannot honour; remove it, or give the board by --board`,
  hardSearch: () => 'the search passed its limit of work without an answer; try a lower height',
  fumenOfPattern: () => '--fumen shows one solution, so it needs one queue, or else --all',
  twoBoards: () => 'give the board by --board or by --fumen, not both',
};
