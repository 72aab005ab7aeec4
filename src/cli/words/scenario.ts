import { defineWords } from '../../i18n/language.ts';

/** What `fangkuai run` says. */
export const scenarioWords = defineWords({
  en: {
    solved: 'The goal is met',
    unsolved: 'The goal is not met',
    matched: 'As expected',
    differs: (key: string, found: string, expected: string) => `MISMATCH: ${key} is ${found}, expected ${expected}`,
    summary: (matched: number, checked: number) => `${matched} of ${checked} as expected`,
  },
  zh: {
    solved: '已达成目标',
    unsolved: '未达成目标',
    matched: '符合预期',
    differs: (key, found, expected) => `不符：${key} 是 ${found}，预期是 ${expected}`,
    summary: (matched, checked) => `${checked} 个场景中有 ${matched} 个符合预期`,
  },
});
