import { defineWords } from './language.ts';

export const helpWords = defineWords({
  en: {
    about: (title: string) => `What is particular about ${title}`,
    compareWith: 'Compare with other rules',
    basics:
      'Move and turn each falling piece to fill whole rows. A full row clears, and several at once score more. The game ends when the stack reaches the top.',
    tips: {
      modern:
        'Hold keeps a piece for later. Four lines at once score 800, and turning a T into a slot to clear two scores 1,200. Such clears back to back score half as much again, and all of it is multiplied by the level.',
      tetrix:
        'A piece locks the instant it lands, so line it up first: nothing slides under an overhang from the floor. Every row that a piece falls is a point, so a low stack pays.',
      pivot:
        'Pieces turn both ways around one fixed cell, and never away from a wall. A piece at the very top may have to fall a row before it can turn.',
      console: 'There is no preview, so keep the stack ready for anything. Keep the middle of the top row clear.',
      course:
        'The speed never changes, and four lines at once are worth twenty single lines. Keep the middle of the top row clear.',
      wide: 'Rows are sixteen cells long, and a piece may arrive any way up. Four lines at once are worth fifteen single lines.',
      nes: 'There is no hard drop and no time to slide once a piece lands. Hold a direction between pieces, or against a wall, to keep the repeat charged.',
      arcade:
        'Hold a turn key as a piece enters and it enters turned. From level 500 pieces land at once: keep the middle high, and slide them in the half second before they lock.',
    },
    keys: 'Keys',
    tapSides: 'The left half turns anticlockwise, and the right half clockwise.',
    touchButtons: 'Hold a button to repeat it. Choose buttons or gestures in Settings, or in a pause.',
    mute: 'Sound on or off',
    help: 'This page',
    quit: 'Quit to the home screen',
    again: 'Play again, after the game ends',
    changeKeys: 'Change keys and handling',
    rules: 'The rules',
    modes: 'Modes',
    firstTime: 'New to this? Start with the lessons',
  },
  zh: {
    about: (title) => `“${title}”有什么特别`,
    compareWith: '与其他规则对比',
    basics: '移动并旋转下落的方块，把一整行填满就能消除；一次消得越多，得分越高。方块堆到顶，游戏就结束。',
    tips: {
      modern:
        '暂存可以把一块留到以后用。消四得 800 分，把 T 转进槽里消两行得 1200 分；连续打出这类消除（背靠背）再加五成，最后都乘以等级。',
      tetrix: '方块一落地就锁定，落地后不能再平移，所以要提前对准。每下落一行得 1 分，堆得越低越划算。',
      pivot: '方块绕着一个固定的格子左右旋转，没有踢墙。刚出现的方块可能要先落一行才转得动。',
      console: '没有预览，地形要随时接得住任何方块。别堵住最上面一行的中间。',
      course: '速度始终不变，一次消四行抵得上二十次消一行。别堵住最上面一行的中间。',
      wide: '每行有十六格，方块出现时朝向随机。一次消四行抵得上十五次消一行。',
      nes: '没有硬降，落地后也几乎没有时间平移。出块间隙或贴墙时按住方向键，可以保持蓄力。',
      arcade: '出块时按住旋转键，方块一出场就是转好的。500 级起方块瞬间落地：把中间堆高，趁锁定前的半秒滑到位。',
    },
    keys: '按键',
    tapSides: '点左半边逆时针转，点右半边顺时针转。',
    touchButtons: '按住按键可以连续移动。在设置里或暂停时可以切换按键和手势。',
    mute: '静音或恢复声音',
    help: '打开本页',
    quit: '退出到主页',
    again: '结束后再来一局',
    changeKeys: '修改键位和手感',
    rules: '规则详情',
    modes: '模式',
    firstTime: '第一次玩？从课程开始',
  },
});
