import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import spawn from 'cross-spawn';
import { dataPath } from '../data-folder.ts';
import { inBubblewrap, SANDBOX_TEMP, whyNoBubblewrap } from './bubblewrap.ts';
import { type Excess, watchUsage } from './limits.ts';
import { outermost, realPath, without } from './paths.ts';

/** Someone else's program, and all that it needs besides the system's programs and libraries. */
export interface Program {
  /** Files and folders. The data folder is left out of any that holds it. */
  readonly readable: readonly string[];
  /** A real folder that it may write in too, such as a compiler's output. */
  readonly writable?: string;
  /** The processor time that each of its processes may take, under bubblewrap. */
  readonly cpuSeconds?: number;
  readonly cwd: string;
  readonly env?: Readonly<Record<string, string>>;
  /** The executable and its arguments. */
  commandLine(access: Access): readonly string[];
}

/** What a program is given, for a runtime that can enforce it. */
export interface Access {
  /** Real paths. */
  readonly readable: readonly string[];
  readonly temp: string;
  readonly hasBubblewrap: boolean;
}

export interface Confined {
  readonly child: ChildProcessWithoutNullStreams;
  /** Ends it, with all that it started. */
  kill(): void;
}

const PASSED_ON = /^(PATH|LANG|LANGUAGE|LC_\w+)$/i;

/** Working out the mounts takes as long as a small program's whole run. */
const sandboxed = new WeakMap<Program, readonly string[]>();

const cleanUps = new Set<() => void>();
process.on('exit', () => {
  for (const cleanUp of cleanUps) cleanUp();
});

/** A new folder that lasts until this process exits, or until it is removed. */
export function temporaryFolder(): { readonly path: string; remove(): void } {
  const path = realPath(mkdtempSync(join(tmpdir(), 'fangkuai-run-')));
  function remove(): void {
    cleanUps.delete(remove);
    // The program may have made it impossible, and that must not end the others' games.
    try {
      rmSync(path, { recursive: true, force: true, maxRetries: 3 });
    } catch {}
  }
  cleanUps.add(remove);
  return { path, remove };
}

/**
 * Starts a program with no shell, in bubblewrap where that works. Elsewhere only its own runtime can confine it, so
 * any other program needs the user's consent first. It is killed if it passes a limit, or when this process exits.
 * `stdin` is an open file for it to read in place of a pipe, and the child then has no `stdin`.
 */
export function startConfined(program: Program, onExcess: (excess: Excess) => void, stdin?: number): Confined {
  const hasBubblewrap = whyNoBubblewrap() === null;
  const folder = hasBubblewrap ? null : temporaryFolder();
  const temp = folder?.path ?? SANDBOX_TEMP;
  const commandLine = sandboxed.get(program) ?? commandLineOf(program, temp, hasBubblewrap);
  if (hasBubblewrap) sandboxed.set(program, commandLine);
  const [command, ...args] = commandLine;
  const passedOn = Object.entries(process.env).filter(([name]) => PASSED_ON.test(name));
  const child = spawn(command, args, {
    cwd: program.cwd,
    env: { ...Object.fromEntries(passedOn), HOME: temp, TMPDIR: temp, TEMP: temp, TMP: temp, ...program.env },
    stdio: [stdin ?? 'pipe', 'pipe', 'pipe'],
    // In a process group of its own, so that whatever it starts can be killed with it.
    detached: process.platform !== 'win32',
    windowsHide: true,
  }) as ChildProcessWithoutNullStreams;

  const stopWatching = watchUsage(child.pid, hasBubblewrap, (excess) => {
    onExcess(excess);
    kill();
  });
  function kill(): void {
    if (!cleanUps.delete(kill)) return;
    stopWatching();
    killTree(child);
    folder?.remove();
  }
  cleanUps.add(kill);
  // Its children may hold its output open, and `close` waits for that.
  child.on('exit', kill).on('error', kill);
  return { child, kill };
}

function commandLineOf(program: Program, temp: string, hasBubblewrap: boolean): readonly string[] {
  const { cwd, writable, cpuSeconds } = program;
  const hidden = realPath(dataPath());
  const names = program.readable.filter((path) => existsSync(path));
  const readable = outermost(names.flatMap((path) => without(realPath(path), hidden)));
  const own = program.commandLine({ readable, temp, hasBubblewrap });
  return hasBubblewrap ? inBubblewrap(own, { readable, names, hidden, cwd, writable }, cpuSeconds) : own;
}

function killTree({ pid, exitCode }: ChildProcessWithoutNullStreams): void {
  if (pid === undefined) return;
  if (process.platform === 'win32') {
    if (exitCode === null) spawn.sync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // Nothing of it was left.
  }
}
