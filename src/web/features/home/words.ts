import { defineWords } from '../../../i18n/language.ts';

/** What the home screen says to a player whom it knows. */
export const homeWords = defineWords({
  en: {
    best: (figure: string) => `Best ${figure}`,
    daily: 'Today’s Daily',
    streak: (days: number) => `${days}-day streak`,
    noStreak: 'Start a streak',
    besideGhost: 'Beside its ghost',
  },
  zh: {
    best: (figure) => `纪录 ${figure}`,
    daily: '今日挑战',
    streak: (days) => `连续 ${days} 天`,
    noStreak: '从今天开始打卡',
    besideGhost: '和自己的影子比',
  },
});
