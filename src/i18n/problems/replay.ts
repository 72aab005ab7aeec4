import { defineProblems, quote } from '../problem.ts';

export const replayProblem = defineProblems({
  en: {
    badInput: (number: number, text: string) =>
      `input ${number} is not a delay and a key, such as 120L: ${quote(text)}`,
    tooManyInputs: (limit: number) => `too many inputs: the limit is ${limit.toLocaleString('en')}`,
    tooLong: (hours: number) => `the game is too long: the limit is ${hours} hours`,
    tooManyPieces: (limit: number) =>
      `too many pieces lock by themselves: the limit is ${limit.toLocaleString('en')}, and one more for each input`,
    tooLongUnattended: (hours: number, seconds: number) =>
      `the game runs by itself for too long: the limit is ${hours} hours, and ${seconds} seconds more for each input`,
    wrongSeed: (mode: string, seed: number) => `this ${mode} game must have the seed ${seed}`,
    falseResult: (figure: string, stated: string, real: string) =>
      `the stated result is not the real one: ${figure} is given as ${stated}, but the game gives ${real}`,
    damagedLink: () => 'this replay link is cut short or altered; ask for the whole link, or for the file',
    unknownRevision: (name: string) =>
      `this link uses the rules ${quote(name)}, which only a newer Fangkuai has, so update to open it`,
  },
  zh: {
    badInput: (number, text) => `第 ${number} 个输入不是“间隔加按键”的形式（如 120L）：${quote(text)}`,
    tooManyInputs: (limit) => `输入太多，上限是 ${limit.toLocaleString('zh-CN')} 个`,
    tooLong: (hours) => `对局太长，上限是 ${hours} 小时`,
    tooManyPieces: (limit) => `自行锁定的方块太多，上限是 ${limit.toLocaleString('zh-CN')} 块，每个输入可再加一块`,
    tooLongUnattended: (hours, seconds) => `无人操作的时间太长，上限是 ${hours} 小时，每个输入可再加 ${seconds} 秒`,
    wrongSeed: (mode, seed) => `这局 ${mode} 的种子应为 ${seed}`,
    falseResult: (figure, stated, real) => `成绩与回放不符：${figure} 写的是 ${stated}，实际是 ${real}`,
    damagedLink: () => '回放链接不完整或被改动过，请索取完整的链接或回放文件',
    unknownRevision: (name) => `此链接使用的规则 ${quote(name)} 来自更新版本的方块，请升级后再打开`,
  },
});
