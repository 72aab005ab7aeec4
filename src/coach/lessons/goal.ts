import { type ClearKind, clearKind } from '../../engine/clear.ts';
import type { LockEvent } from '../../engine/state.ts';

export type LessonGoal =
  /** In all, by any number of clears. */
  | { readonly kind: 'lines'; readonly lines: number }
  | { readonly kind: 'clear'; readonly clear: ClearKind }
  /** Clears by this many pieces in a row. */
  | { readonly kind: 'combo'; readonly clears: number }
  | { readonly kind: 'back-to-back' }
  | { readonly kind: 'perfect' };

/** Whether these locks, a game's from its start, have reached the goal. */
export function meetsGoal(goal: LessonGoal, locks: readonly LockEvent[]): boolean {
  switch (goal.kind) {
    case 'lines':
      return locks.reduce((sum, { lines }) => sum + lines, 0) >= goal.lines;
    case 'clear':
      return locks.some((lock) => clearKind(lock, lock.piece) === goal.clear);
    case 'combo':
      return locks.some(({ combo }) => combo + 1 >= goal.clears);
    case 'back-to-back':
      return locks.some(({ backToBack }) => backToBack);
    case 'perfect':
      return locks.some(({ perfect }) => perfect);
  }
}
