import { defineWords } from './language.ts';

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** What a game came to, for both front ends. */
export const resultWords = defineWords({
  en: {
    partWay: {
      lines: (done: number, all: number) => `${done} of ${all} lines cleared`,
      rows: (done: number, all: number) => `${done} of ${all} rows dug`,
    },
    cleared: (lines: number) => `${count(lines, 'line')} cleared`,
    placed: (pieces: number) => `${count(pieces, 'piece')} placed`,
    reached: (level: number) => `Reached level ${level}`,
    lasted: (time: string) => `Lasted ${time}`,
    match: 'Kept in your history. Matches are unranked.',
    unranked: {
      gravity: 'Unranked: gravity was off',
      assisted: 'Unranked: played on from a replay',
      position: 'Unranked: began from a set board',
      unfinished: 'Unranked: the goal was not reached',
    },
  },
  zh: {
    partWay: {
      lines: (done, all) => `消了 ${done} 行，目标 ${all} 行`,
      rows: (done, all) => `挖了 ${done} 行，目标 ${all} 行`,
    },
    cleared: (lines) => `消了 ${lines} 行`,
    placed: (pieces) => `放了 ${pieces} 块`,
    reached: (level) => `打到 ${level} 级`,
    lasted: (time) => `坚持了 ${time}`,
    match: '已存入历史记录。对战不计排名。',
    unranked: {
      gravity: '不计排名：关闭了重力',
      assisted: '不计排名：从回放中接手',
      position: '不计排名：从预设局面开始',
      unfinished: '不计排名：没有完成目标',
    },
  },
});
