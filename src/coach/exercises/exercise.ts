import type { Rules } from '../../engine/rules.ts';
import type { Position } from '../../engine/state.ts';
import type { Meter } from '../../scenario/goal.ts';
import type { Device } from '../device.ts';
import type { PlacedPiece } from '../picture.ts';
import type { PlanStep } from '../plan.ts';
import type { Moment } from '../timeline.ts';

/** Why a try failed. `unlucky` is no fault of the player's: pieces that they could not see undid a sound placement. */
export type Miss = 'offShape' | 'noSpin' | 'order' | 'spoilt' | 'noClear' | 'unlucky' | 'goal';

/** What is to be done now: build the outline, stack freely until the pay-off fits, or find a perfect clear. */
export type Task = 'build' | 'wait' | 'clear';

export type Standing =
  | { readonly kind: 'going'; readonly outline?: readonly PlacedPiece[]; readonly task?: Task }
  | { readonly kind: 'missed'; readonly outline?: readonly PlacedPiece[]; readonly why: Miss }
  /** No play of the queue that was dealt can do it. */
  | { readonly kind: 'impossible'; readonly outline?: readonly PlacedPiece[] }
  | { readonly kind: 'solved'; readonly outline?: undefined };

/** What a deal may be asked for. An exercise with fixed pieces ignores it. */
export interface Wish {
  /** The first pieces, as letters or a pattern. */
  readonly queue?: string;
  /** Passes over the queues that cannot do it. */
  readonly isPossible?: boolean;
}

/** Something to do on a board, and its judge. `moments` are those of one try, from its start. */
export interface Exercise {
  /** Links and stored progress name it by this, such as `opener/tki`. */
  readonly id: string;
  readonly rules: Rules;
  readonly meter?: Meter;
  deal(wish?: Wish): Position;
  standing(moments: readonly Moment[]): Standing;
  /** A way on from the last moment, or `null` if it knows none. */
  nextStep(moments: readonly Moment[], device: Device): PlanStep | null;
}

/** Makes a judge look at each moment only once. */
export function once<T>(judge: (moments: readonly Moment[]) => T): (moments: readonly Moment[]) => T {
  const known = new WeakMap<Moment, T>();
  return (moments) => {
    const last = moments[moments.length - 1];
    if (!known.has(last)) known.set(last, judge(moments));
    return known.get(last) as T;
  };
}
