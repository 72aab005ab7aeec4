import type { Rules } from '../engine/rules.ts';
import { scoredFeats } from '../engine/scoring.ts';
import type { LockEvent } from '../engine/state.ts';

/** From this weight a lock is a big moment. */
export const BIG = 0.5;

/** How much a lock deserves to be marked, from 0 for one that did nothing to 1 for a perfect clear. */
export function weightOf(rules: Rules, lock: LockEvent): number {
  if (lock.perfect) return 1;
  const { lines, spin, combo, backToBack } = scoredFeats(rules.scoring, lock);
  const ofClear =
    spin === 'full'
      ? 0.2 + 0.2 * lines
      : lines >= 4
        ? Math.max(0.6, 0.14 * lines)
        : 0.1 * lines + (spin === 'mini' ? 0.1 : 0);
  return Math.min(0.95, ofClear + (backToBack ? 0.15 : 0) + 0.06 * Math.max(0, combo));
}

/** Keeps flashes to three in any second. A small one leaves room for a big one to follow. */
export class FlashLimit {
  #times: number[] = [];

  /** Whether a flash may start now. If so, it is counted. */
  allows(now: number, size: 'small' | 'big'): boolean {
    this.#times = this.#times.filter((time) => now - time <= 1000);
    if (this.#times.length >= (size === 'big' ? 3 : 2)) return false;
    this.#times.push(now);
    return true;
  }
}
