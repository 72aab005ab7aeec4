import { proxy } from 'comlink';
import type { Review } from '../../coach/review.ts';
import { accuracyStore } from '../../records/accuracy.ts';
import type { Replay } from '../../replay/replay.ts';
import { startWorker } from './computer.ts';
import type { Needs } from './data.ts';
import { isStoredId } from './replays.ts';

/** Fewer placements say nothing of a player. */
export const LEAST_PIECES = 10;

export interface Reviewed {
  readonly id: string;
  readonly replay: Replay;
  readonly seat: number;
}

/** Reviews in a worker, which `signal` stops. It notes the accuracy of a stored game, whose player has the first seat. */
export async function reviewGame(
  { stored }: Needs<'stored'>,
  { id, replay, seat }: Reviewed,
  signal: AbortSignal,
  onProgress: (percent: number) => void = () => {},
): Promise<Review> {
  const { remote, stop } = startWorker();
  signal.addEventListener('abort', stop);
  const review = await remote.review(replay, seat, proxy(onProgress)).finally(stop);
  if (seat === 0 && isStoredId(id) && review.marks.length >= LEAST_PIECES) {
    stored(accuracyStore).update((all) => new Map(all).set(id, review.accuracy));
  }
  return review;
}
