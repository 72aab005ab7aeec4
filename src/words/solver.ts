import { defineWords } from './language.ts';

const count = (value: number): string => value.toLocaleString('en-US');

/** What the `solve` and `fumen` commands say. */
export const solverWords = defineWords(
  {
    page: (number: number, pages: number) => `Page ${number} of ${pages}`,
    found: (height: number, pieces: number) =>
      `A perfect clear of ${height} ${height === 1 ? 'line' : 'lines'} in ${pieces} ${pieces === 1 ? 'piece' : 'pieces'}:`,
    none: (height: number) => `This queue has no perfect clear of ${height} ${height === 1 ? 'line' : 'lines'}.`,
    chance: (solved: number, total: number, percent: string, height: number) =>
      `${percent}%: ${count(solved)} of ${count(total)} queues have a perfect clear of ${height} ${height === 1 ? 'line' : 'lines'}.`,
    walledOff: (column: number, cells: number) =>
      `No queue has one: no piece can reach across to column ${column + 1}, and the ${cells} empty cells left of it are not a multiple of 4.`,
    held: 'hold',
    queues: 'queues',
  },
  {
    page: (number, pages) => `第 ${number} 页，共 ${pages} 页`,
    found: (height, pieces) => `用 ${pieces} 块可以 ${height} 行全消：`,
    none: (height) => `这个出块顺序无法 ${height} 行全消。`,
    chance: (solved, total, percent, height) =>
      `${percent}%：${count(total)} 种出块顺序中，有 ${count(solved)} 种可以 ${height} 行全消。`,
    walledOff: (column, cells) =>
      `任何顺序都不行：没有方块能跨进第 ${column + 1} 列，而它左边的 ${cells} 个空格不是 4 的倍数。`,
    held: '暂存',
    queues: '种顺序',
  },
);
