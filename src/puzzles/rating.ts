import { copyGame } from '../engine/copy.ts';
import type { Game } from '../engine/state.ts';
import { playPlacement } from '../scenario/placement.ts';
import { type Option, optionsOf } from './options.ts';

/** What each thing that an answer takes adds to the rating. The last two are for each doubling. */
const POINTS = { base: -100, piece: 240, tuck: 110, hold: 40, betterLooking: 72, answers: -60 } as const;
const LOWEST_RATING = 400;

/** `points` for each doubling in `count`, in steps of a quarter and with no inexact arithmetic. */
function perDoubling(points: number, count: number): number {
  return (points / 4) * (31 - Math.clz32(count * count * count * count));
}

/** How hard an answer is to see: its length, its tucks and holds, and how many placements look better than each. */
function effortOf(start: Game, answer: readonly Option[]): number {
  const game = copyGame(start);
  let effort = 0;
  for (const step of answer) {
    // The last piece shows its own worth.
    const rivals = step === answer.at(-1) ? [] : optionsOf(game, true).filter(({ mess }) => mess < step.mess);
    effort += POINTS.piece + perDoubling(POINTS.betterLooking, rivals.length + 1);
    effort += (step.isTucked ? POINTS.tuck : 0) + (step.isHeld ? POINTS.hold : 0);
    playPlacement(game, step.placement);
  }
  return effort;
}

/** The plainest of a puzzle's answers, and the rating that follows from it and from how many there are. */
export function rate(
  start: Game,
  answers: readonly (readonly Option[])[],
): { rating: number; answer: readonly Option[] } {
  const efforts = answers.map((answer) => effortOf(start, answer));
  const least = Math.min(...efforts);
  const rating = POINTS.base + least + perDoubling(POINTS.answers, answers.length);
  return { rating: Math.max(LOWEST_RATING, rating), answer: answers[efforts.indexOf(least)] };
}
