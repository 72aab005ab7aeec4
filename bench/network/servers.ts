import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client, type Room } from 'colyseus.js';
import { sendMessage } from '../../src/net/connection.ts';
import { PROTOCOL } from '../../src/net/messages.ts';
import { entranceTo } from '../../test/support/entrance.ts';

export interface Measured {
  readonly url: string;
  /** With `collect`, after a garbage collection. */
  usage(collect?: boolean): Promise<{ cpuMs: number; peakMb: number; heapMb: number }>;
  stop(): Promise<void>;
}

async function start(file: string, args: string[]): Promise<Measured> {
  const home = mkdtempSync(join(tmpdir(), 'fangkuai-bench-'));
  const child = spawn(process.execPath, ['--expose-gc', '--import', './bench/network/probe.js', file, ...args], {
    env: { ...process.env, FANGKUAI_HOME: home },
    stdio: ['pipe', 'pipe', 'inherit', 'pipe'],
  });
  const [greeting] = await once(child.stdout, 'data');
  return {
    url: String(greeting).match(/http:\S+/)[0],
    async usage(collect = false) {
      child.stdin.write(collect ? 'collect\n' : '\n');
      return JSON.parse((await once(child.stdio[3], 'data'))[0]);
    },
    async stop() {
      child.stdin.end();
      await once(child, 'exit');
      rmSync(home, { recursive: true });
    },
  };
}

export const startHost = (): Promise<Measured> =>
  start('dist/cli/fangkuai.cjs', ['host', '--port', '0', '--bind', '127.0.0.1', '--no-open']);
export const startRelay = (): Promise<Measured> => start('bench/network/relay.js', []);

let visitors = 0;

/**
 * A bare connection to a room: a code, or the options of a new one. The host limits what one address may do, so each
 * visitor is named as a proxy would name it, from the range set aside for benchmarks.
 */
export async function connect(url: string, room: string | object): Promise<Room> {
  const headers = { 'x-forwarded-for': `198.18.${++visitors >> 8}.${visitors & 255}` };
  const body = JSON.stringify({ ...entranceTo(room, { name: `Player ${visitors}` }), protocol: PROTOCOL });
  const response = await fetch(`${url}api/join`, { method: 'POST', headers, body });
  if (!response.ok) throw new Error(await response.text());
  const joined = await new Client(url, { headers }).consumeSeatReservation(await response.json());
  return Object.assign(joined, { send: (type: string, payload: unknown) => sendMessage(joined, type, payload) });
}

/** All that has crossed a connection's socket, in both directions. */
export function bytesOf(room: Room): number {
  const { bytesRead, bytesWritten } = room.connection.transport.ws._socket;
  return bytesRead + bytesWritten;
}
