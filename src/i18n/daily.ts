import { defineWords } from './language.ts';

export const dailyWords = defineWords({
  en: {
    title: 'Today’s Daily',
    streak: (days: number) => (days > 0 ? `${days}-day streak` : 'Start a streak'),
    intro:
      'Everyone has the same today. Finish the sprint or the puzzles to keep your streak. A day ends at midnight UTC.',
    sprint: 'The day’s sprint',
    sprintPitch: (rules: string) => `Forty lines · ${rules}`,
    puzzles: 'The day’s puzzles',
    puzzlesDone: (solved: number, all: number) => `${solved} of ${all} solved`,
    number: (number: number, all: number) => `Puzzle ${number} of ${all}`,
    finishYesterday: 'Finish yesterday’s puzzles',
  },
  zh: {
    title: '今日挑战',
    streak: (days) => (days > 0 ? `连续 ${days} 天` : '从今天开始打卡'),
    intro: '今天所有人的内容都一样。完成竞速或谜题，连续天数就加一。一天以 UTC 零点为界。',
    sprint: '今日竞速',
    sprintPitch: (rules) => `40 行 · ${rules}`,
    puzzles: '今日谜题',
    puzzlesDone: (solved, all) => `答对 ${solved} / ${all}`,
    number: (number, all) => `第 ${number} 题，共 ${all} 题`,
    finishYesterday: '做完昨天的谜题',
  },
});
