import { defineWords } from '../../../i18n/language.ts';

export const drillWords = defineWords({
  en: {
    title: 'Finesse drill',
    task: 'Put the piece in its outline with the fewest presses. Holding a direction to the wall counts as one.',
    taskByGestures: 'Put the piece in its outline with the fewest gestures. A drag counts as one, however far it goes.',
    skip: 'Skip',
    missed: 'That missed the outline. Again, with these keys:',
    extra: (presses: number) =>
      `${presses === 1 ? 'One press' : `${presses} presses`} too many. Again, with these keys:`,
    missedByGestures: 'That missed the outline. Again, like this:',
    extraByGestures: (count: number) =>
      `${count === 1 ? 'One gesture' : `${count} gestures`} too many. Again, like this:`,
    summary: (clean: number, total: number) => `${clean} of ${total} at the first try.`,
  },
  zh: {
    title: '极简操作训练',
    task: '用最少的按键把方块放进轮廓里。按住方向键直到靠墙，只算一次。',
    taskByGestures: '用最少的手势把方块放进轮廓里。一次拖动不论多远，只算一次。',
    skip: '跳过',
    missed: '没有放进轮廓。照下面的按法再来一次：',
    extra: (presses) => `多按了 ${presses} 次。照下面的按法再来一次：`,
    missedByGestures: '没有放进轮廓。照下面的手势再来一次：',
    extraByGestures: (count) => `多了 ${count} 个手势。照下面的手势再来一次：`,
    summary: (clean, total) => `共 ${total} 题，一次做对 ${clean} 题。`,
  },
});

export const exerciseWords = defineWords({
  en: {
    openersTitle: 'Openers',
    openersIntro:
      'A new bag each try, under the Modern rules. Either side counts, and the outline fades as you learn it.',
    openers: {
      tki: { title: 'TKI', text: 'Wants an early I. Ends in a T-spin double.' },
      'dt-cannon': { title: 'DT cannon', text: 'Wants an early J and L. A T-spin double, then a triple.' },
      'perfect-clear': {
        title: 'Perfect-clear opener',
        text: 'Keep the I in hold if you can. The second bag clears it.',
      },
      mko: { title: 'MKO', text: 'Wants an early J and L. Hold the T for a double in the second bag.' },
      hachispin: { title: 'Hachispin', text: 'Wants an early O. A T-spin single, then a triple.' },
      albatross: { title: 'Albatross', text: 'Wants an early O. A T-spin double in mid-air, then a triple.' },
    },

    fumens: 'Your set-ups',
    fumensIntro: 'Paste a fumen to drill it: coloured pieces, pages of moves, or a grey field to clear.',
    fumen: 'Set-up',
    drillIt: 'Drill it',
    remove: (title: string) => `Remove ${title}`,
    somePages: (used: number, all: number) => `Uses ${used} of its ${all} pages; the next shows another board.`,

    canBuild: 'This bag can build it.',
    tasks: {
      build: 'Build the outline, in any order that works.',
      wait: 'Stack the other pieces aside, and keep the slot open for the T.',
      clear: 'Now find the perfect clear.',
    },
    fromMemory: 'Build it from memory.',
    impossible: 'This bag cannot do it, even with hold.',
    newBag: 'New bag',
    misses: {
      offShape: 'That piece is not part of the shape.',
      noSpin: 'The right place, but not the spin. Turn the T in last, once its rows are ready.',
      order: 'The right place, but too soon: the next pieces no longer fit.',
      spoilt: 'That spoils the T-spin.',
      noClear: 'That leaves no perfect clear.',
      unlucky: 'A sound move, but the coming pieces cannot finish it. This try is not counted.',
      goal: 'Not this time. Undo, or:',
    },
    helped: 'With a hint or an undo, so it is not timed.',
    seconds: (seconds: string) => `${seconds} s`,
    results: (successes: number, tries: number) => `${successes} of ${tries}`,
    best: (time: string) => `best ${time}`,
    untried: 'Not tried yet',
    queueHelp: 'Letters, or a pattern that is drawn afresh for each try. Leave it empty for the usual bags.',
  },
  zh: {
    openersTitle: '开局定式',
    openersIntro: '每次发一包新方块，使用现代规则，搭镜像也算。练得越熟，轮廓越淡。',
    openers: {
      tki: { title: 'TKI', text: 'I 要来得早。以 T 旋双消收尾。' },
      'dt-cannon': { title: 'DT 炮', text: 'J 和 L 要来得早。先 T 旋双消，再三消。' },
      'perfect-clear': { title: '开局全消', text: '尽量把 I 留在暂存里，用第二包完成全消。' },
      mko: { title: 'MKO', text: 'J 和 L 要来得早。存住 T，第二包做双消。' },
      hachispin: { title: '二八炮', text: 'O 要来得早。先 T 旋单消，再三消。' },
      albatross: { title: '信天翁', text: 'O 要来得早。先凌空 T 旋双消，再三消。' },
    },

    fumens: '自选定式',
    fumensIntro: '粘贴 fumen 谱面就能练：彩色的方块、逐页的摆法，或等待全消的灰色地形。',
    fumen: '定式',
    drillIt: '开始练',
    remove: (title) => `移除${title}`,
    somePages: (used, all) => `共 ${all} 页，只用前 ${used} 页；再往后是另一个地形。`,

    canBuild: '这一包搭得出来。',
    tasks: {
      build: '照着轮廓搭，顺序可以自己定。',
      wait: '把其他方块堆到一边，给 T 留好槽。',
      clear: '现在找出全消。',
    },
    fromMemory: '凭记忆搭出来。',
    impossible: '这一包即使用暂存也做不到。',
    newBag: '换一包',
    misses: {
      offShape: '这一块不在定式里。',
      noSpin: '位置对了，但没做成 T 旋。等那几行填好，最后一步把 T 转进去。',
      order: '位置对了，但放早了，后面的方块放不进去。',
      spoilt: '这样就做不成 T 旋了。',
      noClear: '这样就无法全消了。',
      unlucky: '这一步没错，只是后面的方块不凑巧。这次不计入成绩。',
      goal: '这次没成。撤销，或者：',
    },
    helped: '用了提示或撤销，不计时间。',
    seconds: (seconds) => `${seconds} 秒`,
    results: (successes, tries) => `成功 ${successes} / ${tries}`,
    best: (time) => `最快 ${time}`,
    untried: '还没练过',
    queueHelp: '输入字母，或每次重新抽取的序列模式。留空则照常发包。',
  },
});

/** What the Learn area says of its places. */
export const learnWords = defineWords({
  en: {
    pitches: {
      puzzles: 'Rated, and they never run out',
      run: 'Three minutes, ever harder',
      daily: 'A sprint and four puzzles',
      dailyPuzzles: 'Four puzzles, from easy to hard, the same for everyone today.',
      openers: 'Six set-ups, and your own',
      drill: 'Each piece in the fewest moves',
      practice: 'Any board, with undo and hints',
    },
    reading: { computer: 'Watch the computer', classics: 'The five classics' },
  },
  zh: {
    pitches: {
      puzzles: '有等级分，永远做不完',
      run: '三分钟，越来越难',
      daily: '一局竞速，四道谜题',
      dailyPuzzles: '四道谜题，由易到难，今天所有人都一样。',
      openers: '六种定式，也可以自选',
      drill: '每一块都用最少操作',
      practice: '任意局面，可撤销',
    },
    reading: { computer: '看电脑玩', classics: '五款经典' },
  },
});
