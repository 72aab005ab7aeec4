import { defineProblems } from '../problem.ts';

export const searchProblem = defineProblems(
  {
    queueLength: (found: number, most: number) => `the queue needs 1 to ${most} pieces, but has ${found}`,
  },
  {
    queueLength: (found, most) => `序列应有 1 到 ${most} 个方块，实际有 ${found} 个`,
  },
);
