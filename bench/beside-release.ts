import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

/** The first release. */
export const RELEASE = '650c340';
const BUILT = 'bench/.built';

async function load<Exports>(file: string, outDir: string): Promise<Exports> {
  await build({ configFile: false, logLevel: 'warn', build: { ssr: file, target: 'node20', outDir } });
  return import(pathToFileURL(resolve(outDir, `${basename(file, '.ts')}.js`)).href);
}

/**
 * Builds and loads a module of `bench/` twice: with today's `src/`, and with that of a commit, read from git. The
 * module may use only what both have.
 */
export async function loadBeside<Exports>(file: string, commit = RELEASE): Promise<{ now: Exports; before: Exports }> {
  const tree = `${BUILT}/${commit}`;
  rmSync(tree, { recursive: true, force: true });
  mkdirSync(tree, { recursive: true });
  const source = execFileSync('git', ['archive', commit, 'src'], { maxBuffer: 2 ** 28 });
  execFileSync('tar', ['-x', '-C', tree], { input: source });
  cpSync(file, `${tree}/${file}`);
  return { now: await load(file, `${BUILT}/now`), before: await load(`${tree}/${file}`, `${tree}/built`) };
}
