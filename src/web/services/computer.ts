import { type Remote, wrap } from 'comlink';
import type { SearchService } from '../../bot/bot.ts';
import type { CoachServices } from '../../coach/services.ts';

/** `stop` ends the worker at once. Calls in progress never answer. */
export interface ComputerWorker extends SearchService {
  readonly remote: Remote<CoachServices>;
}

export function startWorker(): ComputerWorker {
  const worker = new Worker(new URL('./computer-worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<CoachServices>(worker);
  return { remote, search: (view, limit) => remote.search(view, limit), stop: () => worker.terminate() };
}
