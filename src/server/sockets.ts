import type { IncomingMessage, Server } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { AddressReader } from './address.ts';
import { ColyseusRoom } from './colyseus-room.ts';
import { LIMITS } from './limits.ts';

/**
 * Takes WebSockets on a server. A socket needs a reservation, made from the same origin as its own. That is not
 * always this process's origin, since the page may have come from another.
 */
export function acceptSockets(server: Server, addressOf: AddressReader): WebSocketTransport {
  const { aProcess, anAddress, aPlayer } = LIMITS.connections;
  /** By player, by address, and in all. */
  const open = new Map<string, number>();

  function count(key: string, by: number): void {
    const now = (open.get(key) ?? 0) + by;
    if (now > 0) open.set(key, now);
    else open.delete(key);
  }

  function isWelcome({ req: request }: { readonly req: IncomingMessage }): boolean {
    const [path, query] = (request.url ?? '').split('?');
    const room = matchMaker.getLocalRoomById(path.split('/').at(-1) ?? '');
    const sessionId = new URLSearchParams(query).get('sessionId') ?? '';
    const reservation = room instanceof ColyseusRoom ? room.reservationOf(sessionId) : null;
    if (!reservation || reservation.origin !== (request.headers.origin ?? null)) return false;
    const limits = Object.entries({ all: aProcess, [addressOf(request)]: anAddress, [reservation.player]: aPlayer });
    if (limits.some(([key, most]) => (open.get(key) ?? 0) >= most)) return false;
    for (const [key] of limits) {
      count(key, 1);
      request.socket.once('close', () => count(key, -1));
    }
    return true;
  }

  return new WebSocketTransport({ server, maxPayload: LIMITS.messageBytes, verifyClient: isWelcome });
}
