import type { ClientMessages } from '../net/messages.ts';
import { parseOptions } from '../net/options.ts';
import type { GameRoom } from './game-room.ts';
import type { Guest } from './guest.ts';

// What members can ask of a room, besides playing. A request that is not allowed just now changes nothing.

type Commands = {
  [Type in keyof ClientMessages]?: (room: GameRoom, guest: Guest, payload: ClientMessages[Type], now: number) => void;
};

export const MEMBER_COMMANDS: Commands = {
  ready(room, guest, isReady) {
    if (!room.isPlaying || (room.standIn?.isPlaying && !room.hasSeatInPlay(guest))) guest.isReady = isReady;
  },
  watch(room, guest, isWatching) {
    if (!room.hasSeatInPlay(guest) && !room.referee) room.roster.setWatching(guest, isWatching, room.options);
  },
  elsewhere(_, guest, isElsewhere) {
    guest.isElsewhere = isElsewhere;
  },
  profile({ roster }, guest, { name, handling }) {
    Object.assign(guest, { name: roster.freeName(name, guest), givenName: name, handling });
  },
  team(room, guest, { member, team }) {
    const moved = room.roster.find(member);
    const mayMove = moved === guest || guest === room.owner;
    if (moved && mayMove && team < room.options.teams && !room.hasSeatInPlay(moved)) moved.team = team;
  },
};

export const OWNER_COMMANDS: Commands = {
  options(room, _, json) {
    const options = parseOptions(json);
    if (!room.isPlaying) room.setOptions({ ...options, seats: Math.max(options.seats, room.roster.players.length) });
  },
  handicap(room, _, { member, handicap }) {
    const guest = room.roster.find(member);
    if (!guest || room.hasSeatInPlay(guest)) return;
    guest.handicap = handicap;
    room.clearReady();
  },
  addBot(room, owner, level) {
    room.addComputer(level, owner);
  },
  remove(room, owner, id) {
    const guest = room.roster.find(id);
    if (!guest || guest === owner) return;
    // Two tabs or commands may be one player, and owners must not shut themselves out.
    if (guest.player !== owner.player) room.roster.bar(guest);
    room.dismiss(guest, 'removed');
  },
  start(room, owner, _payload, now) {
    room.start(now, owner);
  },
  stop(room, _owner, _payload, now) {
    room.stopMatch(now);
  },
};
