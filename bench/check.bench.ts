import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { report } from './report.ts';

// A class of sixty C programs, marked by the command: fifty with one planted fault each, four broken, and six right.

const { SEED = '1' } = process.env;
const source = readFileSync('bench/course.c', 'utf8');
const faults = Array.from(source.matchAll(/(\d+) (spawn|move|turn|lock|clear|score|end)\b/g), ([, number, group]) => ({
  number,
  group,
}));
const withFault = (number: string): string => `#define FAULT ${number}\n${source}`;
const programs = new Map([
  ...faults.map(({ number }) => [`fault-${number}`, withFault(number)] as const),
  ...['a', 'b', 'c', 'd', 'e', 'f'].map((letter) => [`right-${letter}`, source] as const),
  ['broken-syntax', source.replace('return 0;', 'return 0')],
  ['broken-crash', 'int main(void) { return *(volatile int *)0; }'],
  ['broken-hang', 'int main(void) { for (;;); }'],
  ['broken-flood', '#include <stdio.h>\nint main(void) { for (;;) puts("."); }'],
]);

const folder = mkdtempSync(join(tmpdir(), 'fangkuai-class-'));
for (const [name, text] of programs) writeFileSync(join(folder, `${name}.c`), text);
const start = performance.now();
const { stdout } = spawnSync(
  process.execPath,
  ['dist/cli/fangkuai.cjs', 'check', 'course', join(folder, '*'), '--seed', SEED, '--json'],
  {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  },
);
const seconds = (performance.now() - start) / 1000;
rmSync(folder, { recursive: true });

interface Row {
  name: string;
  mark: number;
  groups: { name: string; passed: number; total: number }[];
  error: string | null;
}
const rows: Row[] = JSON.parse(stdout).programs;
const named = (prefix: string): Row[] => rows.filter(({ name }) => name.startsWith(prefix));
const outcomes = faults.map(({ number, group }) => {
  const { groups = [] } = rows.find(({ name }) => name === `fault-${number}`) ?? {};
  const failed = groups.filter(({ name, passed, total }) => passed < total && name !== 'game').map(({ name }) => name);
  if (String(failed) !== group)
    console.log(`  Fault ${number}, of ${group}, failed: ${failed.join(', ') || 'nothing'}`);
  return { isCaught: failed.includes(group), isAlone: String(failed) === group };
});

report(`${rows.length} C programs compiled and marked on ${availableParallelism()} cores`, seconds, 's', {
  atMost: 120,
});
report('  the load on the machine', loadavg()[0]);
report('Planted faults caught by their own group', outcomes.filter(({ isCaught }) => isCaught).length, '', {
  atLeast: faults.length,
});
report('  that cost no other group, but for whole games', outcomes.filter(({ isAlone }) => isAlone).length);
report('  the lowest mark for one fault', Math.min(...named('fault').map(({ mark }) => mark)));
report('Right programs with full marks', named('right').filter(({ mark }) => mark === 100).length, '', { atLeast: 6 });
report('Broken programs with a reason', named('broken').filter(({ error }) => error).length, '', { atLeast: 4 });
