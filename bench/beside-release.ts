import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { launchOptions } from '../test/support/chromium.ts';
import { cpuMs, percentile, report } from './report.ts';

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

/** The folder of the release, installed and built, as its users have it. */
export function installed(): string {
  const tree = checkOut(RELEASE);
  execSync('node scripts/ready.js', { cwd: tree, stdio: 'inherit' });
  return tree;
}

/**
 * Runs one of the release's own benchmarks, for work that today's cannot drive, since the page and the protocol have
 * changed. `skip` names a file of it, and the statements there to leave out. Gives its first figure with a given label.
 */
export function releaseFigures(
  name: string,
  skip?: readonly [file: string, statements: RegExp],
): (label: string) => number {
  const tree = installed();
  if (skip) {
    const text = execFileSync('git', ['show', `${RELEASE}:${skip[0]}`], { encoding: 'utf8' });
    writeFileSync(`${tree}/${skip[0]}`, text.replace(skip[1], ''));
  }
  const [file, ...parts] = name.split(':');
  const command = ['scripts/run.js', `bench/${file}.bench.ts`, ...parts];
  // Both are measured in the same browser.
  const env = { ...process.env, CHROMIUM: launchOptions().executablePath };
  const output = execFileSync(process.execPath, command, { cwd: tree, env, encoding: 'utf8' }).split('\n');
  return (label) => {
    const line = output.find((each) => each.trimStart().startsWith(label));
    if (!line) throw new Error(`${RELEASE} has no figure for "${label}".`);
    // `report` pads a label, and puts a space before the figure.
    return Number.parseFloat(line.slice(line.indexOf(' ', 60)).replaceAll(',', ''));
  };
}

/** Prints the release's figure under ours, with the ratio. */
export function reportBeside(ours: number, theirs: number, unit: string): void {
  report(`  in ${RELEASE}`, theirs, `${unit}; ours is ${(ours / theirs).toFixed(2)} of it`);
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
