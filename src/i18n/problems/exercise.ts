import { defineProblems } from '../problem.ts';

export const exerciseProblem = defineProblems({
  en: {
    hopelessQueue: () => 'no play of this queue can do it, even with hold',
  },
  zh: {
    hopelessQueue: () => '这个序列即使用暂存也做不到',
  },
});
