import { BOT_HANDLING } from '../bot/self-play.ts';
import type { RoundResult } from '../match/match.ts';
import { rungSeat } from '../modes/ladder.ts';
import type { Level } from '../modes/opponent.ts';
import type { Refusal } from '../net/messages.ts';
import type { RoomOptions } from '../net/options.ts';
import { MOST_SEATS } from '../net/options.ts';
import { cleanName } from '../records/name.ts';
import { Guest, type Visitor } from './guest.ts';
import type { Sender } from './http.ts';
import { LIMITS } from './limits.ts';

/** Who is in a room, in the order in which they came. */
export class Roster {
  guests: readonly Guest[] = [];
  /** The players that the owner has removed, who may not come back. */
  readonly #barred = new Set<string>();
  /** Those who were away for longer than their seat was held, the latest last. They may come back as who they were. */
  #lapsed: readonly Guest[] = [];
  #nextId = 0;

  get players(): Guest[] {
    return this.guests.filter(({ isWatching }) => !isWatching);
  }

  get people(): Guest[] {
    return this.guests.filter(({ isComputer }) => !isComputer);
  }

  find(id: number): Guest | undefined {
    return this.guests.find((guest) => guest.id === id);
  }

  /** The member that a visitor already is: by their tab, or else as a player whose link has dropped. */
  recognise({ key, player }: Visitor): Guest | undefined {
    const isAwaited = (guest: Guest): boolean => guest.player === player && guest.awaySince !== null;
    return this.guests.find((guest) => guest.key === key) ?? this.guests.find(isAwaited);
  }

  /** Adds a visitor, or says why not. */
  add(visitor: Visitor, options: RoomOptions): Guest | Refusal {
    if (visitor.player !== null && this.#barred.has(visitor.player)) return 'removed';
    if (!this.hasRoom(visitor.watch, options)) return 'full';
    const back = this.#lapsed.findLast(({ player }) => player === visitor.player);
    const guest = back ?? new Guest(this.#nextId++, visitor, '');
    this.#lapsed = this.#lapsed.filter((other) => other !== back);
    Object.assign(guest, { hasLeft: false, isWatching: visitor.watch, name: this.freeName(visitor.name) });
    if (!back || guest.team >= options.teams) guest.team = this.#smallestTeam(options);
    this.guests = [...this.guests, guest];
    return guest;
  }

  /** A computer's name is left to each reader's language. */
  addComputer(bot: Level, options: RoomOptions, addedBy: Sender | null): Guest | null {
    const guest = this.add({ player: null, key: '', name: '', handling: BOT_HANDLING, bot, watch: false }, options);
    return guest instanceof Guest ? Object.assign(guest, { addedBy }) : null;
  }

  /** It counts against nobody's share of computers, since a room has only one and its search is small. */
  addStandIn(rung: number, options: RoomOptions): Guest | null {
    const guest = this.addComputer(rungSeat(rung).bot, options, null);
    return guest && Object.assign(guest, { rung });
  }

  hasRoom(isWatching: boolean, { seats }: RoomOptions): boolean {
    const { length } = this.players;
    return isWatching ? this.guests.length - length < LIMITS.spectators : length < seats;
  }

  remove(guest: Guest): void {
    guest.hasLeft = true;
    guest.link = null;
    this.guests = this.guests.filter((other) => other !== guest);
  }

  /** Frees the seat of a member who has been away too long. Their wins, team and handicap wait for them. */
  lapse(guest: Guest): void {
    this.remove(guest);
    this.#lapsed = [...this.#lapsed, guest].slice(-MOST_SEATS);
  }

  bar({ player }: Guest): void {
    if (player !== null) this.#barred.add(player);
  }

  /** The name as it will be shown, with a number if someone else here has it. */
  freeName(wanted: string, owner?: Guest): string {
    const name = cleanName(wanted);
    const isTaken = (text: string): boolean => this.guests.some((guest) => guest !== owner && guest.name === text);
    let free = name;
    for (let number = 2; name !== '' && isTaken(free); number++) free = `${[...name].slice(0, 36).join('')} ${number}`;
    return free;
  }

  /** Deals the players into the teams afresh. */
  dealTeams({ teams }: RoomOptions): void {
    for (const [index, guest] of this.players.entries()) guest.team = teams > 0 ? index % teams : 0;
  }

  /** Moves a member between playing and watching, if there is room. Their team may have gone while they watched. */
  setWatching(guest: Guest, isWatching: boolean, options: RoomOptions): void {
    if (guest.isWatching === isWatching || !this.hasRoom(isWatching, options)) return;
    if (guest.team >= options.teams) guest.team = this.#smallestTeam(options);
    Object.assign(guest, { isWatching, isReady: false });
  }

  /** Adds a round to the room's standings. `seated` are its guests, by seat. */
  score({ places, winner }: RoundResult, seated: readonly Guest[]): void {
    for (const [seat, guest] of seated.entries()) {
      if (winner !== null && places[seat] === 1) guest.wins++;
      guest.points += places.filter((place, other) => place > places[seat] && !seated[other].hasLeft).length;
    }
  }

  #smallestTeam({ teams }: RoomOptions): number {
    const sizes = Array.from(
      { length: teams },
      (_, team) => this.players.filter((guest) => guest.team === team).length,
    );
    return Math.max(0, sizes.indexOf(Math.min(...sizes)));
  }
}
