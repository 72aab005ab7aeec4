import { defineWords } from './language.ts';
import { quote } from './problem.ts';

const count = (number: number, thing: string): string => `${number} ${thing}${number === 1 ? '' : 's'}`;

/** The marks of students' games, and what went wrong in a case. */
export const markingWords = defineWords({
  en: {
    program: 'Program',
    mark: 'Mark',
    note: 'Note',
    seed: 'Seed',
    passed: 'ok',
    pieces: 'Pieces',
    moves: 'Moves',
    start: 'Start',
    expected: 'Expected',
    got: 'Printed',
    failed: (cause: string) => `On this case ${cause}`,
    printedNothing: 'The program printed nothing.',
    badRow: (row: number, width: number, text: string) =>
      `Row ${row} of the output should be ${width} of the characters . # @, but is ${text ? quote(text) : 'missing'}.`,
    badFigures: (rows: number, text: string) =>
      `After ${rows} rows should come only the score, the lines, and 0 or 1, but ${text ? `there is ${quote(text)}` : 'the output ends'}.`,
    wrongLines: (expected: number, got: number) =>
      `${count(expected, 'line')} should have cleared, but the program says ${got}.`,
    wrongStack: (cells: number, first: string, shouldBeFilled: boolean) =>
      `The stack differs in ${count(cells, 'cell')}: (${first}) should be ${shouldBeFilled ? 'filled' : 'empty'}.`,
    shouldBeOver: 'The game should be over, but the program plays on.',
    shouldGoOn: 'The game should go on, but the program says that it is over.',
    pieceAfterEnd: 'The game is over, so no falling piece should be shown.',
    noPiece: 'The falling piece is missing; it should be shown as @.',
    misplaced: (dx: number, dy: number) =>
      `The falling piece is ${[
        dx && `${count(Math.abs(dx), 'column')} too far ${dx < 0 ? 'left' : 'right'}`,
        dy && `${count(Math.abs(dy), 'row')} too ${dy < 0 ? 'low' : 'high'}`,
      ]
        .filter(Boolean)
        .join(' and ')}.`,
    wrongShape: 'The falling piece has the wrong shape or rotation.',
    wrongScore: (expected: number, got: number) => `The score should be ${expected}, but the program says ${got}.`,
  },
  zh: {
    program: '程序',
    mark: '成绩',
    note: '备注',
    seed: '种子',
    passed: '通过',
    pieces: '方块',
    moves: '操作',
    start: '初始',
    expected: '应输出',
    got: '实际输出',
    failed: (cause) => `在这个用例上，${cause}`,
    printedNothing: '程序没有任何输出。',
    badRow: (row, width, text) =>
      `输出的第 ${row} 行应是 ${width} 个 . # @ 字符，实际${text ? `是 ${quote(text)}` : '没有这一行'}。`,
    badFigures: (rows, text) =>
      `${rows} 行场地之后应只有分数、行数和 0 或 1，实际${text ? `是 ${quote(text)}` : '输出已经结束'}。`,
    wrongLines: (expected, got) => `应消除 ${expected} 行，程序给出的是 ${got} 行。`,
    wrongStack: (cells, first, shouldBeFilled) =>
      `已固定的格子有 ${cells} 处不同：(${first}) 应${shouldBeFilled ? '有方块' : '为空'}。`,
    shouldBeOver: '游戏应已结束，程序却还在继续。',
    shouldGoOn: '游戏应当继续，程序却说已经结束。',
    pieceAfterEnd: '游戏已经结束，不应再显示下落的方块。',
    noPiece: '缺少下落的方块，它应显示为 @。',
    misplaced: (dx, dy) =>
      `下落的方块${[dx && `偏${dx < 0 ? '左' : '右'} ${Math.abs(dx)} 列`, dy && `偏${dy < 0 ? '低' : '高'} ${Math.abs(dy)} 行`].filter(Boolean).join('、')}。`,
    wrongShape: '下落的方块形状或朝向不对。',
    wrongScore: (expected, got) => `分数应为 ${expected}，程序给出的是 ${got}。`,
  },
});
