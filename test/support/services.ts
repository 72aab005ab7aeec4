import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { scratchFolder } from './command.ts';

// Real servers on free ports of loopback, each for one test file. They must be installed: see .ci/run.

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a program, and waits for the line that says that it is ready. Returns it, and how to stop it. */
async function start(program, args, readyLine, options = {}) {
  const child = spawn(program, args, options);
  let output = '';
  await new Promise((resolve, reject) => {
    child.on('error', reject).on('exit', () => reject(new Error(`${program} has stopped: ${output}`)));
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text;
        if (output.includes(readyLine)) resolve();
      });
    }
  });
  const stop = async () =>
    child.exitCode === null && child.kill('SIGCONT') && child.kill('SIGINT') && once(child, 'exit');
  return { child, stop };
}

export async function startRedis() {
  const port = await freePort();
  const args = ['--port', String(port), '--bind', '127.0.0.1', '--save', '', '--dir', scratchFolder()];
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    start: async () => Object.assign(redis, await start('redis-server', args, 'Ready to accept')),
  };
  return redis.start();
}

/** Debian keeps PostgreSQL's programs off the PATH. */
function postgresProgram(name) {
  const folder = '/usr/lib/postgresql';
  return existsSync(folder) ? join(folder, readdirSync(folder).at(-1), 'bin', name) : name;
}

export async function startPostgres() {
  const [port, folder] = [await freePort(), scratchFolder()];
  const data = join(folder, 'data');
  // It will not run as root.
  const options = { cwd: folder, ...(process.getuid?.() === 0 && { uid: 65_534, gid: 65_534 }) };
  chmodSync(folder, 0o777);
  execFileSync(
    postgresProgram('initdb'),
    ['-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    options,
  );
  const args = ['-D', data, '-p', String(port), '-h', '127.0.0.1', '-k', folder];
  const postgres = {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    async start() {
      Object.assign(postgres, await start(postgresProgram('postgres'), args, 'ready to accept', options));
    },
  };
  await postgres.start();
  return postgres;
}
