import { homedir } from 'node:os';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import which from 'which';
import { hostedProblem } from '../../i18n/problems/hosted.ts';
import { dataPath } from '../data-folder.ts';
import type { Program } from './confine.ts';
import { classFiles, javaImports, javaScriptImports, pythonFiles, pythonImports, readSource } from './imports.ts';
import { ownPackage } from './javascript.ts';
import type { Owner } from './owner.ts';
import { isFile, isFolder, isInside, realPath } from './paths.ts';
import { findRuntime, PYTHON, type Runtime } from './runtime.ts';

/** A command as it will be started. */
export interface Command {
  readonly runtime: Runtime;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** The real path of the script, class or executable that is the program itself. */
  readonly main: string;
}

const WORD = /(?:"[^"]*"|'[^']*'|\\ |\S)+/g;
const QUOTED = /"([^"]*)"|'([^']*)'|\\( )/g;
const SETTING = /^([a-z_]\w*)=(.*)/is;
/** Where a shell script starts the real program. */
const STARTED = /(?:python[\d.]*|node|-jar|exec) +(?:-\S+ +)*(?=((?:\$\([^)\n]{0,99}\)|\S)+))/g;

/** Splits at spaces outside quotes. A backslash stays, since it is part of a path on Windows. */
export function splitCommand(text: string): string[] {
  const words = text.match(WORD) ?? [];
  return words.map((word, index) => {
    const [operator] = /[|&;<>`$]+/.exec(word.replace(QUOTED, '')) ?? [];
    const followsCd = word === '&&' && index === 2 && words[0] === 'cd';
    if (operator && !followsCd) throw hostedProblem.needsShell(operator);
    return word.replace(QUOTED, '$1$2$3').replace(/^~(?=\/)/, homedir);
  });
}

/** The words may start with `cd FOLDER &&`, and then with `NAME=VALUE`. It is `null` if there is no such program. */
export function findCommand(words: readonly string[]): Command | null {
  const [cwd, rest] = words[2] === '&&' ? [realPath(resolve(words[1])), words.slice(3)] : [process.cwd(), words];
  const start = rest.findIndex((word) => !SETTING.test(word));
  if (start < 0 || !isFolder(cwd)) return null;
  const env = Object.fromEntries(rest.slice(0, start).map((word) => SETTING.exec(word)?.slice(1) ?? []));
  const first = locate(rest[start], cwd);
  const [name, ...args] = [...interpreterOf(first), first, ...rest.slice(start + 1)];
  const runtime = findRuntime(name);
  if (!runtime) return null;
  const command = { runtime, args, cwd, env };
  return { ...command, main: realPath(scriptOf(command) ?? runtime.executable) };
}

/** A script on the PATH becomes its path, so that its interpreter is found too. Python's shim is asked instead. */
function locate(word: string, cwd: string): string {
  if (word !== basename(word)) return resolve(cwd, word);
  const path = PYTHON.test(word) || word === 'node' ? null : which.sync(word, { nothrow: true });
  return path && interpreterOf(resolve(path)).length > 0 ? resolve(path) : word;
}

/** The interpreters that a shell script calls by name. */
function runtimesCalledBy({ runtime, main }: Command): Runtime[] {
  const names = /sh$/.test(runtime.executable) ? readSource(main).match(/\b(python3?|node|java)(?= )/g) : null;
  return [...new Set(names)].flatMap((name) => findRuntime(name) ?? []);
}

/** The words of a script's `#!` line. */
function interpreterOf(path: string): string[] {
  const line = path !== basename(path) && isFile(path) ? /^#!(.*)/.exec(readSource(path))?.[1] : undefined;
  return (
    line
      ?.trim()
      .replace(/^\S*\/env +(-S +)?/, '')
      .split(/\s+/) ?? []
  );
}

function scriptOf(command: Omit<Command, 'main'>): string | undefined {
  const { runtime, args, cwd } = command;
  // An executable that needs nothing installed is the program, and its arguments are only data.
  if (runtime.readable.length === 1 && !/sh$/.test(runtime.executable)) return undefined;
  const isPython = PYTHON.test(basename(runtime.executable));
  const candidates = args.flatMap((arg, index) => {
    if (isPython && args[index - 1] === '-m')
      return pythonFiles(cwd, `${arg}.__main__`).filter((path) => !path.endsWith('__init__.py'));
    return [...classFiles(arg, classPathOf(command)), resolve(cwd, arg)];
  });
  return candidates.find(isFile);
}

/** Java's folders and archives. Any other program has none. */
function classPathOf({ runtime, args, cwd, env }: Omit<Command, 'main'>): string[] {
  if (!/^java(\.exe)?$/i.test(basename(runtime.executable))) return [];
  const stated = args.find((_, index) => /^(-cp|-classpath|--class-path)$/.test(args[index - 1]));
  return (stated ?? env.CLASSPATH ?? '.')
    .split(delimiter)
    .map((entry) => resolve(cwd, entry))
    .flatMap((path) => (path.endsWith('*') ? globSync('*.jar', { cwd: dirname(path), absolute: true }) : path));
}

export function commandProgram(command: Command, owner: Owner, extra: readonly string[]): Program {
  const { runtime, args, cwd, env, main } = command;
  const called = runtimesCalledBy(command);
  // The script must find each one itself, and not a shim for it.
  const PATH = [...called.map(({ executable }) => dirname(executable)), process.env.PATH].join(delimiter);
  const classPath = classPathOf(command);
  const named = args
    .map((arg) => resolve(cwd, arg.replace(/^-[\w-]+=/, '')))
    .filter((path) => !classPath.includes(path));
  // An argument may be anything, so it opens only a path near the program or the user.
  const isOwn = (path: string): boolean => {
    const real = realPath(path);
    if (real === main) return true;
    const isNear = isInside(real, cwd) || isInside(real, dirname(main));
    return isNear && !isInside(real, realPath(dataPath())) && owner.hasFolder(path);
  };
  return {
    readable: [
      ...[runtime, ...called]
        .flatMap(({ readable }) => readable)
        .filter((path) => isFile(path) || owner.hasFolder(path)),
      ...named.filter(isOwn),
      ...classPath.filter(isFile),
      ...importsOf(main, command, owner),
      ...extra,
    ],
    cwd,
    env: Object.assign(called.length > 0 ? { PATH } : {}, ...[runtime, ...called].map((each) => each.env), env),
    commandLine: () => [runtime.executable, ...args],
  };
}

function importsOf(file: string, command: Command, owner: Owner): string[] {
  const { runtime, args, cwd, main } = command;
  const runs = file === main ? basename(runtime.executable) : '';
  if (file.endsWith('.class')) return javaImports(file, classPathOf(command), owner);
  if (/\.[cm]?js$/.test(file) || runs === 'node') return [...javaScriptImports(file, owner).readable, ...ownPackage()];
  if (file.endsWith('.py') || PYTHON.test(runs)) {
    const module = args.find((_, index) => args[index - 1] === '-m');
    const packages = module ? pythonFiles(cwd, module).filter(isFile) : [];
    return [file, ...packages].flatMap((each) => pythonImports(each, module ? cwd : dirname(file), owner));
  }
  if (!/sh$/.test(runs)) return [file];
  // What comes before the last variable or substitution stands for the script's own folder.
  const started = Array.from(readSource(file).matchAll(STARTED), ([, word]) =>
    word.replace(/["']/g, '').replace(/.*(\)|\}|\$\w+)\//, ''),
  )
    .flatMap((name) => [join(dirname(file), name), resolve(cwd, name)])
    .filter(
      (path) => path !== file && /\.(py|[cm]?js|jar)$|^[^.]*$/.test(basename(path)) && owner.hasFile(path, false),
    );
  return [file, ...started.flatMap((path) => importsOf(path, command, owner))];
}
