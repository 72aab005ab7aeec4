import { getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { HallService } from './service.ts';

// The thread that `Hall` starts.

/** Rooms come first when cores are short, but at a lower priority than this any busy program would starve the hall. */
const NICENESS = 2;

// Only on Linux is this the priority of one thread, and not of the process.
if (process.platform === 'linux') setPriority(Math.max(getPriority(), NICENESS));

if (parentPort) expose(new HallService(workerData), nodeEndpoint(parentPort));
