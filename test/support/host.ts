import { enterRoom } from '../../src/net/connection.ts';
import { RoomClient } from '../../src/net/room-client.ts';
import { scratchFolder } from './command.ts';
import { entranceTo } from './entrance.ts';
import { startServer } from './serve.ts';

/** Starts the built command's host on a free port of loopback, with a data folder of its own. */
export async function startHost(args = [], env = {}) {
  const port = args.includes('--port') ? [] : ['--port', '0'];
  const home = env.FANGKUAI_HOME ?? scratchFolder();
  const flags = ['host', ...port, '--bind', '127.0.0.1', '--no-open', ...args];
  return { ...(await startServer(flags, { ...env, FANGKUAI_HOME: home })), home };
}

export async function until(isDone, mostMs = 60_000) {
  for (const end = performance.now() + mostMs; !(await isDone()); ) {
    if (performance.now() > end) throw new Error(`It never happened: ${isDone}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** A real client on a real socket, once it is in the room or has been turned away. */
export async function joinRoom(url, room, { source = null, ...changes } = {}) {
  const client = new RoomClient(source);
  void enterRoom(client, url, entranceTo(room, changes));
  await until(() => client.status !== 'joining');
  return client;
}

/** Hard-drops until the client's board tops out. */
export async function topOut(client) {
  await until(() => client.isPlaying && !client.round.roundResult && client.round.game.time > 0);
  for (let drop = 0; drop < 60; drop++) client.round.input('drop', drop % 2 === 0, performance.now());
}

export async function healthOf({ url }) {
  const response = await fetch(`${url}health`);
  return { status: response.status, ...(await response.json()) };
}
