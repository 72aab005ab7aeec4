import { defineWords } from '../../../i18n/language.ts';

/** The pages of the five classics, and the comparison of two rule sets. */
export const classicsWords = defineWords({
  en: {
    title: 'The five classics',
    intro: 'Five small games from Chinese programming courses, each with its own feel.',
    common: 'All five deal pieces by pure chance, with no hold, no kicks and no ghost.',
    traits: { turns: 'Turns', locks: 'Locks', scores: 'Scores' },
    sets: {
      tetrix: {
        kind: 'The strict one',
        program:
          'A game in a pale green window, with a thin magenta frame and italic lettering. Space turns the piece, there is no hard drop, and the pace rises every 25 pieces.',
        brief: { turns: 'Clockwise, on one cell', locks: 'The instant it lands', scores: 'For every row it falls' },
        captions: {
          turns: 'Clockwise only, around the marked cell. Even the I passes through four different places.',
          locks: 'The piece locks the instant it lands. There is no time to slide it under the ledge.',
          scores: 'Every piece scores: 2 for itself, 18 for the rows that this one falls, and 10 for the line make 30.',
        },
        note: 'The original added 10 for a line and then overwrote it, and from level 10 its Down key was slower than gravity. Both are mended here.',
      },
      pivot: {
        kind: 'The pictured one',
        program:
          'A game made of pictures: a tile for each piece, over a pictured background. It is the only one of the five whose pieces turn both ways.',
        brief: { turns: 'Both ways, on one cell', locks: 'Late, so it can slide', scores: '1, 2, 5, 10' },
        captions: {
          turns: 'The marked cell, the pivot, stays put. The other three swing around it, either way.',
          locks: 'Landing is not locking. Until the piece next tries to fall, it can slide under the ledge.',
          scores: 'One to four lines score 1, 2, 5 and 10. These four at once make 10; one by one they would make 4.',
        },
        note: 'The pictures are our own. So are the speeds and levels, which the original does not give.',
      },
      console: {
        kind: 'The text one',
        program:
          'A game printed as text, a row to a line: a star for a filled cell and a dot for an empty one. It never tells you what comes next.',
        brief: { turns: 'Clockwise, in a box', locks: 'Late, but mind the top', scores: '100 a line, no bonus' },
        captions: {
          turns: 'The piece turns inside a box. With part of that box in the wall, this turn is refused.',
          locks: 'A piece locks when it tries to fall and cannot. If that fills the marked cell, the game is over.',
          scores: 'Each line is 100, with no bonus. These two lie apart and make 200, and the row between them stays.',
        },
        note: 'The original did not show the falling piece, and moved every row down after a clear. Both are mended here. The 100 a line is our choice.',
      },
      course: {
        kind: 'The calm one',
        program:
          'Flat colours on a pale blue grid, with bold Chinese labels and one line that says what to press. It never speeds up, so the game is in stacking well.',
        brief: { turns: 'Clockwise, on one cell', locks: 'With a hard drop', scores: '1, 4, 10, 20' },
        captions: {
          turns:
            'The ceiling is solid, so a new I cannot turn. One row lower it can: upright, flat, and upright again.',
          locks: 'A hard drop sends the piece to the floor and locks it, in one move.',
          scores: 'One line scores 1, but four at once score 20. No other classic pays so well for waiting.',
        },
        note: 'The original crashed on a turn past the top or bottom, and copied one row over and over on a clear. Both are mended here.',
      },
      wide: {
        kind: 'The roomy one',
        program:
          'A broad field of dots, with the stack in one colour and the falling piece in another. Each shape is written as four hexadecimal digits, and the original asks for a hall of fame.',
        brief: { turns: 'Arrives any way up', locks: 'Slide it, or drop it', scores: '100, 300, 700, 1,500' },
        captions: {
          turns:
            'Pieces arrive any way up. Here the same piece comes three times, differently each time, with no turn made.',
          locks: 'A piece that lands can still slide under the ledge. One that is dropped locks at once.',
          scores: 'A line takes sixteen cells and scores 100. Four at once score 1,500.',
        },
        note: 'The size of the field, the speeds and the points are our choice, where the original gives none.',
      },
    },
    demonstration: 'Demonstration',
    outcomes: { refused: 'Refused', locked: 'Locked', over: 'Game over' },
    fall: 'Falls',
    pause: 'Pause the demonstration',
    run: 'Run the demonstration',
    step: 'One move on',
    play: (title: string) => `Play ${title}`,
    unknown: (name: string) => `No rule set here is called “${name}”. Choose one below.`,
    compare: 'Compare rules',
    compareWith: 'Compare with other rules',
    inThisGame: (title: string) => `${title}, as in this game`,
    sides: ['First rule set', 'Second rule set'],
    origin: 'The dot is the origin, from which a piece’s cells are measured.',
  },
  zh: {
    title: '五款经典',
    intro: '编程课上常见的五个小游戏：同样的七种方块，五种不同的手感。',
    common: '五款都是纯随机出块，没有暂存，不能踢墙，也不显示落点。',
    traits: { turns: '旋转', locks: '锁定', scores: '计分' },
    sets: {
      tetrix: {
        kind: '落地无悔',
        program: '浅绿的窗口，品红的细边框，配上斜体字。空格键用来旋转，没有硬降，每放 25 块就快一档。',
        brief: { turns: '绕一格顺时针转', locks: '一落地就锁定', scores: '落得越深分越多' },
        captions: {
          turns: '只能绕着标出的那一格顺时针转。就连长条，转一圈也要换四个位置。',
          locks: '方块一落地就锁定，想再往左塞进空当，已经来不及了。',
          scores: '每一块都有分：本身 2 分，下落每格一分、计 18 分，消行再加 10 分，共 30 分。',
        },
        note: '原版消行加的 10 分随即会被覆盖掉；从 10 级起，按“下”反而比不按还慢。这两处都已修正。',
      },
      pivot: {
        kind: '图案拼砖',
        program: '画面全由图片拼成：每种方块一款贴图，背后还有背景图。五款之中，只有它能朝两个方向转。',
        brief: { turns: '绕一格左右都能转', locks: '落地后还能挪', scores: '1、2、5、10' },
        captions: {
          turns: '标出的那一格是轴心，始终不动；其余三格绕着它转，顺逆都行。',
          locks: '落地不等于锁定。趁它还没再往下落，可以横着塞进空当。',
          scores: '消一到四行，分别得 1、2、5、10 分。这四行一起消得 10 分，分开消只有 4 分。',
        },
        note: '图案是我们自己画的。原版没有规定速度和等级，这两项也由我们补上。',
      },
      console: {
        kind: '字符画面',
        program: '整个画面都是一行行打印出来的字符：星号是方块，句点是空位。下一块是什么，它从不告诉你。',
        brief: { turns: '在方框里顺时针转', locks: '落地能挪，当心顶行', scores: '每行 100，没有加成' },
        captions: {
          turns: '方块在一个方框里转。贴墙时方框有一列在墙里，这一下就转不动了。',
          locks: '方块落不下去时才锁定。一旦占住顶行标出的那一格，游戏就结束。',
          scores: '每行 100 分，多消没有加成。这两行并不相邻，共得 200 分，夹在中间的一行留下。',
        },
        note: '原版不显示正在下落的方块，消行后还会把所有行一起下移，这两处都已修正。每行 100 分是我们定的。',
      },
      course: {
        kind: '不紧不慢',
        program: '浅蓝的方格，纯色的方块，粗楷体写着“分数”“行数”，外加一行按键提示。速度始终不变，比的是谁堆得好。',
        brief: { turns: '绕一格顺时针转', locks: '一键落底即锁定', scores: '1、4、10、20' },
        captions: {
          turns: '场地是封顶的，长条刚出来时转不动。落下一格就行了：竖、横、再竖。',
          locks: '按一下硬降，方块直接落到底，当场锁定。',
          scores: '消一行只得 1 分，一次消四行却有 20 分。五款之中，数它最值得攒着消。',
        },
        note: '原版在旋转越过上下边界时会崩溃，消行时还会把同一行反复复制。这两处都已修正。',
      },
      wide: {
        kind: '宽阔点阵',
        program:
          '宽宽的场地上，方块由圆点组成：堆好的一种颜色，下落的另一种。每个形状用四位十六进制数表示，原版还要求做一个英雄榜。',
        brief: { turns: '出块朝向随机', locks: '可以挪，也可以硬降', scores: '100、300、700、1500' },
        captions: {
          turns: '出块的朝向是随机的。同一种方块连来三次，一下没转，朝向却次次不同。',
          locks: '自然落地的方块还能塞进空当；硬降的则当场锁定。',
          scores: '填满十六格才算一行，得 100 分；一次消四行，得 1500 分。',
        },
        note: '场地大小、速度和分值，原版没有规定，由我们补上。',
      },
    },
    demonstration: '演示',
    outcomes: { refused: '转不动', locked: '锁定', over: '游戏结束' },
    fall: '下落',
    pause: '暂停演示',
    run: '播放演示',
    step: '下一步',
    play: (title) => `玩“${title}”`,
    unknown: (name) => `这里没有名为“${name}”的规则，请在下面另选一套。`,
    compare: '规则对比',
    compareWith: '与其他规则对比',
    inThisGame: (title) => `${title}（本局所用）`,
    sides: ['第一套规则', '第二套规则'],
    origin: '圆点是原点，方块各格的位置都从它算起。',
  },
});
