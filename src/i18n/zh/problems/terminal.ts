import type { Catalog } from '../../catalog.ts';

export const terminalProblems: Catalog['terminalProblems'] = {
  noTerminalIn: () => '需要在终端里运行，但标准输入不是终端',
  noTerminalOut: () => '需要在终端里运行，但标准输出不是终端',
  openElsewhere: () => '这一局已被另一个终端接手',
  dumbTerminal: () => '这个终端画不出游戏（TERM 是 "dumb"），请换一个终端，或运行 fangkuai 在浏览器里玩',
};
