import { defineProblems, quote } from '../problem.ts';

const orList = (near: string | null, all: readonly string[]): string =>
  near ? `did you mean ${quote(near)}?` : `choose from ${all.join(', ')}`;

const orListZh = (near: string | null, all: readonly string[]): string =>
  near ? `是想写 ${quote(near)} 吗？` : `可选：${all.join('、')}`;

/** What can be wrong with a choice of game, typed in a command or a link. */
export const choiceProblem = defineProblems({
  en: {
    unknownRules: (name: string, near: string | null, all: readonly string[]) =>
      `unknown rule set ${quote(name)}; ${orList(near, all)}`,
    unknownMode: (name: string, near: string | null, all: readonly string[]) =>
      `unknown mode ${quote(name)}; ${orList(near, all)}`,
    unknownLanguage: (name: string, all: readonly string[]) =>
      `unknown language ${quote(name)}; choose from ${all.join(', ')}`,
    outOfRange: (text: string, min: number, max: number) =>
      `expected a whole number from ${min} to ${max}, found ${quote(text)}`,
  },
  zh: {
    unknownRules: (name, near, all) => `没有名为 ${quote(name)} 的规则，${orListZh(near, all)}`,
    unknownMode: (name, near, all) => `没有名为 ${quote(name)} 的模式，${orListZh(near, all)}`,
    unknownLanguage: (name, all) => `不支持语言 ${quote(name)}，可选：${all.join('、')}`,
    outOfRange: (text, min, max) => `应为 ${min} 到 ${max} 之间的整数，实际是 ${quote(text)}`,
  },
});
