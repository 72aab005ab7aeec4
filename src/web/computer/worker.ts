import { expose } from 'comlink';
import { review } from '../../coach/review.ts';
import { localThinker } from '../../play/computer.ts';
import { soonestPerfectClear } from '../../search/perfect-clear/soonest.ts';

const now = (): number => performance.now();

/** All the long work that a page may ask for, off its own thread. */
const api = {
  think: localThinker(now),
  soonestPerfectClear,
  review,
};

export type WorkerApi = typeof api;

expose(api);
