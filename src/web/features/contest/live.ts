import { useEffect, useState } from 'preact/hooks';
import { followContest } from '../../../net/contest.ts';
import type { ContestView } from '../../../net/hall-calls.ts';
import { useAllServices } from '../../services/context.ts';

export interface Live extends ContestView {
  /** When it closes, by `performance.now()`, since the device's date may be wrong. */
  readonly deadline: number;
}

/** A contest as it now stands. If the host stops answering, the last answer stays beside the problem. */
export function useLive(id: string, rows: number): { live?: Live; problem?: unknown; refresh(): void } {
  const { host, outbox, players } = useAllServices();
  const [state, setState] = useState<{ live?: Live; problem?: unknown }>({});
  const [turn, setTurn] = useState({});
  const refresh = (): void => setTurn({});
  const player = players.current.value.id;
  useEffect(() => {
    const following = new AbortController();
    const show = (view: ContestView): void => {
      setState({ live: { ...view, deadline: performance.now() + view.contest.closesIn } });
      // The host is there, so a game that waits for it need wait no longer.
      void outbox.send();
    };
    const fail = (problem: unknown): void => setState(({ live }) => ({ live, problem }));
    // A browser has only six connections to a host, so a hidden tab holds none.
    document.addEventListener('visibilitychange', refresh, { signal: following.signal });
    if (!document.hidden)
      void followContest(host.url, { id, rows, ...host.caller(player) }, { show, fail }, following.signal);
    return () => following.abort();
  }, [id, rows, player, turn]);
  return { ...state, refresh };
}
