import { defineProblems, quote } from '../problem.ts';

const count = (value: number): string => value.toLocaleString('en-US');

const countZh = (value: number): string => value.toLocaleString('zh-CN');

export const solverProblem = defineProblems({
  en: {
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
  },
  zh: {
    emptyPattern: () => '序列是空的；请写出 TIO 这样的出块顺序，或 "T,*p4" 这样的模式',
    badPattern: (rest) => `从 ${quote(rest)} 起无法识别；每一段应是一个方块，或 *、[SZL]、[^T]，后三种可以接 pN 或 !`,
    repeatedChoice: (part) => `${quote(part)} 里有重复的方块`,
    noChoice: (part) => `${quote(part)} 没有留下可选的方块`,
    unevenLines: (line, found, first) => `并列的模式必须一样长：${quote(line)} 有 ${found} 块，而第一个有 ${first} 块`,
    manyLines: (limit) => `并列的模式太多，上限是 ${countZh(limit)} 个`,
    badDraw: (part, choices) => `${quote(part)} 只能取 1 到 ${choices} 个不同的方块`,
    longPattern: (limit) => `序列太长了，上限是 ${limit} 块`,
    manyQueues: (limit) => `这个模式包含的出块顺序太多，上限是 ${countZh(limit)} 种`,
    stackTooHigh: (stack, height) => `场地已堆到 ${stack} 行，只消 ${height} 行无法清空`,
    oddCells: (cells, height, other) =>
      `不可能全消：高度为 ${height} 时有 ${cells} 个空格，不是 4 的倍数${other ? `；可以试试高度 ${other}` : ''}`,
    oddBoard: (cells) => `不可能全消：已有 ${cells} 格，无论消几行，空格数都不是 4 的倍数`,
    highClear: (limit) => `这里要全消，高度会超过 ${limit} 行的上限`,
    fewPieces: (needed, found) => `这次全消需要 ${needed} 块，但只有 ${found} 块`,
    manyPieces: (needed, limit) => `这次全消需要 ${needed} 块，上限是 ${limit} 块`,
    manySolutions: (limit) =>
      `填满这个场地的方式太多，无法一一列出：这么多种顺序时上限为 ${countZh(limit)} 种；请先放下一两块`,
    manyWays: () => '填满这个场地的方式太多，无法全部搜索；请先放下一两块',
    commentOption: (option) => `这一页的注释里有选项 ${quote(option)}，求解器不支持；请删掉它，或改用 --board 给出场地`,
    hardSearch: () => '搜索超出了计算量上限，仍没有结果；请试试更低的高度',
    fumenOfPattern: () => '--fumen 只能展示一个解法，因此需要确定的出块顺序，而不是模式',
    twoBoards: () => '场地只能由 --board 或 --fumen 其中之一给出',
  },
});
