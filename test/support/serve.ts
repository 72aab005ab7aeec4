import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { COMMAND } from './command.ts';

/** Starts the built command's server, and waits until it has said all that it has to. */
export async function startServer(args = ['--port', '0', '--no-open'], env = {}) {
  const child = spawn(process.execPath, [COMMAND, ...args], { env: { ...process.env, LC_ALL: 'C.UTF-8', ...env } });
  const output = { stdout: '', stderr: '' };
  const closed = once(child, 'close');
  const ready = new Promise((resolve) => {
    for (const stream of ['stdout', 'stderr']) {
      child[stream].on('data', (text) => {
        output[stream] += text;
        if (output.stdout.includes('Ctrl+C')) resolve();
      });
    }
  });
  await Promise.race([ready, closed]);
  const url = output.stdout.match(/http:\S+/)?.[0];
  const stop = () => child.kill() && closed;
  return { child, output, url, port: url && new URL(url).port, stop };
}
