import { defineWords } from './language.ts';

export const playerWords = defineWords({
  en: {
    title: 'Who is playing?',
    current: (name: string) => `Player: ${name}`,
    help: 'Type a new name for yourself, or the name of another person. Each player has their own games and keys.',
    next: 'Continue',
    someoneElse: 'Someone else…',
    whoIs: (name: string) => `Who is ${name}?`,
    known: (name: string) => `${name}, who has played here`,
    another: 'Another person',
    renamed: (old: string) => `A new name for me, ${old}`,
    named: 'It is my name',
    gameOf: (name: string) => `${name}’s game`,
    continueFor: (name: string, game: string) => `Continue ${name}’s ${game}`,
  },
  zh: {
    title: '谁在玩？',
    current: (name) => `玩家：${name}`,
    help: '输入你的新名字，或另一个人的名字。每位玩家都有自己的对局和按键。',
    next: '继续',
    someoneElse: '其他人…',
    whoIs: (name) => `${name} 是谁？`,
    known: (name) => `在这里玩过的 ${name}`,
    another: '另一个人',
    renamed: (old) => `我（${old}）的新名字`,
    named: '这是我的名字',
    gameOf: (name) => `${name} 的对局`,
    continueFor: (name, game) => `继续 ${name} 的对局（${game}）`,
  },
});
