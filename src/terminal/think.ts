import { parentPort } from 'node:worker_threads';
import { localThinker, type Thinker } from '../play/computer.ts';

// The thread that `startThinker` starts. It answers in the order that it is asked.

const thinker = localThinker(() => performance.now());

parentPort?.on('message', async (question: Parameters<Thinker>) => parentPort?.postMessage(await thinker(...question)));
