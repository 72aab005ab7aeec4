import { defineProblems, quote } from '../problem.ts';

/** What can be wrong with a rule set, beyond a value of the wrong type or out of range. */
export const rulesProblem = defineProblems({
  en: {
    badName: (name: string) => `${quote(name)} must be printable text, with no space at either end`,
    badShape: (text: string) => `expected cells from -7 to 7, such as "0,0 1,0 2,0 1,-1", found ${quote(text)}`,
    tooManyCells: (found: number, most: number) => `a piece has up to ${most} cells, but this state has ${found}`,
    unevenStates: (found: number, first: number) =>
      `every state of a piece has as many cells as its first, which has ${first}, but this one has ${found}`,
    badLetter: (key: string) =>
      `${quote(key)} cannot name a piece; use one capital letter other than G and X, which mean garbage`,
    noPieces: () => 'at least one piece must remain',
    noWeight: () => 'at least one piece must have a weight above 0',
    badColor: (text: string) => `expected a colour such as "#d04a2f", found ${quote(text)}`,
    startInTheWay: (x: number, y: number) =>
      `[${x}, ${y}] is filled, which would end the game at once; leave room for new pieces`,
    threeStates: () => 'a piece has 1, 2 or 4 states, but this one has 3',
    kicksNeedFourStates: (kicks: string, piece: string) =>
      `${quote(kicks)} kicks need four-state shapes, but shapes.${piece} has two; ` +
      'use other kicks, or other shapes, such as "shapes": "modern"',
    cannotSpawn: (piece: string, x: number, y: number, width: number, rows: number) =>
      `shapes.${piece} cannot spawn: it would cover [${x}, ${y}], outside the field's ${width} columns and ${rows} rows`,
    outsideField: (x: number, y: number, width: number, rows: number) =>
      `[${x}, ${y}] is outside the field's ${width} columns and ${rows} rows`,
    above: (value: number, other: string, most: number) => `${value} is more than ${other}, which is ${most}`,
    notRising: (value: number, before: number) => `the rows must rise, but ${value} follows ${before}`,
    repeated: (text: string) => `${quote(text)} is used twice`,
    notATable: () => 'a rule file holds one JSON object, such as {"extends": "modern", "field": {"width": 6}}',
    incomplete: (part: string) =>
      `${quote(part)} is missing; give every part, or take the rest from another set with "extends": "modern"`,
    extendsFile: (path: string) =>
      `only the command can follow ${quote(path)}; "fangkuai rules FILE --json" makes one file of the two`,
    extendsLoop: () => 'a loop: this file extends itself',
    extendsTooDeep: (most: number) => `more than ${most} files extend one another`,
  },
  zh: {
    badName: (name) => `${quote(name)} 不能含有控制字符，首尾也不能有空格`,
    badShape: (text) => `应为各个格子的坐标（-7 到 7），如 "0,0 1,0 2,0 1,-1"，实际是 ${quote(text)}`,
    tooManyCells: (found, most) => `方块最多 ${most} 格，这个朝向有 ${found} 格`,
    unevenStates: (found, first) => `同一方块各朝向的格数必须相同：第一个朝向有 ${first} 格，这个有 ${found} 格`,
    badLetter: (key) => `${quote(key)} 不能作为方块的名字；请用一个大写字母，G 和 X 表示垃圾行，不能使用`,
    noPieces: () => '至少要保留一种方块',
    noWeight: () => '至少要有一种方块的权重大于 0',
    badColor: (text) => `应为 "#d04a2f" 这样的颜色，实际是 ${quote(text)}`,
    startInTheWay: (x, y) => `[${x}, ${y}] 被占，游戏一开始就会结束；请给新方块留出位置`,
    threeStates: () => '方块只能有 1、2 或 4 种朝向，这里有 3 种',
    kicksNeedFourStates: (kicks, piece) =>
      `${quote(kicks)} 踢墙（kicks）要求方块有四种朝向，但 shapes.${piece} 只有两种；` +
      '请换一种踢墙，或换一套形状，如 "shapes": "modern"',
    cannotSpawn: (piece, x, y, width, rows) =>
      `shapes.${piece} 无法出块：它会占到 [${x}, ${y}]，超出了 ${width} 列 ${rows} 行的场地`,
    outsideField: (x, y, width, rows) => `[${x}, ${y}] 超出了 ${width} 列 ${rows} 行的场地`,
    above: (value, other, most) => `${value} 超过了 ${other}（${most}）`,
    notRising: (value, before) => `各行须从小到大排列，但 ${value} 排在了 ${before} 后面`,
    repeated: (text) => `${quote(text)} 重复了`,
    notATable: () => '规则文件应是一个 JSON 对象，如 {"extends": "modern", "field": {"width": 6}}',
    incomplete: (part) => `缺少 ${quote(part)}；请写全每一项，或用 "extends": "modern" 沿用其他规则`,
    extendsFile: (path) => `只有命令行才能读取 ${quote(path)}；可用 "fangkuai rules 文件 --json" 合并成一个文件`,
    extendsLoop: () => '循环继承：这个文件最终继承了它自己',
    extendsTooDeep: (most) => `继承链超过了 ${most} 个文件`,
  },
});
