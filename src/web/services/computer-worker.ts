import { expose } from 'comlink';
import { createCoachServices } from '../../coach/services.ts';

// The thread that `startWorker` starts.

expose(createCoachServices((work) => setTimeout(work)));
