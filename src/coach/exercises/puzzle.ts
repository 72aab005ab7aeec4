import { isOver } from '../../engine/state.ts';
import type { Puzzle } from '../../puzzles/puzzle.ts';
import { modern } from '../../rules/sets/modern.ts';
import { isGoalMet } from '../../scenario/goal.ts';
import { isAsPlanned, planFor } from '../plan.ts';
import { locksOf } from '../timeline.ts';
import type { Exercise } from './exercise.ts';

/** Any play that meets the goal solves a puzzle, but its hints know only its own answer. */
export function puzzleExercise({ id, board, queue, meter, goal, answer }: Puzzle): Exercise {
  return {
    id,
    rules: modern,
    meter,
    deal: () => ({ board, queue: [...queue], hold: null, afterQueue: 'end' }),
    standing(moments) {
      const { game } = moments[moments.length - 1];
      if (isGoalMet(goal, game)) return { kind: 'solved' };
      return isOver(game) || game.pieces >= goal.pieces ? { kind: 'missed', why: 'goal' } : { kind: 'going' };
    },
    nextStep(moments, device) {
      const { game } = moments[moments.length - 1];
      const locks = locksOf(moments);
      const placement = answer.at(locks.length);
      if (!placement || !locks.every((lock, index) => isAsPlanned(game, answer[index], lock))) return null;
      // A puzzle is played without gravity, which on a tall stack would rule out some keys.
      return planFor({ ...game, config: { ...game.config, gravity: false } }, [placement], device)?.[0] ?? null;
    },
  };
}
