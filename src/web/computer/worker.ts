import { expose } from 'comlink';
import { review } from '../../coach/review.ts';
import { type Allowance, budgetOf, localThinker } from '../../play/computer.ts';
import { type Appraisal, appraise } from '../../search/bot.ts';
import { soonestPerfectClear } from '../../search/perfect-clear/soonest.ts';
import type { Placement } from '../../search/placements.ts';
import type { View } from '../../search/view.ts';

const now = (): number => performance.now();

/** All the long work that a page may ask for, off its own thread. */
const api = {
  think: localThinker(now),
  appraise: (view: View, played: Placement, allowance: Allowance): Appraisal =>
    appraise(view, played, budgetOf(allowance, now)),
  soonestPerfectClear,
  review,
};

export type WorkerApi = typeof api;

expose(api);
