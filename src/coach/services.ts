import type { Defer } from '../bot/background.ts';
import type { SearchService } from '../bot/bot.ts';
import { createSearch } from '../bot/local-search.ts';
import { findPuzzle } from '../puzzles/generate.ts';
import { soonestPerfectClear } from '../solver/soonest.ts';
import { createChanceFinder, listSolutions } from './outlook.ts';
import { review } from './review.ts';

/** All the long work that a screen may ask for. A worker offers it, in the page and in the terminal. */
export interface CoachServices {
  readonly search: SearchService['search'];
  readonly soonestPerfectClear: typeof soonestPerfectClear;
  readonly findChance: ReturnType<typeof createChanceFinder>;
  readonly listSolutions: typeof listSolutions;
  readonly review: typeof review;
  readonly findPuzzle: typeof findPuzzle;
}

export function createCoachServices(defer: Defer): CoachServices {
  return {
    search: createSearch(defer),
    soonestPerfectClear,
    findChance: createChanceFinder(),
    listSolutions,
    review,
    findPuzzle,
  };
}
