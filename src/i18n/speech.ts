import { defineWords } from './language.ts';

/** What a screen reader is told during a game. Columns and rows count from 1, at the left and at the floor. */
export const speechWords = defineWords({
  en: {
    pause: '. ',
    turned: (degrees: number) => `turned ${degrees}`,
    columns: (left: number, right: number) => (left === right ? `column ${left}` : `columns ${left} to ${right}`),
    lands: (row: number, gaps: number) => `row ${row}${gaps === 0 ? '' : gaps === 1 ? ', 1 gap' : `, ${gaps} gaps`}`,
    heights: (list: string) => `Heights ${list}`,
    danger: 'The stack is high',
  },
  zh: {
    pause: '。',
    turned: (degrees) => `已转 ${degrees} 度`,
    columns: (left, right) => (left === right ? `第 ${left} 列` : `第 ${left} 到 ${right} 列`),
    lands: (row, gaps) => `落在第 ${row} 行${gaps === 0 ? '' : `，留 ${gaps} 个空`}`,
    heights: (list) => `各列高度 ${list}`,
    danger: '快到顶了',
  },
});
