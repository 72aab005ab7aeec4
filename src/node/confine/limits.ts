import { readdirSync, readFileSync, statfsSync } from 'node:fs';

/** What a program may take, with all that it starts. Its temporary files count as memory. */
export const LIMITS = { memoryMb: 1024, heapMb: 512, fileMb: 100, processes: 32, threads: 512 } as const;

export type Excess = 'memory' | 'processes';

const CHECK_MS = 50;

/**
 * Adds up what a process and its descendants use, on Linux. The kernel's own limits are not enough: they hold each
 * process to its memory separately, and do not count root's processes. Returns the way to stop.
 */
export function watchUsage(
  pid: number | undefined,
  isSandbox: boolean,
  onExcess: (excess: Excess) => void,
): () => void {
  if (pid === undefined || process.platform !== 'linux') return () => {};
  const timer = setInterval(() => {
    const excess = excessOf(String(pid), isSandbox);
    if (excess) onExcess(excess);
  }, CHECK_MS).unref();
  return () => clearInterval(timer);
}

function excessOf(pid: string, isSandbox: boolean): Excess | null {
  // Bubblewrap is two processes, and only those after them are sure to see the sandbox's files.
  const skipped = isSandbox ? 2 : 0;
  const tree = [pid];
  let threadCount = 0;
  for (const each of tree) {
    const threads = unlessGone(() => readdirSync(`/proc/${each}/task`), []);
    threadCount += threads.length;
    if (tree.length - skipped > LIMITS.processes || threadCount > LIMITS.threads) return 'processes';
    for (const thread of threads) tree.push(...(textOf(`/proc/${each}/task/${thread}/children`).match(/\d+/g) ?? []));
  }
  const own = tree.slice(skipped);
  const files =
    isSandbox && own.length > 0 ? ['tmp', 'dev'].map((name) => usedBytes(`/proc/${own[0]}/root/${name}`)) : [];
  const bytes = [...own.map(memoryOf), ...files].reduce((sum, each) => sum + each, 0);
  return bytes > LIMITS.memoryMb * 2 ** 20 ? 'memory' : null;
}

function memoryOf(pid: string): number {
  const sizes = textOf(`/proc/${pid}/status`).matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s*(\d+) kB/gm);
  return [...sizes].reduce((sum, [, kilobytes]) => sum + 1024 * Number(kilobytes), 0);
}

function usedBytes(mount: string): number {
  const disk = unlessGone(() => statfsSync(mount), null);
  return disk ? (disk.blocks - disk.bfree) * disk.bsize : 0;
}

function textOf(path: string): string {
  return unlessGone(() => readFileSync(path, 'latin1'), '');
}

/** A process may end at any moment. */
function unlessGone<T>(read: () => T, otherwise: T): T {
  try {
    return read();
  } catch {
    return otherwise;
  }
}
