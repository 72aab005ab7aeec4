import { FIRST_RELEASE, loadBeside, RELEASE, speedRatio } from './beside-release.ts';
import type * as Work from './library-work.ts';
import { report } from './report.ts';

const WORK = 'bench/library-work.ts';

const first = await loadBeside<typeof Work>(WORK, FIRST_RELEASE, (text) => text.replace('/api/index.ts', '/index.ts'));
for (const rules of ['course', 'modern'] as const) {
  const pieces = 100_000;
  const [ours, theirs] = [first.now, first.before].map((work) => () => work.playWholeGames(rules, pieces));
  const { ratio, ms } = speedRatio(ours, theirs, 11);
  report(`${rules}, whole games`, (1000 * pieces) / ms, 'pieces/s');
  report(`  against ${FIRST_RELEASE}`, ratio, 'times', { atLeast: 1.2 });
}

const { now, before } = await loadBeside<typeof Work>(WORK);
const everySet = speedRatio(
  () => now.playEverySet(3000),
  () => before.playEverySet(3000),
  11,
);
report(`all eight sets on a running clock, against ${RELEASE}`, everySet.ratio, 'times', { atLeast: 0.95 });

const rates = now.RULE_NAMES.flatMap((rules) =>
  [true, false].map((gravity) => {
    const pieces = 1000;
    const [ours, theirs] = [now, before].map((work) => () => work.viewAndPlace(rules, gravity, pieces));
    const { ratio, ms } = speedRatio(ours, theirs, 3);
    const rate = (1000 * pieces) / ms;
    report(
      `${rules} ${gravity ? 'with' : 'without'} gravity, view and place`,
      rate,
      `pieces/s, ${ratio.toFixed(1)} times`,
    );
    return { rate, before: rate / ratio };
  }),
);
const slowest = (key: 'rate' | 'before'): number => Math.min(...rates.map((each) => each[key]));
report(`the slowest, against the slowest of ${RELEASE}`, slowest('rate') / slowest('before'), 'times', { atLeast: 4 });
