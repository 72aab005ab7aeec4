import { defineProblems, quote } from '../problem.ts';

export const tournamentProblem = defineProblems({
  en: {
    tooFewEntrants: () => 'a tournament needs at least two entrants',
    tooManyEntrants: (most: number) => `a tournament takes at most ${most} entrants`,
    tooManyRounds: (entrants: number, most: number) =>
      `${entrants} entrants can play at most ${most} ${most === 1 ? 'round' : 'rounds'} without meeting twice`,
    noSuchEntrant: (id: string) => `${quote(id)} is not in this tournament`,
    noSuchMatch: () => 'there is no such match, or its players are not known yet',
    tooLate: () => 'it is too late to join this tournament',
  },
  zh: {
    tooFewEntrants: () => '锦标赛至少需要两名参赛者',
    tooManyEntrants: (most) => `锦标赛最多 ${most} 名参赛者`,
    tooManyRounds: (entrants, most) => `${entrants} 名参赛者在不重复相遇的前提下最多进行 ${most} 轮`,
    noSuchEntrant: (id) => `${quote(id)} 不在这场锦标赛中`,
    noSuchMatch: () => '没有这场比赛，或者它的双方还未确定',
    tooLate: () => '现在已经不能加入这场锦标赛',
  },
});
