import { copyGame } from '../engine/copy.ts';
import type { Game } from '../engine/state.ts';
import type { Placement } from '../movegen/placements.ts';
import { playPlacement } from '../scenario/placement.ts';
import { isAsPlanned, type PlanStep } from './plan.ts';
import type { Moment } from './timeline.ts';

/** A plan, and the moment that it starts from. */
export interface Guide {
  readonly from: Moment;
  readonly plan: readonly PlanStep[];
}

/** How many of the guide's steps these moments have played, by whichever keys. `null` if they leave its path. */
export function stepsTaken(guide: Guide, moments: readonly Moment[]): number | null {
  const { from, plan } = guide;
  const start = moments.indexOf(from);
  const taken = moments.slice(start + 1);
  const isOnPath = taken.every(({ cause, game }, index) => {
    const placement = plan[index]?.placement;
    return (
      cause.kind === 'lock' && placement && isAsPlanned(from.game, placement, cause) && !hasGarbageRisen(guide, game)
    );
  });
  return start >= 0 && isOnPath ? taken.length : null;
}

/** Whether garbage has lifted the board since the plan was made, so that its places are no longer where they were. */
export function hasGarbageRisen({ from }: Guide, now: Game): boolean {
  return now.garbage.entered !== from.game.garbage.entered;
}

/** Whether the garbage on the meter, once due, would rise before these placements have all been played. */
export function wouldGarbageRise(start: Game, placements: readonly Placement[]): boolean {
  const game = copyGame(start);
  game.garbage.incoming = game.garbage.incoming.map((batch) => ({ ...batch, readyFrame: 0 }));
  return placements.some((placement) => {
    playPlacement(game, placement);
    return game.garbage.entered > start.garbage.entered;
  });
}
