import { clampRung, FIRST_RATING, rungForRating } from '../modes/ladder.ts';
import type { GameRoom } from './game-room.ts';
import type { Guest } from './guest.ts';
import type { MatchSummary } from './hosted-match.ts';

/** Two who press Quick play together should meet each other, and not the computer. */
const OFFER_AFTER_MS = 2500;
/** After a match between people, the others get this long to answer a rematch. */
const REMATCH_WAIT_MS = 15_000;

/** The computer that quick play offers to a player who has nobody to play, until someone comes. */
export class StandIn {
  computer: Guest | null = null;
  /** The player that it is for, and since when they have had nobody. */
  #player: Guest | null = null;
  #since = 0;
  /** Whether the player has played it. Until then, the offer stands only while they have nobody. */
  #wasPlayed = false;
  readonly #room: GameRoom;

  constructor(room: GameRoom) {
    this.#room = room;
  }

  get isPlaying(): boolean {
    return this.computer !== null && this.#room.hasSeatInPlay(this.computer);
  }

  /** Whether its player has taken the offer up. */
  get isAccepted(): boolean {
    return this.computer !== null && this.#player?.isReady === true;
  }

  /** Brings the computer in, or sends it away. Returns whether the room's members have changed. */
  update(now: number): boolean {
    const room = this.#room;
    if (room.isPlaying && !this.isPlaying) return false;
    const player = this.#lonePlayer();
    const { computer } = this;
    if (player !== this.#player) {
      this.#leave(now);
      [this.#player, this.#since, this.#wasPlayed] = [player, now, false];
    } else if (player && !computer && now - this.#since >= this.#waitFor(player)) {
      this.computer = room.roster.addStandIn(rungForRating(player.rating ?? FIRST_RATING), room.options);
      // A Ready that was said to a person does not ask for the computer.
      if (player.isReady && this.#present.length > 1) Object.assign(player, { isReady: false, hasPlayed: false });
    }
    return this.computer !== computer;
  }

  /** A win brings on the next rung, and a loss the one below. */
  matchEnded({ guests, winner, ending }: MatchSummary): void {
    const { computer } = this;
    this.#wasPlayed = computer !== null;
    if (!computer?.rung || winner === null || ending) return;
    computer.rung = clampRung(computer.rung + (guests[winner] === computer ? -1 : 1));
  }

  #lonePlayer(): Guest | null {
    const room = this.#room;
    const people = room.roster.players.filter(({ isComputer }) => !isComputer);
    const waiting = people.filter((guest) => room.hasAsked(guest) || room.hasSeatInPlay(guest));
    const current = people.find((guest) => guest === this.#player) ?? null;
    if (waiting.length > 1) return null;
    if (this.isPlaying) return current;
    if (waiting.length === 1) return waiting[0];
    if (this.#present.length === 1) return this.#present[0];
    return this.#wasPlayed ? current : null;
  }

  get #present(): Guest[] {
    return this.#room.roster.players.filter(({ isComputer, awaySince }) => !isComputer && awaySince === null);
  }

  #waitFor({ hasPlayed }: Guest): number {
    return hasPlayed && this.#present.length > 1 ? REMATCH_WAIT_MS : OFFER_AFTER_MS;
  }

  #leave(now: number): void {
    const [room, player] = [this.#room, this.#player];
    if (this.isPlaying && player) {
      room.stopMatch(now, player.hasLeft ? 'left' : 'someoneCame');
      // They were playing only to pass the wait, so they are still asking for a match.
      player.hasPlayed = false;
    }
    // A Ready that was said to the computer must not skip the countdown to a rated match.
    if (this.computer && player?.isReady) Object.assign(player, { isReady: false, hasPlayed: false });
    if (this.computer) room.roster.remove(this.computer);
    this.computer = null;
  }
}
