import { defineProblems } from '../problem.ts';

export const workshopProblem = defineProblems({
  en: {
    faultyFile: () => 'the rule file has an error; mend it first, or go back to the last good text',
    damagedRulesLink: () => 'this rules link is cut short or altered; ask for the whole link, or for the file',
  },
  zh: {
    faultyFile: () => '规则文件里有错误，请先改正，或者恢复到上一份没有错误的内容',
    damagedRulesLink: () => '规则链接不完整或被改动过，请索取完整的链接或规则文件',
  },
});
