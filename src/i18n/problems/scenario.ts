import { defineProblems, quote } from '../problem.ts';

export const scenarioProblem = defineProblems({
  en: {
    unknownMove: (word: string, near: string | null, all: readonly string[]) =>
      `unknown move ${quote(word)}; ${near ? `did you mean ${quote(near)}?` : `the moves are ${all.join(', ')}`}`,
    badRepeat: (word: string, most: number) => `the repeat count in ${quote(word)} must be from 1 to ${most}`,
    moveLacking: (move: string, rules: string) => `the rule set ${quote(rules)} has no move ${quote(move)}`,
    downNeedsTime: (rules: string) => `"down" depends on time in the rule set ${quote(rules)}; use "fall"`,
    holeOutside: (hole: number, width: number) => `the hole ${hole} is outside the columns 0 to ${width - 1}`,
    emptyQueue: () => 'there is no piece to play',
    queueTooLong: (found: number, most: number) => `${found} pieces are too many: the limit is ${most}`,
    queueRanOut: (pieces: number) =>
      `ran out after ${pieces} ${pieces === 1 ? 'piece' : 'pieces'}; it must include the one that spawns after the last lock`,
    tooManyMoves: (most: number) => `too many moves: the limit is ${most} in a file`,
    noScenarios: () => 'expected a scenario or an array of at least one',
  },
  zh: {
    unknownMove: (word, near, all) =>
      `没有 ${quote(word)} 这种操作，${near ? `是想写 ${quote(near)} 吗？` : `可选：${all.join('、')}`}`,
    badRepeat: (word, most) => `${quote(word)} 的重复次数应在 1 到 ${most} 之间`,
    moveLacking: (move, rules) => `规则 ${quote(rules)} 没有 ${quote(move)} 操作`,
    downNeedsTime: (rules) => `规则 ${quote(rules)} 的 "down" 与时间有关，请改用 "fall"`,
    holeOutside: (hole, width) => `缺口 ${hole} 不在第 0 到 ${width - 1} 列之内`,
    emptyQueue: () => '队列里没有方块',
    queueTooLong: (found, most) => `${found} 个方块太多了，上限是 ${most}`,
    queueRanOut: (pieces) => `${pieces} 个方块已经用完，最后一次锁定后出场的那一块也要写上`,
    tooManyMoves: (most) => `操作太多了，每个文件的上限是 ${most}`,
    noScenarios: () => '应为一个场景，或至少含一个场景的数组',
  },
});
