import { defineWords } from './language.ts';

export const computerWords = defineWords({
  en: {
    rules: 'Rule set',
    speed: 'Speed',
    slower: 'Slower',
    faster: 'Faster',
    gravity: 'Gravity',
    seed: 'Seed',
    attack: 'Attack',
    perPiece: (rate: string) => `${rate} a piece`,
    stillPlaying: 'Still playing',
    line: (number: number) => `line ${number}`,
  },
  zh: {
    rules: '规则',
    speed: '速度',
    slower: '减速',
    faster: '加速',
    gravity: '重力',
    seed: '种子',
    attack: '攻击',
    perPiece: (rate) => `每块 ${rate}`,
    stillPlaying: '游戏未结束',
    line: (number) => `第 ${number} 行`,
  },
});
