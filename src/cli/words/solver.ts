import { defineWords } from '../../i18n/language.ts';

const count = (value: number): string => value.toLocaleString('en-US');

const countZh = (value: number): string => value.toLocaleString('zh-CN');

/** What the `solve` and `fumen` commands say. */
export const solverWords = defineWords({
  en: {
    page: (number: number, pages: number) => `Page ${number} of ${pages}`,
    found: (height: number, pieces: number) =>
      `A perfect clear of ${height} ${height === 1 ? 'line' : 'lines'} in ${pieces} ${pieces === 1 ? 'piece' : 'pieces'}:`,
    none: (height: number) => `This queue has no perfect clear of ${height} ${height === 1 ? 'line' : 'lines'}.`,
    chance: (solved: number, total: number, percent: string, height: number) =>
      `${percent}%: ${count(solved)} of ${count(total)} queues have a perfect clear of ${height} ${height === 1 ? 'line' : 'lines'}.`,
    walledOff: (column: number, cells: number) =>
      `No queue has one: no piece can reach across to column ${column + 1}, and the ${cells} empty cells left of it are not a multiple of 4.`,
    cover: (size: number, all: number, isSmallest: boolean) =>
      `${isSmallest ? 'The smallest set' : 'The smallest set found'} that covers them has ${count(size)} of the ${count(all)} solutions.\nAbove each is its share of the queues, and below it what it adds to those before.`,
    others: 'The other solutions:',
    failed: (queues: number) => (queues === 1 ? 'One queue has none:' : `${count(queues)} queues have none:`),
    more: (left: number) => `And ${count(left)} more, which --json lists.`,
    held: 'hold',
    queues: 'queues',
  },
  zh: {
    page: (number, pages) => `第 ${number} 页，共 ${pages} 页`,
    found: (height, pieces) => `用 ${pieces} 块可以 ${height} 行全消：`,
    none: (height) => `这个出块顺序无法 ${height} 行全消。`,
    chance: (solved, total, percent, height) =>
      `${percent}%：${countZh(total)} 种出块顺序中，有 ${countZh(solved)} 种可以 ${height} 行全消。`,
    walledOff: (column, cells) =>
      `任何顺序都不行：没有方块能跨进第 ${column + 1} 列，而它左边的 ${cells} 个空格不是 4 的倍数。`,
    cover: (size, all, isSmallest) =>
      `共 ${countZh(all)} 种解法，${isSmallest ? '最少' : '目前找到的最少'}用 ${countZh(size)} 种就能覆盖这些顺序。\n图上方是它覆盖的比例，下方是它比前几种多覆盖的比例。`,
    others: '其余解法：',
    failed: (queues) => `无解的 ${countZh(queues)} 种顺序：`,
    more: (left) => `还有 ${countZh(left)} 种，加 --json 可全部列出。`,
    held: '暂存',
    queues: '种顺序',
  },
});
