// The model-based test of test/support/classroom-model.ts at full size. `classroom:500:7` takes 500 runs from seed 7.
import { runClassrooms } from '../test/support/classroom-model.ts';
import { startHost } from '../test/support/host.ts';
import { report } from './report.ts';

const RUNS = Number(process.argv[2] ?? 10_000);
const SEED = Number(process.argv[3] ?? 100);
/** Sequences wait mostly for the host, so several run side by side. */
const AT_ONCE = 4;

const host = await startHost();
const start = performance.now();
try {
  const numRuns = Math.ceil(RUNS / AT_ONCE);
  const steps = await Promise.all(
    Array.from({ length: AT_ONCE }, (_, at) => runClassrooms(host.url, { seed: SEED * AT_ONCE + at, numRuns })),
  );
  report('Random sequences that kept every promise', numRuns * AT_ONCE, '', { atLeast: 10_000 });
  report(
    'Steps in them',
    steps.reduce((all, count) => all + count),
  );
  report('Time', (performance.now() - start) / 60_000, 'min');
} finally {
  await host.stop();
}
