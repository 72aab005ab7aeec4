import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../i18n/problem.ts';
import { hostedProblem } from '../../i18n/problems/hosted.ts';
import { programProblem } from '../../i18n/problems/program.ts';
import { commandProgram } from '../confine/command.ts';
import { type Program, temporaryFolder } from '../confine/confine.ts';
import { javaScriptProgram } from '../confine/javascript.ts';
import { Owner } from '../confine/owner.ts';
import { isFile } from '../confine/paths.ts';
import { findRuntime, type Runtime } from '../confine/runtime.ts';
import { explained } from '../system-error.ts';
import { readFiles } from './files.ts';
import { JAVA_FLAGS, OUTPUT, type Recipe, recipeFor } from './languages.ts';
import { excerpt, runOnce } from './run.ts';
import { mainPathOf, type Submission } from './submission.ts';

/** A submission that has been read, and of which nothing has run yet. */
export interface Prepared {
  /** Whether only bubblewrap can confine it. */
  readonly needsSandbox: boolean;
  /** Compiles it if it needs that. It gives the reason if the program cannot run. */
  build(): Promise<Program | InputError>;
}

const COMPILE_SECONDS = 30;
const SHOWN_ERRORS = 3;

/** It may read its own files and `shared`, and nothing of `all`, the programs of the run. */
export function prepare(submission: Submission, all: readonly Submission[], shared: readonly string[]): Prepared {
  const ready = (needsSandbox: boolean, program: Program | InputError): Prepared => ({
    needsSandbox,
    build: async () => program,
  });
  try {
    if (submission.kind === 'javascript') {
      const { path } = submission;
      return ready(false, javaScriptProgram(null, path, new Owner(path, mainPathsOf(all), path), shared));
    }
    if (submission.kind === 'command') {
      const { command, text } = submission;
      if (!command) throw hostedProblem.noProgram(text);
      return ready(true, commandProgram(command, new Owner(command.main, mainPathsOf(all)), shared));
    }
    const recipe = recipeFor(readFiles(submission.path));
    const folder = copyOut(recipe);
    const { language, compile, main } = recipe;
    return {
      needsSandbox: language !== 'javascript',
      build: () => build({ language, compile, main }, folder, shared).catch(asReason),
    };
  } catch (error) {
    return ready(false, asReason(error));
  }
}

export function mainPathsOf(all: readonly Submission[]): string[] {
  return all.flatMap((submission) => mainPathOf(submission) ?? []);
}

function asReason(error: unknown): InputError {
  const reason = explained(error);
  if (reason instanceof InputError) return reason;
  return hostedProblem.exited(-1, excerpt(String(error)));
}

/** The program runs from a copy, so that nothing beside the original is within its reach. */
function copyOut({ files }: Recipe): string {
  const { path: folder } = temporaryFolder();
  mkdirSync(join(folder, OUTPUT));
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

function runtimeOf(...names: string[]): Runtime {
  for (const name of names) {
    const runtime = findRuntime(name);
    if (runtime) return runtime;
  }
  throw programProblem.notInstalled(names[0]);
}

async function build(recipe: Omit<Recipe, 'files'>, folder: string, shared: readonly string[]): Promise<Program> {
  const { language, compile, main } = recipe;
  const path = join(folder, main);
  const own = [folder, ...shared];
  const programOf = ({ executable, readable, env }: Runtime, args: readonly string[], cwd = folder): Program => ({
    readable: [...readable, ...own],
    cwd,
    env,
    commandLine: () => [executable, ...args],
  });
  if (compile) {
    const compiler = { ...programOf(runtimeOf(compile[0]), compile.slice(1)), writable: join(folder, OUTPUT) };
    const { status, errors, stopped } = await runOnce({ ...compiler, cpuSeconds: COMPILE_SECONDS }, '');
    if (stopped) throw programProblem.compilerStopped(COMPILE_SECONDS);
    if (status !== 0) throw programProblem.doesNotCompile(firstErrors(errors));
  }
  switch (language) {
    case 'c':
      if (!isFile(path)) throw programProblem.noMain();
      return programOf({ executable: path, readable: [] }, []);
    case 'java':
      return programOf(runtimeOf('java'), [...JAVA_FLAGS, '-cp', OUTPUT, main]);
    case 'python': {
      const names = process.platform === 'win32' ? ['python'] : ['python3', 'python'];
      return programOf(runtimeOf(...names), ['-B', '-X', 'utf8', path], dirname(path));
    }
    case 'javascript':
      return { ...javaScriptProgram(null, path, new Owner(path, [], folder), own), cwd: dirname(path) };
  }
}

function firstErrors(text: string): string {
  const lines = text.split('\n').filter((line) => line.trim());
  const errors = lines.filter((line) => /error|错误|undefined reference|multiple definition/i.test(line));
  const shown = (errors.length > 0 ? errors : lines).filter((line) => !/^\d+ |^collect2/.test(line));
  return shown
    .slice(0, SHOWN_ERRORS)
    .map((line) => excerpt(line.replace(/^(\.|\d+)\//, '')))
    .join(' · ');
}
