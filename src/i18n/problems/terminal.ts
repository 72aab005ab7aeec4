import { defineProblems } from '../problem.ts';

export const terminalProblem = defineProblems({
  en: {
    noTerminalIn: () => 'this needs a terminal, and standard input is not one',
    noTerminalOut: () => 'this needs a terminal, and standard output is not one',
    openElsewhere: () => 'another terminal has taken that game',
    dumbTerminal: () =>
      'this terminal cannot draw the game (TERM is "dumb"); use another, or run fangkuai to play in a browser',
  },
  zh: {
    noTerminalIn: () => '需要在终端里运行，但标准输入不是终端',
    noTerminalOut: () => '需要在终端里运行，但标准输出不是终端',
    openElsewhere: () => '这一局已被另一个终端接手',
    dumbTerminal: () => '这个终端画不出游戏（TERM 是 "dumb"），请换一个终端，或运行 fangkuai 在浏览器里玩',
  },
});
