import { type Remote, wrap } from 'comlink';
import type { Thinker } from '../../play/computer.ts';
import type { WorkerApi } from './worker.ts';

export interface ComputerWorker {
  readonly remote: Remote<WorkerApi>;
  readonly thinker: Thinker;
  /** Ends the worker at once. Calls in progress never answer. */
  stop(): void;
}

export function startWorker(): ComputerWorker {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<WorkerApi>(worker);
  return { remote, thinker: (view, allowance) => remote.think(view, allowance), stop: () => worker.terminate() };
}
