import { defineWords } from './language.ts';

const TERMS = {
  en: {
    clear: 'For a clear',
    piece: 'For each piece',
    dropRow: 'For each row that the piece went down by `drop`',
    downRow: 'For each row that the piece went down by `down`',
    fallRow: 'For each row that the piece went down by `fall`',
    perfect: 'For a clear that leaves the field empty',
    hole: 'For each hole more than before the lock, counted after full rows are gone (a hole is an empty cell with a filled one anywhere above it in its column)',
  },
  zh: {
    clear: '消行',
    piece: '每个方块',
    dropRow: '方块因 `drop` 下降的每一行',
    downRow: '方块因 `down` 下降的每一行',
    fallRow: '方块因 `fall` 下降的每一行',
    perfect: '消行后场地全空',
    hole: '消行之后比固定之前每多一个空洞（空洞指同一列上方任意位置有方块的空格）',
  },
};

/** What a teacher hands out. Backticks mark code. */
export const handoutWords = defineWords({
  en: {
    title: (rules: string) => `Falling blocks: ${rules}`,
    task: 'Write a program that reads a board, some pieces and some moves, plays the moves by the rules below, and prints the result. There is no clock and no keyboard. The programs in `starters` already read and print, and leave the game to you.',
    headings: {
      field: 'The field',
      pieces: 'The pieces',
      moves: 'The moves',
      lock: 'Locking',
      score: 'The score',
      end: 'The end',
      text: 'Input and output',
      marks: 'Marks',
    },
    shapes:
      'A piece has an origin, shown as a dot, and a state. Its cells are at these offsets (dx,dy) from the origin.',
    shapeColumns: ['Piece', 'Enters at'],
    state: (state: number) => `State ${state}`,
    moveColumns: ['Move', 'What it does'],
    moves: {
      left: 'Moves the piece one column left.',
      right: 'Moves the piece one column right.',
      down: 'Moves the piece one row down, as the player does.',
      fall: 'Moves the piece one row down, as gravity does.',
      drop: 'Moves the piece down as far as it fits, and locks it.',
      cw: 'Turns the piece to its next state. After the last comes state 0.',
      ccw: 'Turns the piece to its previous state. Before state 0 comes the last.',
      flip: 'Turns the piece two states on, in one step.',
      hold: 'Puts the piece aside. The one put aside before enters as a new piece does, or the next in the list if there is none. After that, `hold` does nothing until a piece has locked.',
    },
    turnColumn: 'States',
    anyTurn: 'Any',
    atLock: 'When a piece locks, these happen in order:',
    lockSteps: [
      'Its cells become filled cells of the field.',
      'Every full row vanishes, also when they lie apart. Each other row comes down by the number of vanished rows below it, and empty rows come in at the top.',
      'The rows are added to the lines, and the lock is scored.',
      'Unless the game has ended, the next piece enters at once.',
    ],
    endsWhen: 'The game ends when any of these is true:',
    afterEnd: 'There is then no falling piece, and all later moves are ignored.',
    text: (pieces: number, moves: number) => [
      'Standard input has the width and the height; the rows, top first, with `.` for empty and `#` for filled; the pieces in order, as one word; the number of moves; and the moves.',
      `There are at most ${pieces} pieces and ${moves} moves, and there may be no moves. The pieces never run out, and no row is full at the start.`,
      'Print the rows, top first, with the falling piece as `@`. Then print the score, the lines, and `1` if the game is over or else `0`.',
      'Any white space separates items. Print nothing else, except to standard error.',
    ],
    exampleColumns: ['Input', 'Output'],
    marks:
      'Your program is started once for each case, and has two seconds. The cases come in groups, and every group counts the same. Those in `samples` are like the marked ones, but are not among them.',
    groupColumns: ['Group', 'What it tests'],
    groups: {
      spawn: 'Where and how each piece enters',
      move: 'Moving sideways and down, in the open and against walls and filled cells',
      turn: 'Every state of every piece, and turns that are blocked',
      lock: 'When and where a piece locks',
      clear: 'Which rows vanish, how the others come down, and the lines',
      score: 'The score',
      end: 'When the game ends, and when it goes on',
      game: 'Whole games, in which everything is compared',
      hold: 'Putting a piece aside',
    },
    rules: {
      field: (width: number, rows: number) =>
        `The field is ${width} columns wide and ${rows} rows high. In a place (x,y), x runs right from 0, and y runs up from 0 at the floor.`,
      hidden: (from: number) =>
        `A player does not see the rows from y = ${from} up, but they are read, played and printed like the others.`,
      fits: 'A piece fits where all its cells are inside the field and empty. Nothing may stick out, at the top either.',
      spawn:
        'The first piece enters before the first move. Every piece enters in state 0, with its origin where the table says.',
      stepDown: 'A piece that has entered at once moves one row down, if it fits there. That row scores nothing.',
      refused: 'If the piece would not fit after a move, it stays where and as it is.',
      noKicks: 'A turn never moves the origin.',
      kicks:
        'A turn tries the offsets in the table below, in order, and moves the origin by the first at which the piece fits.',
      centreRule: (pieces: string) =>
        `For ${pieces} in state 0 or 2, look at the cells of the new state with no offset, from the top row down and from left to right. If the first blocked one is in the second column of the old state, the turn is refused.`,
      dropLocks: '`drop` locks the piece, even if it cannot move.',
      touchLocks:
        'A piece locks the instant that it would not fit one row lower: after any move, and also as it enters.',
      stepLocks: (moves: readonly string[]) =>
        `${moves.map((move) => `\`${move}\``).join(' or ')} locks a piece that does not fit one row lower. A move that only lands the piece does not lock it.`,
      nothingElseLocks: 'Nothing else locks a piece.',
      scoreStart: 'The score and the lines start at 0.',
      noRoom: 'A piece does not fit where it enters. That may be the first piece.',
      endingCells: (cells: string) => `After a lock, once full rows are gone, any of these cells is filled: ${cells}.`,
      lockOut: (row: number) => `A piece locks with all its cells at y = ${row} or higher.`,
      endingScore: (score: number) => `After a lock, the score is ${score} or more.`,
      lastLevel: (last: number, levels: string) => `A lock brings \`level\` to ${last}. ${levels}`,
    },
    scoring: {
      byLines: (points: readonly number[]) =>
        points
          .map(
            (each, at) =>
              `${each} for ${at + 1}${at === points.length - 1 ? ' or more' : ''} ${at > 0 || points.length === 1 ? 'rows' : 'row'}`,
          )
          .join(', '),
      lines: (table: string) => `A lock that clears rows scores ${table}. Nothing else scores.`,
      fall: (piece: number, row: number, line: number) =>
        `Each lock scores ${piece}, plus ${row} for each row that the piece moved down, plus ${line} for each row cleared.`,
      linesByLevel: (table: string) =>
        `A lock that clears rows scores ${table}, times (\`level\` + 1), with \`level\` as it is after this lock. Each lock also scores 1 for each row that \`down\` moved the piece.`,
      product: [
        '`combo` starts at 1. A lock that clears n rows adds 2n − 2 to it, and one that clears none sets it to 1.',
        'The lock then scores (⌈(`level` + n) ÷ 4⌉ + d) × n × `combo`, with `level` as it was before the lock, where d is the rows that `down` moved the piece. That is multiplied by 4 if the field is left empty.',
      ],
      guideline: [
        'Each row moved by `down` scores 1 at once, and each row moved by `drop` scores 2.',
        'The base of a lock is, for 0, 1, 2, 3 and 4 or more rows: 0, 100, 300, 500, 800. With a spin it is 400, 800, 1200, 1600, 2600, and with a mini spin 100, 200, 400.',
        'A clear is hard if it has 4 or more rows, or any spin. A hard clear is back-to-back if the clear before it was hard too, and its base is then multiplied by 1.5.',
        'Add 50 for each lock in the unbroken run of clearing locks just before this one, if this one clears too.',
        'If the field is left empty, add 800, 1200, 1800 or 2000 for 1, 2, 3 and 4 or more rows, or 3200 for 4 or more back-to-back.',
        'The lock scores that sum times `level` as it was before the lock, or times 1 if that was 0.',
      ],
      tSpin: (hasDeepKick: boolean) =>
        `A T spins if the last thing that moved it was a turn, and at least three of the four cells diagonal to its centre are filled or outside the field. The spin is a mini unless both of those beside its stem are${hasDeepKick ? ', or `cw` or `ccw` used the fifth offset' : ''}.`,
      allSpin:
        'Any other piece spins if the last thing that moved it was a turn, and it fits neither one cell left, right nor up.',
      sum: 'Each lock adds the sum of the following to the score, which never goes below 0.',
      term: (points: string, per: keyof typeof TERMS.en, timesLevel: boolean) =>
        `${TERMS.en[per]}: ${points}${timesLevel ? ', times `level` as it was before the lock' : ''}.`,
    },
    levels: {
      fixed: '`level` is always 0.',
      pieces: (first: number, every: number) => `\`level\` is ${first} + ⌊pieces locked ÷ ${every}⌋.`,
      lines: (first: number, every: number) => `\`level\` is ${first} + ⌊lines ÷ ${every}⌋.`,
      score: (first: number, at: string) =>
        `\`level\` is ${first}, plus one for each of these that the score has reached after a lock: ${at}. It never falls.`,
      sections: (last: number) =>
        `\`level\` starts at 0, and each cleared row adds 1, up to ${last}. Each piece that enters after a lock adds 1 too, unless \`level\` ends in 99 or is ${last - 1}.`,
    },
    starter: {
      about: 'This program reads and prints correctly. The game is yours to write: see handout.html.',
      board: "board[y][x] is '.' or '#', and y is 0 at the floor",
      pieces: 'The letters of the pieces, in order',
      start: 'TODO: bring in the first piece.',
      play: 'TODO: play one move.',
      isFalling: 'TODO: say whether the falling piece has a cell at (x, y).',
    },
    written: (samples: number) => [
      ['handout.html', 'the rules, to open in a browser and print'],
      ['samples', `${samples} cases, each as .in and .out`],
      ['starters', 'programs in C, C++, Java, Python and JavaScript'],
    ],
  },
  zh: {
    title: (rules) => `方块游戏：${rules}`,
    task: '编写一个程序：读入场地、方块和操作，按下面的规则执行这些操作，再输出结果。没有计时，也不用键盘。`starters` 里的程序已经写好输入和输出，游戏部分由你完成。',
    headings: {
      field: '场地',
      pieces: '方块',
      moves: '操作',
      lock: '固定',
      score: '计分',
      end: '结束',
      text: '输入和输出',
      marks: '评分',
    },
    shapes: '每个方块有一个原点（图中的圆点）和一个状态。它的各个格子相对原点的偏移 (dx,dy) 如下。',
    shapeColumns: ['方块', '出现位置'],
    state: (state) => `状态 ${state}`,
    moveColumns: ['操作', '作用'],
    moves: {
      left: '方块左移一列。',
      right: '方块右移一列。',
      down: '方块下移一行，相当于玩家按键。',
      fall: '方块下移一行，相当于自然下落。',
      drop: '方块一直下移到不能再下，然后固定。',
      cw: '方块转到下一个状态。最后一个状态之后是状态 0。',
      ccw: '方块转到上一个状态。状态 0 之前是最后一个状态。',
      flip: '方块一步转到往后第二个状态。',
      hold: '暂存当前方块。之前暂存的方块像新方块一样出现；如果没有，则出现序列中的下一个。此后直到有方块固定，`hold` 都不起作用。',
    },
    turnColumn: '状态变化',
    anyTurn: '任意',
    atLock: '方块固定时，依次发生：',
    lockSteps: [
      '它的格子成为场地上已填的格子。',
      '所有满行消失，不相邻的也一样。其余各行下移，下移的行数等于它下方消失的行数；顶部补入空行。',
      '消除的行数计入总行数，并为这次固定计分。',
      '如果游戏没有结束，下一个方块立即出现。',
    ],
    endsWhen: '出现以下任一情况，游戏结束：',
    afterEnd: '此后没有下落的方块，其余操作全部忽略。',
    text: (pieces, moves) => [
      '标准输入依次是：宽和高；场地各行，从上到下，`.` 为空，`#` 为已填；方块序列，连成一个词；操作的个数；各个操作。',
      `最多有 ${pieces} 个方块和 ${moves} 个操作，也可能没有操作。方块不会用完，开始时没有满行。`,
      '从上到下输出场地各行，下落的方块用 `@` 表示。然后输出分数、行数，以及 `1`（游戏已结束）或 `0`。',
      '各项之间可用任意空白分隔。除了标准错误，不要输出别的内容。',
    ],
    exampleColumns: ['输入', '输出'],
    marks:
      '每个用例启动一次你的程序，时限两秒。用例分成若干组，每组分值相同。`samples` 里的样例与评分用例同类，但不在其中。',
    groupColumns: ['组', '考查内容'],
    groups: {
      spawn: '每种方块出现的位置和状态',
      move: '左右和向下移动，包括遇到墙和已填格子',
      turn: '每种方块的每个状态，以及受阻的旋转',
      lock: '方块何时、在哪里固定',
      clear: '哪些行消失、其余各行如何下移，以及行数',
      score: '分数',
      end: '游戏何时结束，何时继续',
      game: '完整的对局，比较全部内容',
      hold: '暂存方块',
    },
    rules: {
      field: (width, rows) =>
        `场地宽 ${width} 列，高 ${rows} 行。位置 (x,y) 中，x 从 0 起向右，y 从最底行的 0 起向上。`,
      hidden: (from) => `玩家看不到 y = ${from} 及以上的行，但它们和其他行一样要读入、参与游戏并输出。`,
      fits: '方块的所有格子都在场地内且为空，才算放得下。任何格子都不能超出场地，顶部也不例外。',
      spawn: '第一个方块在第一个操作之前出现。每个方块都以状态 0 出现，原点位置见上表。',
      stepDown: '方块出现后，如果下一行放得下，就立即下移一行。这一行不计分。',
      refused: '如果操作之后方块放不下，它的位置和状态保持不变。',
      noKicks: '旋转从不移动原点。',
      kicks: '旋转时按顺序尝试下表中的偏移，用第一个放得下的偏移来移动原点。',
      centreRule: (pieces) =>
        `${pieces} 处于状态 0 或 2 时，从上到下、从左到右检查新状态在不偏移时的各格。如果第一个受阻的格子位于原状态的第二列，则不能旋转。`,
      dropLocks: '`drop` 使方块固定，即使它无法下移。',
      touchLocks: '只要再低一行就放不下，方块就立即固定：任何操作之后如此，刚出现时也如此。',
      stepLocks: (moves) =>
        `方块再低一行就放不下时，${moves.map((move) => `\`${move}\``).join(' 或 ')} 使它固定。只是让方块落到底的那一步不会使它固定。`,
      nothingElseLocks: '其他情况都不会使方块固定。',
      scoreStart: '分数和行数都从 0 开始。',
      noRoom: '方块在出现的位置放不下。第一个方块也可能如此。',
      endingCells: (cells) => `固定并消行之后，这些格子中有任何一个已填：${cells}。`,
      lockOut: (row) => `方块固定时，所有格子都在 y = ${row} 或更高处。`,
      endingScore: (score) => `固定之后，分数达到 ${score}。`,
      lastLevel: (last, levels) => `某次固定使 \`level\` 达到 ${last}。${levels}`,
    },
    scoring: {
      byLines: (points) =>
        points.map((each, at) => `${at + 1} 行${at === points.length - 1 ? '及以上' : ''} ${each} 分`).join('，'),
      lines: (table) => `按一次消除的行数计分：${table}。其他情况不得分。`,
      fall: (piece, row, line) => `每次固定得 ${piece} 分；方块每下降过一行加 ${row} 分；每消除一行加 ${line} 分。`,
      linesByLevel: (table) =>
        `按一次消除的行数计分：${table}，再乘以（\`level\` + 1），\`level\` 取这次固定之后的值。每次固定时，方块因 \`down\` 下降的每一行另加 1 分。`,
      product: [
        '`combo` 从 1 开始。消除 n 行的固定使它增加 2n − 2，没有消行的固定使它回到 1。',
        '然后这次固定得 (⌈(`level` + n) ÷ 4⌉ + d) × n × `combo` 分，其中 `level` 取固定之前的值，d 是方块因 `down` 下降的行数。如果场地因此全空，再乘以 4。',
      ],
      guideline: [
        '`down` 每下移一行立即得 1 分，`drop` 每下移一行得 2 分。',
        '消除 0、1、2、3、4 行及以上时，固定的基础分是 0、100、300、500、800；有旋入时是 400、800、1200、1600、2600；迷你旋入时是 100、200、400。',
        '消除 4 行及以上，或带任何旋入的消行，称为高难消行。如果上一次消行也是高难消行，这次就是背靠背，基础分乘以 1.5。',
        '如果这次消了行，紧挨在它之前连续消行的每次固定各加 50 分。',
        '如果场地因此全空，消除 1、2、3、4 行及以上分别加 800、1200、1800、2000 分；背靠背的 4 行及以上加 3200 分。',
        '这次固定的得分是以上总和乘以固定之前的 `level`；它为 0 时乘以 1。',
      ],
      tSpin: (hasDeepKick) =>
        `如果 T 最后一次变动是旋转，且它中心的四个斜角中至少三个已填或在场地外，就是旋入。只有凸起两侧的两个斜角都如此${hasDeepKick ? '，或者 `cw`、`ccw` 用了第五个偏移' : ''}，才是完整的旋入，否则是迷你旋入。`,
      allSpin: '其他方块如果最后一次变动是旋转，且向左、向右、向上一格都放不下，也算旋入。',
      sum: '每次固定时，把以下各项之和加到分数上；分数不会低于 0。',
      term: (points, per, timesLevel) =>
        `${TERMS.zh[per]}：${points}${timesLevel ? '，再乘以固定之前的 `level`' : ''}。`,
    },
    levels: {
      fixed: '`level` 始终为 0。',
      pieces: (first, every) => `\`level\` = ${first} + ⌊已固定的方块数 ÷ ${every}⌋。`,
      lines: (first, every) => `\`level\` = ${first} + ⌊行数 ÷ ${every}⌋。`,
      score: (first, at) => `\`level\` 从 ${first} 开始，固定之后分数每达到其中一个数就加 1：${at}。它不会下降。`,
      sections: (last) =>
        `\`level\` 从 0 开始，每消除一行加 1，最高 ${last}。固定之后每出现一个方块也加 1，除非 \`level\` 的末两位是 99 或它等于 ${last - 1}。`,
    },
    starter: {
      about: '这个程序已经能正确地输入和输出。游戏部分由你完成，规则见 handout.html。',
      board: "board[y][x] 是 '.' 或 '#'，最底行的 y 为 0",
      pieces: '依次出现的方块的字母',
      start: 'TODO: 让第一个方块出现。',
      play: 'TODO: 执行一个操作。',
      isFalling: 'TODO: 判断下落的方块是否占据 (x, y)。',
    },
    written: (samples) => [
      ['handout.html', '规则讲义，可用浏览器打开并打印'],
      ['samples', `${samples} 个样例，各有 .in 和 .out`],
      ['starters', 'C、C++、Java、Python 和 JavaScript 的起始代码'],
    ],
  },
});
