import { clampRung, FIRST_RATING, rungForRating } from '../modes/ladder.ts';
import type { GameRoom } from './game-room.ts';
import type { Guest } from './guest.ts';
import type { MatchSummary } from './hosted-match.ts';

/** Two who press Quick play together should meet each other, and not the computer. */
const OFFER_AFTER_MS = 2500;

/** The computer that quick play offers to a player who has nobody to play, until someone comes. */
export class StandIn {
  computer: Guest | null = null;
  /** The player that it is for, and since when they have had nobody. */
  #player: Guest | null = null;
  #since = 0;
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
      [this.#player, this.#since] = [player, now];
    } else if (player && !computer && now - this.#since >= OFFER_AFTER_MS) {
      this.computer = room.roster.addStandIn(rungForRating(player.rating ?? FIRST_RATING), room.options);
    }
    return this.computer !== computer;
  }

  /** A win brings on the next rung, and a loss the one below. */
  matchEnded({ guests, winner, ending }: MatchSummary): void {
    const { computer } = this;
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
    // After a match between people, the others get time to answer a rematch. A newcomer waits for nobody.
    if (waiting.length === 1 && !waiting[0].hasPlayed) return waiting[0];
    const present = people.filter(({ awaySince }) => awaySince === null);
    if (present.length === 1) return present[0];
    return waiting.every((guest) => guest === current) ? current : null;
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
