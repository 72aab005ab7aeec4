import { loadBeside, RELEASE, speedRatio } from './beside-release.ts';
import { cpuMs, percentile, report } from './report.ts';
import type * as Work from './search-work.ts';

const { now, before } = await loadBeside<typeof Work>('bench/search-work.ts');

for (const queue of ['IOLJS', 'TIOLJ']) {
  const { ratio, ms } = speedRatio(
    () => now.countLeaves(queue),
    () => before.countLeaves(queue),
    5,
  );
  report(`perft of ${queue}`, now.countLeaves(queue) / ms / 1000, 'M leaves/s');
  report(`  against ${RELEASE}`, ratio, 'times', { atLeast: 2 });
}

for (const [name, level] of [['modern'], ['course'], ['nes', 18]] as const) {
  const views = before.positionsOf(name, name === 'modern' ? 10 : 60, level);
  const speedOf = (work: typeof Work): number => {
    let nodes = 0;
    const ms = cpuMs(() => {
      nodes = work.weigh(views, name === 'modern' ? 200_000 : 30_000);
    });
    return nodes / ms / 1000;
  };
  // The first two rounds only warm them up.
  const rounds = Array.from({ length: 17 }, () => [speedOf(now), speedOf(before)]).slice(2);
  report(
    `${name}, placements weighed`,
    percentile(
      rounds.map(([ours]) => ours),
      50,
    ),
    'M/s',
  );
  report(
    `  against ${RELEASE}`,
    percentile(
      rounds.map(([ours, theirs]) => ours / theirs),
      50,
    ),
    'times',
    { atLeast: 2 },
  );
}
