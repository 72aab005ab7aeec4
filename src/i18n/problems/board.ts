import { defineProblems, quote } from '../problem.ts';

export const boardProblem = defineProblems({
  en: {
    unknownPiece: (letter: string, pieces: readonly string[]) =>
      `unknown piece ${quote(letter)}; the pieces are ${pieces.join(', ').replace(/, (?=.$)/, ' and ')}`,
    patternOfOthers: () => 'patterns know only the seven usual pieces; type this set’s letters one by one',
    unknownCell: (row: number, cell: string) =>
      `row ${row} has the unknown cell ${quote(cell)}; use "." or "_" for empty, and "X", "#", "G" or a piece's letter`,
    rowWidth: (row: number, found: number, width: number) =>
      `row ${row} is ${found} cells wide, but the field is ${width}`,
    fullRow: (row: number) => `row ${row} is full, so it would already have cleared`,
    tooManyRows: (found: number, height: number) => `${found} rows do not fit a field of ${height}`,
  },
  zh: {
    unknownPiece: (letter, pieces) => `没有 ${quote(letter)} 这种方块，只有 ${pieces.join('、')}`,
    patternOfOthers: () => '序列模式只支持通常的七种方块；请逐个输入这套规则的方块字母',
    unknownCell: (row, cell) =>
      `第 ${row} 行有无法识别的格子 ${quote(cell)}，空格请用“.”或“_”，其余用“X”“#”“G”或方块的字母`,
    rowWidth: (row, found, width) => `第 ${row} 行有 ${found} 格，而场地宽 ${width} 格`,
    fullRow: (row) => `第 ${row} 行是满的，本该已经消除`,
    tooManyRows: (found, height) => `场地只有 ${height} 行，放不下 ${found} 行`,
  },
});
