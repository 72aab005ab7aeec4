import { existsSync, lstatSync, readlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import spawn from 'cross-spawn';
import { globSync } from 'tinyglobby';
import which from 'which';
import type { InputError } from '../../i18n/problem.ts';
import { hostedProblem } from '../../i18n/problems/hosted.ts';
import { builtPath } from '../built.ts';
import { LIMITS } from './limits.ts';
import { isInside, outermost, realPath, without } from './paths.ts';

/** The program's own temporary folder. It is in memory, and goes when the program does. */
export const SANDBOX_TEMP = '/tmp';

const SYSTEM_FOLDERS = ['bin', 'sbin', 'lib', 'lib32', 'lib64', 'libexec', 'include', 'share'];
/** Of `/etc`, only what it takes to find and load programs. */
const SYSTEM_SETTINGS = ['alternatives', 'ld.so.*', 'localtime', 'java*', 'python*', 'crypto-policies'];

/** What a sandbox shows, besides the system. */
interface Files {
  /** Real paths. */
  readonly readable: readonly string[];
  /** The paths by which the program knows them, which may lead through links. */
  readonly names: readonly string[];
  readonly writable?: string;
  readonly hidden: string;
  readonly cwd: string;
}

let obstacle: InputError | null | undefined;

/** Why programs cannot be put in bubblewrap here, or `null` if they can. A system may have it and forbid it. */
export function whyNoBubblewrap(): InputError | null {
  if (obstacle === undefined) obstacle = tryBubblewrap();
  return obstacle;
}

function tryBubblewrap(): InputError | null {
  if (process.platform !== 'linux') return hostedProblem.notLinux();
  const [command, ...args] = inBubblewrap(['/bin/true'], { readable: [], names: [], hidden: SANDBOX_TEMP, cwd: '/' });
  const { error, status, stderr } = spawn.sync(command, args, { encoding: 'utf8' });
  if (error) return hostedProblem.noBubblewrap();
  return status === 0 ? null : hostedProblem.bubblewrapFails(stderr.trim().split('\n')[0]);
}

/** The command line that runs `commandLine` in a sandbox. */
export function inBubblewrap(commandLine: readonly string[], files: Files, cpuSeconds?: number): string[] {
  const limits = [
    `--data=${LIMITS.memoryMb * 2 ** 20}`,
    `--fsize=${LIMITS.fileMb * 2 ** 20}`,
    `--nproc=${LIMITS.threads}`,
    '--core=0',
    ...(cpuSeconds ? [`--cpu=${cpuSeconds}:${cpuSeconds + 1}`] : []),
  ];
  return [
    which.sync('bwrap', { nothrow: true }) ?? 'bwrap',
    // Root would otherwise keep the power to mount everything again.
    ...['--unshare-all', '--cap-drop', 'ALL', '--die-with-parent', '--new-session'],
    ...['--proc', '/proc', '--dev', '/dev', '--tmpfs', SANDBOX_TEMP],
    ...mountsOf(files),
    ...['--chdir', files.cwd, '--', '/usr/bin/prlimit', ...limits, '--', ...commandLine],
  ];
}

let systemPaths: string[] | undefined;

function findSystemPaths(): string[] {
  const options = { cwd: '/etc', deep: 1, onlyFiles: false, expandDirectories: false, absolute: true };
  return [
    ...['/', '/usr', '/usr/local'].flatMap((root) => SYSTEM_FOLDERS.map((name) => join(root, name))),
    ...globSync(SYSTEM_SETTINGS, options).map((path) => resolve(path)),
  ].filter((path) => existsSync(path));
}

/** Every path is where it is outside, so that a command means the same. The folders around it are empty. */
function mountsOf({ readable, names, writable, hidden, cwd }: Files): string[] {
  systemPaths ??= findSystemPaths();
  // A global install puts our own build among the system's libraries, and its engine would give a student the answers.
  const system = systemPaths
    .flatMap((path) => without(realPath(path), hidden))
    .flatMap((path) => without(path, realPath(builtPath(''))));
  const shown = outermost([...system, ...readable]);
  const isNew = (path: string): boolean => !shown.some((other) => isInside(path, other));
  const links = [...new Set([...systemPaths, ...names].flatMap(linksOnTheWay))].filter(isNew);
  // Folders that happen to lie in the system's temporary folder are as read-only as any others.
  const inTemp = new Set(
    [cwd, ...[...shown, ...links].map(dirname)].flatMap((path) => /^\/tmp\/[^/]+/.exec(path) ?? []),
  );
  const readOnly = [...inTemp].filter(isNew);
  return [
    ...readOnly.flatMap((path) => ['--tmpfs', path]),
    ...(isNew(cwd) ? ['--dir', cwd] : []),
    ...shown.flatMap((path) => ['--ro-bind', path, path]),
    ...(writable ? ['--bind', writable, writable] : []),
    ...links.flatMap((path) => ['--symlink', readlinkSync(path), path]),
    ...[...readOnly, '/'].flatMap((path) => ['--remount-ro', path]),
  ];
}

/** The symbolic links that the system follows to open an existing path. */
function linksOnTheWay(path: string): string[] {
  const folder = dirname(path);
  if (folder === path) return [];
  const here = join(realPath(folder), path.slice(folder.length));
  const isLink = lstatSync(here, { throwIfNoEntry: false })?.isSymbolicLink();
  const onward = isLink ? [here, ...linksOnTheWay(resolve(dirname(here), readlinkSync(here)))] : [];
  return [...linksOnTheWay(folder), ...onward];
}
