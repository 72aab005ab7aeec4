import { basename, dirname, join } from 'node:path';
import spawn from 'cross-spawn';
import which from 'which';
import { realPath } from './paths.ts';

/** An executable, and what it reads of its own. */
export interface Runtime {
  readonly executable: string;
  readonly readable: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

export const PYTHON = /^(python|pypy)[\d.]*(\.exe)?$/i;
const INTERPRETER = /^(python|pypy|node|java|ruby|perl|php|lua)[\d.]*$/;
const INSTALLED = ['lib', 'lib64', 'libexec', 'conf', 'pyvenv.cfg'];
const ASK_PYTHON = 'import sys, site; print("\\n".join([sys.executable, site.USER_BASE or ""] + sys.path))';

/** An installed program and its libraries, wherever that is. A venv's Python has two such places. */
export function installationOf(executable: string): string[] {
  const roots = [executable, realPath(executable)].filter((path) => basename(dirname(path)) === 'bin');
  return [executable, ...roots.flatMap((path) => INSTALLED.map((name) => join(path, '../..', name)))];
}

/** What a command's first word runs, or `null` if there is no such program. `name` is a bare name, or absolute. */
export function findRuntime(name: string): Runtime | null {
  const executable = name === 'node' ? process.execPath : which.sync(name, { nothrow: true });
  if (!executable) return null;
  const isOnPath = name === basename(name);
  const python = isOnPath && PYTHON.test(name) ? askPython(executable) : null;
  const isInstalled = isOnPath || INTERPRETER.test(basename(name));
  return python ?? { executable, readable: isInstalled ? installationOf(executable) : [executable] };
}

const pythons = new Map<string, Runtime | null>();

/** The Python on the PATH is the user's own, so it is safe to ask. It may be a shim, as with pyenv. */
function askPython(shim: string): Runtime | null {
  if (!pythons.has(shim)) {
    const { status, stdout } = spawn.sync(shim, ['-E', '-c', ASK_PYTHON], { encoding: 'utf8' });
    const [executable, userBase, ...libraries] = status === 0 ? stdout.trim().split(/\r?\n/) : [];
    const hasUserPackages = userBase && libraries.some((path) => path.startsWith(userBase));
    const env = hasUserPackages ? { PYTHONUSERBASE: userBase } : undefined;
    pythons.set(
      shim,
      executable ? { executable, readable: [...installationOf(executable), ...libraries.filter(Boolean)], env } : null,
    );
  }
  return pythons.get(shim) ?? null;
}
