import { randomInt } from 'node:crypto';
import { type Client, ClientState, matchMaker, Room } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { MAX_SEED } from '../engine/random.ts';
import { InputError } from '../i18n/problem.ts';
import { randomCode } from '../net/code.ts';
import type { Link, RoomListing, ServerMessages } from '../net/messages.ts';
import type { RoomOptions } from '../net/options.ts';
import { hashSecret } from '../records/secret.ts';
import { mayAddComputer } from './computer-share.ts';
import type { Fixture } from './fixture.ts';
import { isOurFrame, parseMessage } from './frames.ts';
import { GameRoom, type RoomServices } from './game-room.ts';
import type { Guest, Visitor } from './guest.ts';
import type { Sender } from './http.ts';
import { LIMITS } from './limits.ts';
import { TokenBucket } from './token-bucket.ts';

export const ROOM_TYPE = 'game';
/** A room with nobody in it waits this long for those who have a reservation. */
const RESERVATION_SECONDS = 10;
/** Time for a last message to go out before its socket is cut. */
const GOODBYE_MS = 1000;

/** What every process can read of a room, through Colyseus's driver. */
export interface RoomMetadata {
  readonly listing: RoomListing;
  readonly isListed: boolean;
  readonly isQuick: boolean;
  /** The `turn` of the tournament's match that it is for. */
  readonly fixture?: string;
  /** The mean of its players', in quick play. */
  readonly rating: number | null;
  /** The `memberTag` of each member's player and address. */
  readonly tags: readonly string[];
}

/** Short, since every room's are read to list the rooms. */
export function memberTag(playerOrAddress: string): string {
  return hashSecret(playerOrAddress).slice(0, 12);
}

/** A visitor, with the origin of the page that asked for their reservation. */
export interface Reservation extends Visitor {
  readonly player: string;
  readonly origin: string | null;
}

/** What the rooms of one process share. */
export interface RoomProcess extends Pick<RoomServices, 'log' | 'matchEnded' | 'fixtureEnded'> {
  searchForRoom(): RoomServices['search'];
  readonly rooms: Set<ColyseusRoom>;
}

export interface NewRoom {
  readonly options: RoomOptions;
  readonly isQuick: boolean;
  readonly fixture?: Fixture;
}

interface Connection {
  readonly guest: Guest;
  readonly link: Link<ServerMessages>;
}

/** Joins a `GameRoom` to Colyseus, which finds rooms across processes and carries their messages. */
export abstract class ColyseusRoom extends Room<object, RoomMetadata, Connection> {
  game!: GameRoom;
  /** Counts up through the rooms of a process. */
  abstract readonly number: number;
  protected abstract readonly process: RoomProcess;
  readonly #createdAt = performance.now();
  #listed = '';

  override async onCreate({ options, isQuick, fixture }: NewRoom): Promise<void> {
    const { rooms, searchForRoom, log, matchEnded, fixtureEnded } = this.process;
    do this.roomId = randomCode();
    while (await Promise.resolve(matchMaker.getRoomById(this.roomId)).catch(() => null));
    // There is no shared state to patch, and a room outlives its sockets while a seat waits for one.
    Object.assign(this, { patchRate: 0, autoDispose: false });
    this.setSeatReservationTime(RESERVATION_SECONDS);
    const adders = (): Sender[] =>
      [...rooms].flatMap(({ game }) => game.roster.guests.flatMap(({ addedBy }) => addedBy ?? []));
    this.game = new GameRoom(
      this.roomId,
      options,
      isQuick,
      {
        search: searchForRoom(),
        matchEnded,
        fixtureEnded,
        randomSeed: () => randomInt(MAX_SEED + 1),
        mayAddComputer: (owner) => mayAddComputer(adders(), owner),
        log: (line) => log(`room ${this.roomId}: ${line}`),
        listingChanged: () => this.#publish(),
      },
      fixture,
    );
    this.onMessage('*', ({ userData }, _, bytes: Uint8Array) => {
      if (userData) this.#guarded(() => this.#hear(userData.guest, bytes));
    });
    this.#publish();
  }

  reservationOf(sessionId: string): Reservation | null {
    return Object.hasOwn(this.reservedSeats, sessionId) ? this.reservedSeats[sessionId][0] : null;
  }

  override onJoin(client: Client<Connection>, visitor: Reservation): void {
    const socket = client.ref as WebSocket;
    const link: Link<ServerMessages> = {
      send(type, payload) {
        if (socket.bufferedAmount > LIMITS.backlogBytes) socket.terminate();
        else client.send(type, payload);
      },
      close() {
        client.userData = undefined;
        setTimeout(() => socket.terminate(), GOODBYE_MS).unref();
      },
    };
    const bucket = new TokenBucket(LIMITS.messages);
    const check = (isOurs: boolean): void => {
      if (isOurs && bucket.take(performance.now())) return;
      if (client.userData) this.game.dismiss(client.userData.guest, 'misbehaved');
      client.state = ClientState.LEAVING;
      socket.pause();
    };
    // This hears each frame before Colyseus does, which ignores a client that is leaving.
    socket.prependListener('message', (frame: Buffer) => check(isOurFrame(frame)));
    socket.on('ping', () => check(true)).on('pong', () => check(true));
    setTimeout(() => client.state === ClientState.JOINING && socket.terminate(), LIMITS.handshakeMs).unref();
    this.#guarded(() => {
      const guest = this.game.admit(visitor, link, performance.now());
      if (guest) client.userData = { guest, link };
    });
  }

  override onLeave({ userData }: Client<Connection>, isByChoice?: boolean): void {
    if (userData) this.game.disconnect(userData.guest, userData.link, isByChoice === true, performance.now());
  }

  override onDispose(): void {
    this.process.rooms.delete(this);
  }

  tick(now: number): void {
    this.#guarded(() => this.game.tick(now));
    if (!this.game.isEmpty || this.clients.length > 0 || Object.keys(this.reservedSeats).length > 0) return;
    // Its maker's reservation comes a moment after the room does.
    if (now - this.#createdAt < GOODBYE_MS) return;
    this.process.rooms.delete(this);
    void this.disconnect();
  }

  #hear(guest: Guest, bytes: Uint8Array): void {
    try {
      this.game.hear(guest, ...parseMessage(bytes), performance.now());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.game.dismiss(guest, 'misbehaved');
    }
  }

  /** A bug in one room ends that room, and not the process with all the others. */
  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.process.log(`room ${this.roomId} has failed: ${error instanceof Error ? error.stack : error}`);
      this.game.close();
    }
  }

  #publish(): void {
    const { listing, options, isQuick, referee, roster } = this.game;
    const ratings = roster.players.flatMap(({ rating }) => rating ?? []);
    const rating = ratings.length > 0 ? ratings.reduce((sum, each) => sum + each) / ratings.length : null;
    const tags = [...new Set(roster.people.flatMap(({ sender }) => [sender.player, sender.address]))].map(memberTag);
    const metadata = {
      listing,
      isListed: options.isListed,
      isQuick: isQuick && !referee,
      fixture: referee?.fixture.turn,
      rating,
      tags,
    };
    const text = JSON.stringify(metadata);
    if (text === this.#listed) return;
    this.#listed = text;
    this.setMetadata(metadata).catch((error: unknown) => this.process.log(String(error)));
  }
}
