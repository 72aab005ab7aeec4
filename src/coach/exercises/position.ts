import { appraise } from '../../bot/think.ts';
import { HUMAN_TAP_MS, viewOf } from '../../bot/view.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Position } from '../../engine/state.ts';
import type { Placement } from '../../movegen/placements.ts';
import { isAsPlanned, planFor } from '../plan.ts';
import { locksOf, type Moment } from '../timeline.ts';
import { type Exercise, once, type Standing } from './exercise.ts';

const LOOK_NODES = 60_000;
/** In the search's units, where a hole costs about two. */
const MATTER_OF_TASTE = 1;

/** A placement that a review faulted, to be tried again. */
export interface Slip {
  /** Starts with `position/`. */
  readonly id: string;
  readonly rules: Rules;
  readonly position: Position;
  readonly played: Placement;
  readonly better: Placement;
}

/** One piece to place: where the review would, or anywhere new that the computer finds about as good. */
export function positionExercise({ id, rules, position, played, better }: Slip): Exercise {
  function standing(moments: readonly Moment[]): Standing {
    const [{ game }] = moments;
    const [lock] = locksOf(moments);
    if (!lock) return { kind: 'going' };
    if (isAsPlanned(game, better, lock)) return { kind: 'solved' };
    if (isAsPlanned(game, played, lock)) return { kind: 'missed', why: 'goal' };
    const view = viewOf(game, HUMAN_TAP_MS);
    const costs = view && appraise(view, lock, { nodes: LOOK_NODES });
    const isGood = costs && (costs.lastingCost + costs.immediateCost) / 2 < MATTER_OF_TASTE;
    return isGood ? { kind: 'solved' } : { kind: 'missed', why: 'goal' };
  }
  return {
    id,
    rules,
    deal: () => position,
    standing: once(standing),
    nextStep: ([{ game }, later], device) =>
      later ? null : (planFor(game, [better], device)?.[0] ?? { placement: better, keys: [] }),
  };
}
