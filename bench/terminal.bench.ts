import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile, report } from './report.ts';

const NODE = `"${process.execPath}"`;
const PLAY = `exec ${NODE} dist/cli/fangkuai.cjs play modern --seed 1`;
const END_OF_FRAME = '\x1b[?2026l';
const KEYS = { left: '\x1b[D', right: '\x1b[C', up: '\x1b[A', down: '\x1b[B' };

/** Runs a shell line in a true-colour pseudo-terminal of util-linux's `script`. The shell first prints its id. */
function inTerminal(line: string) {
  const env = { PATH: process.env.PATH, TERM: 'xterm-256color', COLORTERM: 'truecolor' };
  const child = spawn('script', ['-qc', `stty cols 80 rows 24; echo "pid $$;"; ${line}`, '/dev/null'], {
    env: { ...env, FANGKUAI_HOME: mkdtempSync(join(tmpdir(), 'fangkuai-')) },
  });
  const terminal = { output: '', input: child.stdin, closed: once(child, 'close'), timeOf };
  child.stdout.on('data', (bytes: Buffer) => {
    terminal.output += bytes.toString('latin1');
  });
  async function timeOf(text: string): Promise<number> {
    while (!terminal.output.includes(text)) await once(child.stdout, 'data');
    return performance.now();
  }
  return terminal;
}

async function timeTo(line: string, text: string): Promise<number> {
  const terminal = inTerminal(line);
  const start = await terminal.timeOf('pid');
  const ms = (await terminal.timeOf(text)) - start;
  if (text === END_OF_FRAME) terminal.input.write('\x03');
  await terminal.closed;
  return ms;
}

const starts = { bare: [] as number[], game: [] as number[] };
for (let run = 0; run < 31; run++) {
  starts.bare.push(await timeTo(`${NODE} -e 0; echo done`, 'done'));
  starts.game.push(await timeTo(PLAY, END_OF_FRAME));
}
const [bare, first] = [percentile(starts.bare, 50), percentile(starts.game, 50)];
report('node -e 0, median of 31', bare, 'ms');
report('first frame', first, 'ms');
report('  against bare Node', first / bare, 'times', { atMost: 2.5 });

const game = inTerminal(PLAY);
await game.timeOf(END_OF_FRAME);
const pid = game.output.match(/pid (\d+)/)?.[1];
/** Linux counts a process's time, in all its threads, in hundredths of a second. */
function cpuMs(): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ');
  return 10 * (Number(fields[13]) + Number(fields[14]));
}

async function bytesAfter(key: string, ms: number): Promise<number> {
  const before = game.output.length;
  game.input.write(key);
  await sleep(ms);
  return game.output.length - before;
}

const moves: number[] = [];
const [cpuBefore, start] = [cpuMs(), performance.now()];
for (let piece = 0; piece < 14; piece++) {
  const way = piece % 2 ? KEYS.left : KEYS.right;
  for (const key of [KEYS.up, ...Array<string>(piece % 5).fill(way), KEYS.down, KEYS.up])
    moves.push(await bytesAfter(key, 200));
  await bytesAfter(' ', 200);
}
const share = (100 * (cpuMs() - cpuBefore)) / (performance.now() - start);
report(`a move or turn with its ghost, median of ${moves.length}`, percentile(moves, 50), 'bytes', { atMost: 300 });
report('  the largest', Math.max(...moves), 'bytes');
report('CPU in play, at five keys a second', share, '% of a core', { atMost: 5 });
await bytesAfter('p', 300);
await game.timeOf('Paused');
report('written in a pause of three seconds', await bytesAfter('', 3000), 'bytes', { atMost: 0 });
game.input.write('\x03');
await game.closed;
