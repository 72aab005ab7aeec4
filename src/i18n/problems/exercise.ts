import { defineProblems } from '../problem.ts';

export const exerciseProblem = defineProblems({
  en: {
    hopelessQueue: () => 'no play of this queue can do it, even with hold',
    queueForMirror: () => 'this queue cannot build it, even with hold, but it can build the mirror',
  },
  zh: {
    hopelessQueue: () => '这个序列即使用暂存也做不到',
    queueForMirror: () => '这个序列即使用暂存也搭不出来，但可以搭它的镜像',
  },
});
