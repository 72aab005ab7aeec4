import { defineProblems, quote } from '../problem.ts';

export const fumenProblem = defineProblems({
  en: {
    notFumen: () => 'no fumen found; one starts with "v115@", alone or inside a link',
    fumenVersion: (prefix: string) => `fumens of the version ${quote(prefix)} cannot be read, only v115 and v110`,
    severalFumens: (count: number) => `this text holds ${count} fumens; give one at a time`,
    emptyFumen: () => 'the fumen has no pages: nothing follows its "@"',
    fumenCharacter: (character: string) =>
      `the fumen holds ${quote(character)}, but can only be made of letters, digits, "+", "/" and "?"`,
    damagedFumen: () => 'the fumen is cut short or damaged; copy the whole of it again',
    longFumen: (limit: number) => `the fumen is too long: the limit is ${limit} characters`,
    notPieces: (piece: string) =>
      `the cells in the colour of ${piece} do not make whole pieces; paint what is given in grey`,
    cannotBuild: () => 'the pieces of this fumen cannot be played in any order: one floats, overlaps or is shut out',
    nothingToBuild: (limit: number) =>
      `this fumen has no coloured cells or pieces to build, and is not within ${limit} pieces of a perfect clear`,
    longDrill: (limit: number) => `a drill has at most ${limit} pieces, and this fumen has more`,
    otherPieces: () => 'a fumen can hold only the seven usual pieces, and this rule set has others',
    fumenWidth: (width: number) => `a fumen's field is 10 columns wide, and this one is ${width}`,
    fumenHeight: (height: number, limit: number) => `a fumen holds ${limit} rows, and this stack is ${height} high`,
  },
  zh: {
    notFumen: () => '没有找到 fumen 谱面，它应以“v115@”开头，也可以放在链接里',
    fumenVersion: (prefix) => `无法读取 ${quote(prefix)} 版本的谱面，只支持 v115 和 v110`,
    severalFumens: (count) => `这段文字里有 ${count} 份谱面，请一次只给一份`,
    emptyFumen: () => '谱面一页也没有：“@”后面是空的',
    fumenCharacter: (character) => `谱面里出现了 ${quote(character)}，而它只能由字母、数字、“+”“/”“?”组成`,
    damagedFumen: () => '谱面不完整或已损坏，请重新完整复制一遍',
    longFumen: (limit) => `谱面太长了，上限是 ${limit} 个字符`,
    notPieces: (piece) => `${piece} 颜色的格子拼不成完整的方块；现成的地形请涂成灰色`,
    cannotBuild: () => '这份谱面按任何顺序都摆不出来：有方块悬空、重叠或放不进去',
    nothingToBuild: (limit) => `这份谱面没有要搭的彩色格子或方块，也无法在 ${limit} 块之内全消`,
    longDrill: (limit) => `一项练习最多 ${limit} 块，这份谱面超过了`,
    otherPieces: () => 'fumen 只能记录通常的七种方块，这套规则的方块不同',
    fumenWidth: (width) => `fumen 的场地宽 10 列，而当前场地宽 ${width} 列`,
    fumenHeight: (height, limit) => `fumen 最多容纳 ${limit} 行，而这里堆到了 ${height} 行`,
  },
});
