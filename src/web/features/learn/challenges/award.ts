import { scoreOf } from '../../../../coach/challenges/challenge.ts';
import { bestIn, challengesStore, withCount } from '../../../../records/challenges.ts';
import { useAllServices, useStored } from '../../../services/context.ts';
import type { ActiveGame } from '../../../services/games.ts';

/** Its player's best before a try. Its result compares with that, even once the try has become the best. */
export const bestsBefore = new WeakMap<ActiveGame, number>();

/** Returns a function that stores what the try has come to, for whoever started it. */
export function useAward(game: ActiveGame): () => void {
  const { players } = useAllServices();
  const bests = useStored(challengesStore);
  return () => {
    const score = scoreOf(game.session);
    if (!score || score.count === 0) return;
    const player = game.player ?? players.saveCurrent().id;
    if (!bestsBefore.has(game)) bestsBefore.set(game, bestIn(bests.current.peek(), player, score.id));
    bests.update((now) => withCount(now, player, score.id, score.count));
  };
}
