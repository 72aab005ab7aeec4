import { defineWords } from './language.ts';

export const deviceWords = defineWords({
  en: {
    sound: 'Sound',
    effectsVolume: { label: 'Effects' },
    musicVolume: { label: 'Music', help: 'The folk song Korobeiniki, while you play' },
    muted: { label: 'Mute', help: 'M does this anywhere' },
    gamepad: 'Gamepad',
    noPad: 'Connect a gamepad and press any button on it.',
    padMenus:
      'In menus the D-pad moves, A chooses and B goes back. Beside a live board, use the right stick and press it.',
    axis: (name: string) => `Axis ${name}`,
    pressButton: 'Press a button…',
    deadZone: { label: 'Dead zone', help: 'How far a stick leans before it counts' },
    connected: 'Gamepad connected',
    updateReady: 'A new version is ready. It starts the next time you open the game.',
  },
  zh: {
    sound: '声音',
    effectsVolume: { label: '音效' },
    musicVolume: { label: '音乐', help: '游戏时播放俄罗斯民歌《货郎》' },
    muted: { label: '静音', help: '任何时候按 M 都可以切换' },
    gamepad: '手柄',
    noPad: '连接手柄后，按一下手柄上的任意键。',
    padMenus: '菜单里用十字键移动，A 确认，B 返回。场地在运行时，改用右摇杆移动，按下摇杆确认。',
    axis: (name) => `轴 ${name}`,
    pressButton: '请按手柄按键…',
    deadZone: { label: '摇杆死区', help: '摇杆推过多少才算数' },
    connected: '手柄已连接',
    updateReady: '新版本已就绪，下次打开游戏时生效。',
  },
});
