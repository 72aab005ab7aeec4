import { availableParallelism } from 'node:os';
import type { SearchService } from '../bot/bot.ts';
import { startSearchWorker } from '../node/search-client.ts';

export interface SearchPool extends SearchService {
  /** Searches for one room, which has one under way for each thread at most. Rooms therefore take turns. */
  searchForRoom(): SearchService['search'];
}

/** Threads for the rooms' computers, started as they are needed. One core is left for the rooms. */
export function startSearchPool(): SearchPool {
  const size = Math.max(1, availableParallelism() - 1);
  let workers: { readonly service: SearchService; searches: number }[] = [];
  let isStopped = false;
  const pool: SearchPool = {
    searchForRoom() {
      const lanes: Promise<unknown>[] = Array(size).fill(Promise.resolve());
      let next = 0;
      return (view, limit) => {
        const searching = lanes[next].then(() => pool.search(view, limit));
        lanes[next] = searching.catch(() => {});
        next = (next + 1) % size;
        return searching;
      };
    },
    async search(view, limit) {
      // A search that was waiting its turn must not start a thread again.
      if (isStopped) return new Promise(() => {});
      if (workers.length < size && workers.every(({ searches }) => searches > 0)) {
        workers.push({ service: startSearchWorker(), searches: 0 });
      }
      const worker = workers.reduce((a, b) => (b.searches < a.searches ? b : a));
      worker.searches++;
      try {
        return await worker.service.search(view, limit);
      } catch (error) {
        // It may have crashed, so the next search gets another.
        workers = workers.filter((other) => other !== worker);
        throw error;
      } finally {
        worker.searches--;
        if (worker.searches === 0 && !workers.includes(worker)) worker.service.stop();
      }
    },
    stop() {
      isStopped = true;
      for (const { service } of workers) service.stop();
    },
  };
  return pool;
}
