import { defineProblems } from '../problem.ts';

/** What can be wrong with a link that carries a contest or a race. */
export const gameLinkProblem = defineProblems({
  en: {
    damagedContestLink: () => 'This contest’s link is cut short or altered. Ask for the whole link.',
    damagedRaceLink: () => 'This race’s link is cut short or altered. Ask for the whole link.',
    notRaceable: () => 'Only a solo game in one of the home screen’s modes can be raced.',
    tooLongToRace: () => 'This game is too long for a link. Watch it, and download its replay instead.',
  },
  zh: {
    damagedContestLink: () => '比赛链接不完整或被改动过，请再要一次完整的链接。',
    damagedRaceLink: () => '挑战链接不完整或被改动过，请再要一次完整的链接。',
    notRaceable: () => '只有主页上各模式的单人对局才能挑战。',
    tooLongToRace: () => '这局太长，放不进链接。可以打开回放，下载回放文件。',
  },
});
