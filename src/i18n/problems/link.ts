import { defineProblems, quote } from '../problem.ts';

/** What can be wrong with a link's parameters, besides their values. */
export const linkProblem = defineProblems({
  en: {
    unknownParameter: (name: string, near: string | null, all: readonly string[]) =>
      `unknown parameter ${quote(name)}; ${near ? `did you mean ${quote(near)}?` : `a link takes ${all.join(', ')}`}`,
    damagedContestLink: () => 'This contest’s link is cut short or altered. Ask for the whole link.',
    damagedRaceLink: () => 'This race’s link is cut short or altered. Ask for the whole link.',
    notRaceable: () => 'Only a solo game in one of the home screen’s modes can be raced.',
    tooLongToRace: () => 'This game is too long for a link. Watch it, and download its replay instead.',
    givenTwice: () => 'given more than once, with different values',
    noUseHere: () => 'has no effect on this screen',
    dailySeed: () => 'has no effect, since the daily game takes its pieces from the date',
  },
  zh: {
    unknownParameter: (name, near, all) =>
      `无法识别的参数 ${quote(name)}，${near ? `是想写 ${quote(near)} 吗？` : `可用：${all.join('、')}`}`,
    damagedContestLink: () => '比赛链接不完整或被改动过，请再要一次完整的链接。',
    damagedRaceLink: () => '挑战链接不完整或被改动过，请再要一次完整的链接。',
    notRaceable: () => '只有主页上各模式的单人对局才能挑战。',
    tooLongToRace: () => '这局太长，放不进链接。可以打开回放，下载回放文件。',
    givenTwice: () => '出现了多次，而且值不相同',
    noUseHere: () => '对这个页面不起作用',
    dailySeed: () => '不起作用，每日挑战的方块由日期决定',
  },
});
