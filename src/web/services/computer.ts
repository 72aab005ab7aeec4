import { type Remote, wrap } from 'comlink';
import type { SearchService } from '../../bot/bot.ts';
import type { CoachServices } from '../../coach/services.ts';

/** `stop` ends the worker at once. Calls in progress never answer. */
export interface ComputerWorker extends SearchService {
  readonly remote: Remote<CoachServices>;
}

const newWorker = (): Worker => new Worker(new URL('./computer-worker.ts', import.meta.url), { type: 'module' });

let spare: Worker | null = null;

/** Lets the next `startWorker` find its thread running, for a screen that is still loading. */
export function startWorkerAhead(): void {
  spare ??= newWorker();
}

export function startWorker(): ComputerWorker {
  const worker = spare ?? newWorker();
  spare = null;
  const remote = wrap<CoachServices>(worker);
  return { remote, search: (view, limit) => remote.search(view, limit), stop: () => worker.terminate() };
}
