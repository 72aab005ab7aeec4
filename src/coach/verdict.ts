import { bestInReach, type Pace } from '../bot/driver.ts';
import { appraise, type Move } from '../bot/think.ts';
import { viewOf } from '../bot/view.ts';
import { copyGame } from '../engine/copy.ts';
import { createKeys } from '../engine/game.ts';
import type { Grade } from './grade.ts';
import { type Reason, reasonFor } from './reason.ts';
import type { Placed } from './trace.ts';

// Costs are in the search's units, where a hole costs about two.

/** Below this, two placements are a matter of taste. */
const LEAST_COST = 1.4;
const NO_COST = 0.3;
const BLUNDER_COST = 5;
const FATAL_COST = 400;
/** A placement that costs this much earns half the points for accuracy. */
const HALVING_COST = 1.5;

export interface Verdict {
  readonly cost: number;
  /** Only where the cost is `LEAST_COST` or more. */
  readonly advice: { readonly better: Move; readonly reason: Reason } | null;
}

export interface Player {
  readonly pace: Pace;
  /** In a race, a spin or a quad is worth no more than its lines. */
  readonly ranksByTime: boolean;
}

/** The computer's opinion of a placement: from the player's view alone, and against only what they could have reached. */
export function judge({ before: game, lock }: Placed, { pace, ranksByTime }: Player, nodes: number): Verdict {
  const view = viewOf(game, pace.keyMs);
  if (!view) return { cost: 0, advice: null };
  const played = { piece: lock.piece, rotation: lock.rotation, x: lock.x, y: lock.y, spin: lock.spin };
  // The keys that the player had down were on their way to another place.
  const handsOff = { ...copyGame(game), keys: { ...createKeys(), hover: game.keys.hover } };
  const choose = (moves: readonly Move[]): Move | undefined => bestInReach(handsOff, moves, pace);
  const {
    best: better,
    lastingCost,
    immediateCost,
  } = appraise({ ...view, calm: ranksByTime }, played, { nodes }, choose);
  const isFatal = lastingCost >= FATAL_COST;
  // The search digs itself out of most damage. A person seldom does, so a mess counts even if it could be mended.
  const cost = Math.max(0, isFatal ? lastingCost : (lastingCost + immediateCost) / 2);
  if (cost < LEAST_COST) return { cost, advice: null };
  const reason = reasonFor({ game, played, better: better.placement, isFatal, ranksByTime });
  // A sound stack that only misses some deep line of the computer's is nothing to learn from.
  if (reason === 'poorFit' && immediateCost < LEAST_COST) return { cost: LEAST_COST, advice: null };
  return { cost, advice: { better, reason } };
}

export function gradeOf({ cost, advice }: Verdict): Grade {
  if (advice) return cost >= BLUNDER_COST ? 'blunder' : 'mistake';
  return cost <= NO_COST ? 'best' : 'good';
}

/** From 0 to 100, to one place: the mean of each placement's points. */
export function accuracyOf(verdicts: readonly Verdict[]): number {
  const points = verdicts.reduce((sum, { cost }) => sum + 100 * 0.5 ** (cost / HALVING_COST), 0);
  return Math.round((10 * points) / Math.max(1, verdicts.length)) / 10;
}
