import { defineProblems } from '../problem.ts';

/** What the referee can find wrong with a seat's log. */
export const matchProblem = defineProblems({
  en: {
    backInTime: (time: number, clock: number) => `an entry at ${time} ms comes after the clock has reached ${clock} ms`,
    unknownAttack: (time: number) => `the attack taken in at ${time} ms was never sent to this seat`,
  },
  zh: {
    backInTime: (time, clock) => `时钟已走到 ${clock} 毫秒，却收到 ${time} 毫秒的记录`,
    unknownAttack: (time) => `${time} 毫秒时收到的攻击从未发给这个座位`,
  },
});
