import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { cpuMs, percentile } from './report.ts';

/** The latest release, and the one before it. */
export const RELEASE = '650c340';
export const FIRST_RELEASE = '553a774';
const BUILT = 'bench/.built';

/** The folder that holds a commit's files, read from git. */
function checkOut(commit: string): string {
  const tree = `${BUILT}/${commit}`;
  if (!existsSync(`${tree}/package.json`)) {
    mkdirSync(tree, { recursive: true });
    execFileSync('tar', ['-x', '-C', tree], {
      input: execFileSync('git', ['archive', commit], { maxBuffer: 2 ** 28 }),
    });
  }
  return tree;
}

/** The folder of a commit that is installed and built, as its users have it. */
export function installed(commit = RELEASE): string {
  const tree = checkOut(commit);
  execSync('node scripts/ready.js', { cwd: tree, stdio: 'inherit' });
  return tree;
}

async function load<Exports>(file: string, outDir: string): Promise<Exports> {
  await build({ configFile: false, logLevel: 'warn', build: { ssr: file, target: 'node20', outDir } });
  return import(pathToFileURL(resolve(outDir, `${basename(file, '.ts')}.js`)).href);
}

/**
 * Builds and loads a module of `bench/` twice: with today's `src/`, and with that of a commit. The module may use only
 * what both have. `change` is made to its text for the commit, such as to the path of an import.
 */
export async function loadBeside<Exports>(
  file: string,
  commit = RELEASE,
  change = (text: string): string => text,
): Promise<{ now: Exports; before: Exports }> {
  const tree = checkOut(commit);
  mkdirSync(dirname(`${tree}/${file}`), { recursive: true });
  writeFileSync(`${tree}/${file}`, change(readFileSync(file, 'utf8')));
  return { now: await load(file, `${BUILT}/now-${commit}`), before: await load(`${tree}/${file}`, `${tree}/built`) };
}

/**
 * How many times as fast one job is as another, by processor time: the median of `rounds` ratios, after two to warm up.
 * They take turns, each going first in every other round, and must give the same result.
 */
export function speedRatio(ours: () => unknown, theirs: () => unknown, rounds: number): { ratio: number; ms: number } {
  for (let round = 0; round < 2; round++) if (ours() !== theirs()) throw new Error('The two versions disagree.');
  const times = Array.from({ length: rounds }, (_, round) =>
    round % 2 ? [cpuMs(ours), cpuMs(theirs)] : [cpuMs(theirs), cpuMs(ours)].reverse(),
  );
  return {
    ratio: percentile(
      times.map(([our, their]) => their / our),
      50,
    ),
    ms: percentile(
      times.map(([our]) => our),
      50,
    ),
  };
}
