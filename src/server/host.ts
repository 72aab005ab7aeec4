import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { setTimeout as wait } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { InputError } from '../i18n/problem.ts';
import { type HostInfo, PROTOCOL } from '../net/messages.ts';
import { hostsPageHandler } from '../node/page-server.ts';
import { addressReader } from './address.ts';
import { ColyseusRoom, ROOM_TYPE, type RoomProcess } from './colyseus-room.ts';
import { Hall } from './hall/hall.ts';
import { hallPlace } from './hall/place.ts';
import { isFromAnotherOrigin, type Routes, sendJson, sendLines } from './http.ts';
import { Matchmaking } from './matchmaking.ts';
import { Refused } from './refused.ts';
import { startSearchPool } from './search-pool.ts';
import { acceptSockets } from './sockets.ts';

const TICK_MS = 32;
const TICK_TURNS = 4;

export interface HostOptions {
  /** A PostgreSQL URL. Without one, records are in the data folder. */
  readonly database?: string;
  readonly redis?: string;
  /** `HOST:PORT` at which clients reach this very process. */
  readonly publicAddress?: string;
  /** The addresses and subnets of proxies on other machines. */
  readonly trustProxy?: readonly string[];
  /** The page's address for other devices, once the server is listening. */
  shareAddress(): string | null;
  log(line: string): void;
}

export interface Host {
  /** It is for the caller to make it listen. */
  readonly server: Server;
  /** Lets rounds in play go on for up to this long, tells everyone, and stops. Call it again to cut the wait short. */
  stop(graceMs: number): Promise<void>;
}

/** The page, rooms and the hall of fame, on one server. Colyseus allows one of these to a process. */
export async function createHost(options: HostOptions): Promise<Host> {
  const { log } = options;
  const sendFile = hostsPageHandler();
  const addressOf = addressReader(options.trustProxy);
  const hall = new Hall(hallPlace(options.database), log);
  const redis = options.redis ? await (await import('./redis.ts')).connectRedis(options.redis, log) : null;
  await matchMaker.setup(redis?.presence, redis?.driver, options.publicAddress);
  await matchMaker.accept();

  const pool = startSearchPool();
  const process: RoomProcess = {
    rooms: new Set(),
    searchForRoom: pool.searchForRoom,
    log,
    matchEnded: (summary) => hall.matchEnded(summary),
    fixtureEnded: (outcome) => hall.fixtureEnded(outcome),
  };
  let roomsMade = 0;
  matchMaker.defineRoomType(
    ROOM_TYPE,
    class extends ColyseusRoom {
      protected readonly process = process;
      readonly number = roomsMade++;
    },
  );
  // One timer for all rooms costs far less than one each. They take turns, so that no message waits behind them all.
  let turn = 0;
  const ticker = setInterval(() => {
    turn = (turn + 1) % TICK_TURNS;
    for (const room of process.rooms) if (room.number % TICK_TURNS === turn) room.tick(performance.now());
  }, TICK_MS / TICK_TURNS);

  let stopAt: number | null = null;
  const routes: Routes = {
    'GET /host.json': (): HostInfo => ({ protocol: PROTOCOL, address: options.shareAddress() }),
    ...new Matchmaking(process, hall).routes,
    ...hall.routes,
  };

  async function sendHealth(response: ServerResponse): Promise<void> {
    if (stopAt !== null) throw new Refused('stopped', 503);
    const parts = { database: await hall.isUp(), ...(redis && { redis: redis.isUp() }) };
    sendJson(response, Object.values(parts).every(Boolean) ? 200 : 503, { rooms: process.rooms.size, ...parts });
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(`http://host${request.url}`);
    const name = `${request.method === 'HEAD' ? 'GET' : request.method} ${url.pathname}`;
    if (name === 'GET /health') return sendHealth(response);
    if (!Object.hasOwn(routes, name)) return sendFile(request, response);
    const address = addressOf(request);
    if (stopAt !== null) throw new Refused('stopped', 503);
    if (request.method === 'POST' && isFromAnotherOrigin(request)) throw new Refused('badRequest', 403);
    const body = await routes[name]({ request, url, address });
    if (body instanceof Readable) sendLines(response, body);
    else sendJson(response, 200, body);
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      const isBadInput = error instanceof InputError || (error as NodeJS.ErrnoException).code === 'ERR_INVALID_URL';
      if (error instanceof Refused) sendJson(response, error.status, { refusal: error.refusal });
      else if (isBadInput || request.errored) sendJson(response, 400, { refusal: 'badRequest' });
      else {
        log(`${request.method} failed: ${error instanceof Error ? error.stack : error}`);
        sendJson(response, 500, { refusal: 'busy' });
      }
    });
  });
  const transport = acceptSockets(server, addressOf);
  server.once('listening', () => hall.open());

  async function stop(graceMs: number): Promise<void> {
    const isFirst = stopAt === null;
    stopAt = performance.now() + graceMs;
    if (!isFirst) return;
    const rooms = (): ColyseusRoom[] => [...process.rooms];
    for (const { game } of rooms()) game.closeAfterRound();
    while (performance.now() < stopAt && rooms().some(({ game }) => game.isPlaying)) await wait(TICK_MS);
    for (const { game } of rooms()) {
      game.stopMatch(performance.now());
      game.close();
    }
    clearInterval(ticker);
    pool.stop();
    await hall.close();
    await matchMaker.gracefullyShutdown();
    transport.shutdown();
    server.closeAllConnections();
    matchMaker.presence.shutdown();
    await matchMaker.driver.shutdown();
  }

  return { server, stop };
}
