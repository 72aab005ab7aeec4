import { useLayoutEffect, useMemo } from 'preact/hooks';
import { progressOf, puzzlesStore, withProgress } from '../../../../records/puzzles.ts';
import type { ProgressKeeper } from '../../../../session/puzzles/progress.ts';
import type { PuzzleFinder } from '../../../../session/puzzles/series.ts';
import { startWorker } from '../../../services/computer.ts';
import { useAllServices, useStored } from '../../../services/context.ts';

/** The current player's progress, and a worker that lasts as long as the screen. Key the caller by the player's id. */
export function usePuzzleServices(): { keeper: ProgressKeeper; find: PuzzleFinder } {
  const { players } = useAllServices();
  const store = useStored(puzzlesStore);
  const { remote, stop } = useMemo(startWorker, []);
  useLayoutEffect(() => stop, []);
  return useMemo(() => {
    const { id } = players.current.peek();
    const keeper: ProgressKeeper = {
      update(change) {
        players.saveCurrent();
        store.update((all) => withProgress(all, id, change));
        return progressOf(store.current.peek(), id);
      },
    };
    return { keeper, find: (wish) => remote.findPuzzle(wish) };
  }, []);
}
