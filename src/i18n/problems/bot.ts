import type { Language } from '../language.ts';
import { defineProblems, describeError } from '../problem.ts';

export const botProblem = defineProblems({
  en: {
    crashed: (cause: unknown) => (language: Language) =>
      `The computer player failed, and has forfeited: ${describeError(cause, language)}`,
    notAPlacement: () => 'not one of the placements that can be played now',
    timedOut: (seconds: number) => `The computer player made no move for ${seconds} seconds, and has forfeited.`,
  },
  zh: {
    crashed: (cause) => (language) => `电脑玩家出错，已判负：${describeError(cause, language)}`,
    notAPlacement: () => '不是当前可以放置的位置之一',
    timedOut: (seconds) => `电脑玩家 ${seconds} 秒没有落子，已判负。`,
  },
});
