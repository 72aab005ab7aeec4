import { Client, type Room, type SeatReservation } from 'colyseus.js';
import * as v from 'valibot';
import { InputError } from '../i18n/problem.ts';
import { netProblem } from '../i18n/problems/net.ts';
import { askHost } from './api.ts';
import { type JoinRequest, JSON_MESSAGE, PROTOCOL, type ServerMessages } from './messages.ts';
import type { RoomClient } from './room-client.ts';

const RUN_EVERY_MS = 16;
/** The host pings every two seconds, so a link that is silent for this long is dead. */
const SILENCE_MS = 7000;
/** The host keeps a seat for 30 s. */
export const RETRY = { everyMs: 1000, forMs: 35_000 } as const;

const ReservationSchema = v.object({
  sessionId: v.string(),
  room: v.object({
    name: v.string(),
    roomId: v.string(),
    processId: v.string(),
    publicAddress: v.optional(v.string()),
  }),
});

export type Entrance = Omit<JoinRequest, 'protocol'>;

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Takes a client into a room on the host at this address, and keeps it there through dropped links until it is out.
 * It never throws: a failure leaves the client `out`, with the reason as its `problem`.
 */
export async function enterRoom(client: RoomClient, host: string, entrance: Entrance, isReturn = false): Promise<void> {
  const timer = setInterval(() => client.run(performance.now()), RUN_EVERY_MS);
  let lostAt: number | null = null;
  while (client.status !== 'out') {
    const { code, me } = client;
    const again = code ? { room: { kind: 'code', code } as const, watch: me?.isWatching ?? entrance.watch } : {};
    try {
      if (await connect(client, host, { ...entrance, ...again })) lostAt = performance.now();
      client.detach();
    } catch (error) {
      const problem = error instanceof InputError ? error : netProblem.unreachable(host);
      if (problem.code === 'noRoom' && (code || isReturn)) client.leave(netProblem.roomEnded());
      else if (lostAt === null || !['unreachable', 'tooFast', 'busy'].includes(problem.code)) client.leave(problem);
    }
    if (lostAt === null) client.leave(netProblem.unreachable(host));
    else if (performance.now() - lostAt > RETRY.forMs) client.leave(netProblem.lostLink());
    if (client.status === 'reconnecting') await wait(RETRY.everyMs * Math.random());
  }
  clearInterval(timer);
}

export function sendMessage(room: Room, type: string, payload: unknown): void {
  if (room.connection.isOpen) room.sendBytes(JSON_MESSAGE, new TextEncoder().encode(JSON.stringify([type, payload])));
}

/** Resolves when the connection has ended, with whether the host was ever heard on it. */
async function connect(client: RoomClient, host: string, entrance: Entrance): Promise<boolean> {
  const reservation = await askHost(host, 'api/join', ReservationSchema, { ...entrance, protocol: PROTOCOL });
  const joining = new Client(host).consumeSeatReservation(reservation as unknown as SeatReservation);
  const room = await new Promise<Awaited<typeof joining>>((resolve, reject) => {
    const timer = setTimeout(reject, SILENCE_MS);
    joining.then(resolve, reject).finally(() => clearTimeout(timer));
  });
  return new Promise((resolve) => {
    let heardAt: number | null = null;
    const openedAt = performance.now();
    const end = (): void => {
      clearInterval(watchdog);
      room.removeAllListeners();
      room.onMessage('*', () => {});
      resolve(heardAt !== null);
    };
    const watchdog = setInterval(() => {
      if (performance.now() - (heardAt ?? openedAt) < SILENCE_MS) return;
      room.connection.close();
      end();
    }, 1000);
    const close = (): void => {
      void room.leave();
      end();
    };
    room.onLeave(end);
    room.onMessage('*', (type, payload) => {
      heardAt = performance.now();
      try {
        client.receive(type as keyof ServerMessages, payload, heardAt);
      } catch (error) {
        client.leave(netProblem.notUnderstood(error));
      }
    });
    if (client.status === 'out') close();
    else client.attach({ send: (type, payload) => sendMessage(room, type, payload), close });
  });
}
