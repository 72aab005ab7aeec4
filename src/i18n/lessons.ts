import { defineWords } from './language.ts';

export const lessonWords = defineWords({
  en: {
    nextLesson: (title: string) => `Next: ${title}`,
    title: 'Lessons',
    intro: 'Short puzzles with no clock, from a first line to a perfect clear.',
    progress: (done: number, all: number) => `${done} of ${all} solved`,
    start: 'Start',
    carryOn: 'Continue',
    number: (number: number, all: number) => `Lesson ${number} of ${all}`,
    goal: (goal: string) => `Goal: ${goal}`,
    clearLines: (lines: number) => (lines === 1 ? 'Clear a line' : `Clear ${lines} lines`),
    clearInARow: (clears: number) => `Clear with ${clears} pieces in a row`,
    solved: 'Solved',
    missed: 'Not this time. Undo, or:',
    rewound: 'The hint takes another way, so some pieces were undone.',
    again: 'Start again',
    next: 'Next lesson',
    all: 'All lessons',
    toPuzzles: 'On to the puzzles',
    unknown: 'There is no such lesson. Pick one below.',
    chapters: { basics: 'First steps', tucks: 'Tucks and twists', spins: 'T-spins', perfect: 'Perfect clears' },
    lessons: {
      'first-line': {
        title: 'A first line',
        text: 'A row with no gaps clears. Move the piece until its ghost lies in the gap, then hard drop.',
      },
      turn: { title: 'Turn it over', text: 'The gap is a T upside down. Turn the piece twice, move it and drop it.' },
      'look-ahead': {
        title: 'Look ahead',
        text: 'Neither piece fills the gap alone. See what comes next, and leave a gap of its shape.',
      },
      quad: {
        title: 'Four at once',
        text: 'Four lines together score twice as much as four apart. Fill all but one column, and save it for the I.',
      },
      hold: {
        title: 'Keep it for later',
        text: 'The I has come too early. Hold it, mend the stack with the T, then hold again to get it back.',
      },
      combo: {
        title: 'Keep it going',
        text: 'Clears by piece after piece make a combo. Each time, leave three cells that the next piece can join.',
      },
      tuck: {
        title: 'Under the ledge',
        text: 'A piece that has landed can still move. Soft drop the L to the floor, then slide it under the ledge.',
      },
      'side-tuck': {
        title: 'Into the notch',
        text: 'Stand the T up with its point to the right, soft drop it down the shaft, and push it into the wall.',
      },
      's-spin': {
        title: 'The S twist',
        text: 'No slide gets in here, but a turn does. Turn right, soft drop into the gap, and turn right again.',
      },
      'j-spin': {
        title: 'The J twist',
        text: 'A turn with no room tries nearby places: a kick. Turn right, lower the J into the hole, and turn back.',
      },
      'i-spin': {
        title: 'The I twist',
        text: 'The I kicks furthest of all. Turn left, soft drop it into the hole, and turn left again.',
      },
      't-spin-single': {
        title: 'A first T-spin',
        text: 'Turn a T into a slot with three of its corners filled. Lower it upright beside the roof, then turn it.',
      },
      't-spin-double': {
        title: 'T-spin double',
        text: 'Two lines this way are worth more than a quad. The roof is on the right now, so turn left both times.',
      },
      mini: {
        title: 'Off the wall',
        text: 'Walls count as corners. Lay the T flat against the left wall and turn right: it kicks into the gap.',
      },
      roof: {
        title: 'Build the roof',
        text: 'A slot needs a roof over one corner. Place the L to jut out by one cell, then spin the T in.',
      },
      'back-to-back': {
        title: 'Back-to-back',
        text: 'A quad or T-spin clear that follows another scores half as much again. Spin the T, then drop the I.',
      },
      't-spin-triple': {
        title: 'T-spin triple',
        text: 'Lay the T flat, slide it under the hook, and turn right. The deepest kick takes it two rows down.',
      },
      'triple-roof': {
        title: 'Build the hook',
        text: 'This slot lacks its hook. Stand the Z against the wall to make one, then spin the T in.',
      },
      'two-line-clear': {
        title: 'Leave nothing',
        text: 'Empty the whole board for the largest bonus in the game. The last piece is an I, so leave it a row.',
      },
      'awkward-cell': {
        title: 'The awkward cell',
        text: 'Start with the cell that is hardest to reach. Tuck the T into it, and the other two will fit.',
      },
      'four-line-clear': {
        title: 'One to spare',
        text: 'Sixteen cells take four pieces, and you have five. Hold the one that does not fit.',
      },
      'from-nothing': {
        title: 'From nothing',
        text: 'Ten pieces, four lines, an empty board. Never build above the fourth row, and use hold when you must.',
      },
    },
  },
  zh: {
    nextLesson: (title) => `下一课：${title}`,
    title: '课程',
    intro: '一组不限时的小谜题，从消第一行一直练到全消。',
    progress: (done, all) => `已完成 ${done} / ${all}`,
    start: '开始',
    carryOn: '继续',
    number: (number, all) => `第 ${number} 课，共 ${all} 课`,
    goal: (goal) => `目标：${goal}`,
    clearLines: (lines) => `消除 ${lines} 行`,
    clearInARow: (clears) => `连续 ${clears} 块都消行`,
    solved: '完成',
    missed: '这次没成。撤销，或者：',
    rewound: '提示用的是另一种摆法，已撤销到分岔的地方。',
    again: '从头再来',
    next: '下一课',
    all: '全部课程',
    toPuzzles: '去做谜题',
    unknown: '没有这一课，请从下面选一个。',
    chapters: { basics: '入门', tucks: '插缝与旋入', spins: 'T 旋', perfect: '全消' },
    lessons: {
      'first-line': { title: '第一行', text: '填满一整行就会消除。移动方块，让影子正好落在缺口里，然后硬降。' },
      turn: { title: '转个身', text: '缺口是个倒过来的 T。把方块转两下，对准再落下。' },
      'look-ahead': { title: '多看一步', text: '哪一块都填不满缺口。先看下一块是什么，给它留出合适的形状。' },
      quad: { title: '一次消四行', text: '一次消四行，得分是分四次消的两倍。只留一列空着，等 I 来。' },
      hold: { title: '先存起来', text: 'I 来早了。先暂存，用 T 把地形补好，再按暂存把它换回来。' },
      combo: { title: '连击不断', text: '每一块都消行就是连击。每次都留下三格，让下一块接得上。' },
      tuck: { title: '钻到屋檐下', text: '方块落地后还能移动。把 L 软降到底，再平移到屋檐下面。' },
      'side-tuck': { title: '塞进凹槽', text: '把 T 竖起来，尖头朝右，沿着竖井软降到底，再往墙里推。' },
      's-spin': { title: 'S 旋', text: '这里平移进不去，旋转却可以。顺时针转一下，软降到缺口里，再顺时针转一下。' },
      'j-spin': {
        title: 'J 旋',
        text: '原地转不开时，方块会试着挪一挪，这叫踢墙。顺时针转，把 J 放进洞里，再转回来。',
      },
      'i-spin': { title: 'I 旋', text: 'I 踢得最远。逆时针转一下，软降进洞里，再逆时针转一下。' },
      't-spin-single': {
        title: '第一个 T 旋',
        text: '把 T 转进三个角都被占住的槽里，就是 T 旋。竖着从屋檐旁软降下去，再转一下。',
      },
      't-spin-double': { title: 'T 旋消二', text: '这样消两行，比消四还值钱。这次屋檐在右边，所以两下都逆时针转。' },
      mini: { title: '借墙发力', text: '墙也算角。把 T 平放在左墙边，顺时针一转，它就踢进缺口了。' },
      roof: { title: '自己搭屋檐', text: 'T 槽要有一个角被盖住。让 L 伸出一格当屋檐，再把 T 转进去。' },
      'back-to-back': { title: '背靠背', text: '消四或 T 旋消行接连出现，后一次多得一半分。先转 T，再落 I。' },
      't-spin-triple': {
        title: 'T 旋消三',
        text: '把 T 平放，滑到钩子下面，再顺时针转。最深的一次踢墙会把它送下两行。',
      },
      'triple-roof': { title: '自己搭钩子', text: '这个槽还缺钩子。把 Z 贴着墙竖起来搭一个，再把 T 转进去。' },
      'two-line-clear': { title: '一格不留', text: '清空整个场地，奖励分最高。最后一块是 I，给它留一行。' },
      'awkward-cell': { title: '最难填的一格', text: '从最难够到的那一格入手。把 T 塞进去，另外两块自然放得下。' },
      'four-line-clear': { title: '多出一块', text: '十六格只要四块，而你有五块。把用不上的那块暂存起来。' },
      'from-nothing': { title: '从零开始', text: '空场地，十块，四行。别堆过第四行，必要时用暂存。' },
    },
  },
});

export type LessonId = keyof typeof lessonWords.en.lessons;
