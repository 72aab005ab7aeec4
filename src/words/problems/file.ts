import { defineProblems } from '../problem.ts';

export const fileProblem = defineProblems(
  { noSuchFile: () => 'no such file', notAFile: () => 'not a regular file' },
  { noSuchFile: () => '文件不存在', notAFile: () => '不是普通文件' },
);
