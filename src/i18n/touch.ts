import { defineWords } from './language.ts';

export const touchWords = defineWords({
  en: {
    title: 'Touch',
    scheme: 'Touch controls',
    schemes: { gestures: 'Gestures', buttons: 'Buttons' },
    gestures: {
      move: 'Drag sideways to move',
      tap: 'Tap to turn',
      down: 'Drag down to lower',
      'flick-down': 'Flick down to drop',
      'flick-up': 'Flick up to hold',
    },
    tapEitherSide: 'Tap left or right to turn',
    flickToSink: 'Flick down to lower all the way',
    clockWaits: 'The clock waits for you',
    orButtons: 'Or choose buttons in Settings',
    leftHanded: 'Left-handed',
    leftHandedHelp: 'Swaps the two groups of buttons.',
    vibration: 'Vibration',
    noVibration: 'This browser cannot vibrate.',
  },
  zh: {
    title: '触屏',
    scheme: '触屏操作',
    schemes: { gestures: '手势', buttons: '按键' },
    gestures: {
      move: '左右拖动：移动',
      tap: '轻点：旋转',
      down: '向下拖动：软降',
      'flick-down': '向下快划：硬降',
      'flick-up': '向上快划：暂存',
    },
    tapEitherSide: '点左边或右边：旋转',
    flickToSink: '向下快划：软降到底',
    clockWaits: '你动手之后才开始计时',
    orButtons: '也可以在设置里改用按键',
    leftHanded: '左手模式',
    leftHandedHelp: '左右两组按键互换位置。',
    vibration: '振动',
    noVibration: '这个浏览器不支持振动。',
  },
});
