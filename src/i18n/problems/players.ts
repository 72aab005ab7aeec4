import { defineProblems, quote } from '../problem.ts';

export const playersProblem = defineProblems({
  en: {
    severalPlayers: (names: readonly string[]) =>
      `several players here have that name; say which: ${names.map((name) => quote(name)).join(', ')}`,
  },
  zh: {
    severalPlayers: (names) => `这里有几位玩家同名，请指明是哪一位：${names.map((name) => quote(name)).join('、')}`,
  },
});
