import { defineProblems } from '../problem.ts';

export const terminalProblem = defineProblems(
  {
    noTerminalIn: () => 'this needs a terminal, and standard input is not one',
    noTerminalOut: () => 'this needs a terminal, and standard output is not one',
  },
  {
    noTerminalIn: () => '需要在终端里运行，但标准输入不是终端',
    noTerminalOut: () => '需要在终端里运行，但标准输出不是终端',
  },
);
