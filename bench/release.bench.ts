import { loadBeside, RELEASE } from './beside-release.ts';
import type * as Work from './release-work.ts';
import { cpuMs, percentile, report } from './report.ts';

const ROUNDS = { warm: 5, timed: 41 };

const { now, before } = await loadBeside<typeof Work>('bench/release-work.ts');
for (const name of Object.keys(now.JOBS)) {
  const [ours, theirs] = [now.JOBS[name], before.JOBS[name]];
  if (ours() !== theirs()) throw new Error(`The two versions disagree on "${name}".`);
  // They take turns, each going first in every other round.
  const ratios = Array.from({ length: ROUNDS.warm + ROUNDS.timed }, (_, round) => {
    const [first, second] = (round % 2 ? [ours, theirs] : [theirs, ours]).map((job) => cpuMs(job));
    return round % 2 ? first / second : second / first;
  });
  report(`${name}, to ${RELEASE}`, percentile(ratios.slice(ROUNDS.warm), 50), 'times as long', { atMost: 1.05 });
}
