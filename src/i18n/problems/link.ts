import { defineProblems, quote } from '../problem.ts';

/** What can be wrong with a link's parameters, besides their values. */
export const linkProblem = defineProblems({
  en: {
    unknownParameter: (name: string, near: string | null, all: readonly string[]) =>
      `unknown parameter ${quote(name)}; ${near ? `did you mean ${quote(near)}?` : `a link takes ${all.join(', ')}`}`,
    givenTwice: () => 'given more than once, with different values',
    noUseHere: () => 'has no effect on this screen',
    dailySeed: () => 'has no effect, since the daily game takes its pieces from the date',
  },
  zh: {
    unknownParameter: (name, near, all) =>
      `无法识别的参数 ${quote(name)}，${near ? `是想写 ${quote(near)} 吗？` : `可用：${all.join('、')}`}`,
    givenTwice: () => '出现了多次，而且值不相同',
    noUseHere: () => '对这个页面不起作用',
    dailySeed: () => '不起作用，每日挑战的方块由日期决定',
  },
});
