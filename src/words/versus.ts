import { defineWords } from './language.ts';

export const versusWords = defineWords(
  {
    levels: {
      1: { title: 'Novice', pitch: 'Slow, and makes a mess' },
      2: { title: 'Casual', pitch: 'Tidy, but rarely attacks' },
      3: { title: 'Skilled', pitch: 'Plans ahead and hits back' },
      4: { title: 'Expert', pitch: 'Quick, with T-spins' },
      5: { title: 'Master', pitch: 'Holds nothing back' },
    },
    you: 'You',
    player: 'Player',
    players: ['Left', 'Right'],
    computer: (level: string) => `Computer (${level})`,
    firstTo: (rounds: number) => `First to ${rounds}`,
    round: (number: number) => `Round ${number}`,
    youWin: 'You win',
    youLose: 'You lose',
    draw: 'Draw',
    wins: (name: string) => `${name} wins`,
    notFinished: 'Not finished',
    rematch: 'Rematch',
    incoming: (rows: number) => (rows === 1 ? '1 row coming' : `${rows} rows coming`),
  },
  {
    levels: {
      1: { title: '新手', pitch: '手慢，还常常放错' },
      2: { title: '业余', pitch: '堆得整齐，很少进攻' },
      3: { title: '熟练', pitch: '会算后手，也会反击' },
      4: { title: '高手', pitch: '手快，还会 T 旋' },
      5: { title: '大师', pitch: '全力以赴，毫不留情' },
    },
    you: '你',
    player: '玩家',
    players: ['左方', '右方'],
    computer: (level) => `电脑（${level}）`,
    firstTo: (rounds) => `先赢 ${rounds} 局`,
    round: (number) => `第 ${number} 局`,
    youWin: '你赢了',
    youLose: '你输了',
    draw: '平局',
    wins: (name) => `${name}获胜`,
    notFinished: '未完成',
    rematch: '再战一场',
    incoming: (rows) => `${rows} 行垃圾将至`,
  },
);

export type VersusWords = (typeof versusWords)['en'];
