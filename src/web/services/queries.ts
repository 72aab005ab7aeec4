import { keepPreviousData, QueryClient } from '@tanstack/preact-query';

export function createQueries(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        // Most queries read this device, so none waits for a network, and a failure is shown at once.
        networkMode: 'always',
        retry: false,
        refetchOnWindowFocus: false,
        // A screen never opens on an answer from an earlier visit, but keeps its own while the next one loads.
        gcTime: 0,
        placeholderData: keepPreviousData,
        structuralSharing: false,
      },
      mutations: { networkMode: 'always' },
    },
  });
}

/** Loads again every query whose key starts with this topic. One under way is cancelled, since it may have read too early. */
export function refresh(queries: QueryClient, topic: 'records' | 'host'): void {
  const filter = { queryKey: [topic] };
  void queries.cancelQueries(filter).then(() => queries.invalidateQueries(filter));
}
