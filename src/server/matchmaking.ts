import { type IRoomCache, matchMaker } from '@colyseus/core';
import * as v from 'valibot';
import { validate } from '../data/validate.ts';
import { InputError } from '../i18n/problem.ts';
import { FIRST_RATING } from '../modes/ladder.ts';
import { parseCode } from '../net/code.ts';
import { JoinSchema, PROTOCOL, type RoomListing } from '../net/messages.ts';
import { DEFAULT_OPTIONS, parseOptions, type RoomOptions } from '../net/options.ts';
import { hashSecret } from '../records/secret.ts';
import { CodeGuesses } from './code-guesses.ts';
import type { NewRoom } from './colyseus-room.ts';
import {
  type ColyseusRoom,
  memberTag,
  type Reservation,
  ROOM_TYPE,
  type RoomMetadata,
  type RoomProcess,
} from './colyseus-room.ts';
import { parseClientJson } from './frames.ts';
import type { Hall } from './hall/hall.ts';
import type { MatchAsked } from './hall/tournament-matches.ts';
import { type Call, PlayerRateLimit, type Routes, readBody, type Sender } from './http.ts';
import { LIMITS } from './limits.ts';
import { Refused } from './refused.ts';

const QUICK_OPTIONS: RoomOptions = { ...DEFAULT_OPTIONS, firstTo: 1, seats: 8, isListed: false };
const ROOMS_LISTED = 100;
/** The list is the same for everyone, and many ask for it. */
const LIST_KEPT_MS = 500;

type CachedRoom = IRoomCache & { readonly metadata: RoomMetadata };

type HallAccess = Pick<Hall, 'ratingOf' | 'openFixture' | 'assignRoom'>;

/**
 * Finds or makes a room, and reserves a place in it. Colyseus has routes for this, but those take a body of any size
 * from a page of any origin.
 */
export class Matchmaking {
  readonly #process: RoomProcess;
  readonly #hall: HallAccess;
  readonly #joins = new PlayerRateLimit(LIMITS.joinsAMinute);
  readonly #newRooms = new PlayerRateLimit(LIMITS.newRoomsAMinute);
  readonly #guesses = new CodeGuesses();
  #list: { readonly at: number; readonly rooms: Promise<RoomListing[]> } | null = null;
  /** Quick players are placed one at a time, or two who came together would each open a room. */
  #quickTurn: Promise<unknown> = Promise.resolve();

  constructor(process: RoomProcess, hall: HallAccess) {
    this.#process = process;
    this.#hall = hall;
  }

  readonly routes: Routes = {
    'GET /api/rooms': () => this.#listRooms(),
    'POST /api/join': (call) => this.#join(call),
  };

  #listRooms(): Promise<RoomListing[]> {
    const list = async (): Promise<RoomListing[]> =>
      (await allRooms())
        .flatMap(({ metadata: { isListed, listing } }) => (isListed && listing.players > 0 ? listing : []))
        .sort((a, b) => Number(a.isPlaying) - Number(b.isPlaying) || b.players - a.players)
        .slice(0, ROOMS_LISTED);
    const now = performance.now();
    if (!this.#list || now - this.#list.at > LIST_KEPT_MS) this.#list = { at: now, rooms: list() };
    return this.#list.rooms;
  }

  async #join({ request, address }: Call): Promise<object> {
    const json = parseClientJson(await readBody(request, LIMITS.messageBytes));
    if (v.is(v.object({ protocol: v.number() }), json) && json.protocol !== PROTOCOL)
      throw new Refused('otherVersion', 409);
    const { secret, pass, name, handling, bot, watch, room: wanted } = validate(JoinSchema, json);
    const player = hashSecret(secret);
    const origin = request.headers.origin ?? null;
    const key = hashSecret(secret + pass);
    const visitor = { player, address, key, name, handling, bot, watch, origin };
    if (wanted.kind === 'code') return reserve(await this.#find(wanted.code, visitor), visitor);
    await this.#joins.take(visitor);
    if (wanted.kind === 'match') return this.#placeInMatch(wanted, visitor);
    if (wanted.kind === 'new')
      return reserve(await this.#create({ options: parseOptions(wanted.options), isQuick: false }, visitor), visitor);
    const rating = (await this.#hall.ratingOf({ device: player, name })) ?? FIRST_RATING;
    const placing = this.#quickTurn.then(() => this.#placeQuickly({ ...visitor, rating }));
    this.#quickTurn = placing.catch(() => {});
    return placing;
  }

  /** Nothing that others at the same address do can keep a member from coming back. */
  async #find(code: string, sender: Sender): Promise<IRoomCache> {
    const room = await roomWithCode(code);
    const has = (playerOrAddress: string): boolean => room?.metadata.tags.includes(memberTag(playerOrAddress)) ?? false;
    const isMember = has(sender.player);
    // A code is no secret if the room is listed, or if someone at this address is in it.
    if (!isMember && !room?.metadata.isListed && !has(sender.address)) await this.#guesses.takeTurn(sender, !!room);
    if (!room) throw new Refused('noRoom', 404);
    await (isMember ? this.#joins.players.take(sender.player) : this.#joins.take(sender));
    return room;
  }

  async #placeQuickly(visitor: Reservation & Sender & { readonly rating: number }): Promise<object> {
    for (const room of quickOrder(await allRooms(), visitor.rating)) {
      const reservation = await reserve(room, visitor).catch(() => null);
      if (reservation) return reservation;
    }
    return reserve(await this.#create({ options: QUICK_OPTIONS, isQuick: true }, visitor), visitor);
  }

  /** The first of a match's two players to come makes its room. After a restart of the host, they make another. */
  async #placeInMatch(asked: MatchAsked, visitor: Reservation & Sender): Promise<object> {
    const { fixture, entrant, name, room: code } = await this.#hall.openFixture(asked, visitor.player);
    let room = await roomWithCode(code ?? '');
    if (room?.metadata.fixture !== fixture.turn) {
      const made = await this.#create({ options: fixture.options, isQuick: true, fixture }, visitor);
      room = await roomWithCode(await this.#hall.assignRoom(fixture, made.roomId, code));
    }
    if (!room) throw new Refused('busy', 503);
    return reserve(room, { ...visitor, entrant, name });
  }

  /** A room runs in the process that was asked for it. */
  async #create(wanted: NewRoom, sender: Sender): Promise<IRoomCache> {
    await this.#newRooms.take(sender);
    if (this.#process.rooms.size >= LIMITS.rooms) throw new Refused('busy', 503);
    const room = await matchMaker.handleCreateRoom(ROOM_TYPE, wanted);
    this.#process.rooms.add(matchMaker.getLocalRoomById(room.roomId) as ColyseusRoom);
    return room;
  }
}

/** The quick-play rooms with a seat free: those that are about to start first, and then the nearest in rating. */
export function quickOrder<Room extends Pick<CachedRoom, 'metadata' | 'clients'>>(
  rooms: readonly Room[],
  rating: number,
): Room[] {
  const distance = ({ metadata }: Room): number => Math.abs((metadata.rating ?? rating) - rating);
  return rooms
    .filter(
      ({ metadata, clients }) => metadata.isQuick && Math.max(metadata.listing.players, clients) < QUICK_OPTIONS.seats,
    )
    .sort(
      (a, b) =>
        Number(a.metadata.listing.isPlaying) - Number(b.metadata.listing.isPlaying) || distance(a) - distance(b),
    );
}

async function allRooms(): Promise<CachedRoom[]> {
  return (await matchMaker.query({ name: ROOM_TYPE })) as CachedRoom[];
}

async function roomWithCode(text: string): Promise<CachedRoom | undefined> {
  try {
    return (await matchMaker.getRoomById(parseCode(text))) as CachedRoom | undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** If the room's process has died, Colyseus finds that out here, and strikes its rooms from the list. */
async function reserve(room: IRoomCache, visitor: Reservation): Promise<object> {
  const { sessionId } = await matchMaker.reserveSeatFor(room, visitor).catch(() => {
    throw new Refused('noRoom', 404);
  });
  const { name, roomId, processId, publicAddress } = room;
  return { sessionId, room: { name, roomId, processId, publicAddress } };
}
