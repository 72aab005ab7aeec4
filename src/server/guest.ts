import type { Handling } from '../engine/action.ts';
import type { Strategy } from '../match/targets.ts';
import type { Level } from '../modes/opponent.ts';
import type { Handicap } from '../modes/setup.ts';
import type { Link, Member, ServerMessages } from '../net/messages.ts';
import type { Sender } from './http.ts';
import { LIMITS } from './limits.ts';
import { TokenBucket } from './token-bucket.ts';

const PING_EVERY_MS = 2000;
const BEAT_AFTER_MS = 480;
const UNANSWERED_MS = 1000;

/** Someone who asks to join a room. */
export interface Visitor {
  /** A hash of the player's secret, or `null` for one of the room's own computers. */
  readonly player: string | null;
  /** A hash of the secret and the pass together: one tab, or one command. */
  readonly key: string;
  readonly address?: string;
  readonly name: string;
  readonly handling: Handling;
  readonly bot: Level | null;
  readonly watch: boolean;
  /** Known only in quick play. */
  readonly rating?: number;
  /** In a tournament's match, the id of the player that the hall has found them to be. */
  readonly entrant?: string;
}

/** A member of a room, with all that only the host knows of them. */
export class Guest {
  readonly id: number;
  readonly player: string | null;
  readonly bot: Level | null;
  readonly rating: number | null;
  readonly lobbyMessages = new TokenBucket(LIMITS.lobbyMessages);
  readonly phrases = new TokenBucket(LIMITS.phrases);
  key: string;
  address: string;
  /** Whose share one of the room's own computers counts against. */
  addedBy: Sender | null = null;
  /** The rung of the ladder that a quick-play room's stand-in plays at. */
  rung?: number;
  name: string;
  /** The name that they asked for, before a number told it from another's. */
  givenName: string;
  handling: Handling;
  isWatching: boolean;
  isReady: boolean;
  isElsewhere = false;
  /** Joining quick play asks for one match. Each later one needs Ready. */
  hasPlayed = false;
  team = 0;
  handicap: Handicap | null = null;
  strategy: Strategy = 'random';
  wins = 0;
  points = 0;
  /** `null` while away, and for the room's own computers. */
  link: Link<ServerMessages> | null = null;
  awaySince: number | null = null;
  /** Whether they have left for good. A seat of theirs forfeits. */
  hasLeft = false;
  roundTrip = 0;
  #pingedAt: number | null = null;
  #nextPingAt = 0;
  #beatAt = 0;

  constructor(
    id: number,
    { player, key, address = '', name, handling, bot, watch, rating }: Visitor,
    freeName: string,
  ) {
    this.id = id;
    this.player = player;
    this.key = key;
    this.address = address;
    this.name = freeName;
    this.givenName = name;
    this.rating = rating ?? null;
    this.handling = handling;
    this.bot = bot;
    this.isWatching = watch;
    this.isReady = player === null;
  }

  get isComputer(): boolean {
    return this.player === null;
  }

  get sender(): Sender {
    return { player: this.player ?? '', address: this.address };
  }

  /** What the rest of the room may know. */
  get member(): Member {
    const { id, name, bot, rung, isWatching, isReady, team, handicap, wins, points } = this;
    return { id, name, bot, rung, isWatching, isReady, isAway: this.awaySince !== null, team, handicap, wins, points };
  }

  connect(link: Link<ServerMessages>, now: number): void {
    Object.assign(this, { link, awaySince: null, roundTrip: 0, isElsewhere: false });
    this.#pingedAt = null;
    this.#nextPingAt = now;
    this.pingIfDue(now);
  }

  /** One ping at a time, so that an answer needs no number that a client could lie about. */
  pingIfDue(now: number): void {
    if (!this.link || this.#pingedAt !== null || now < this.#nextPingAt) return;
    this.#pingedAt = now;
    this.link.send('ping', [Math.round(now), this.roundTrip]);
  }

  /** Notes that logs have gone to them, which makes a beat needless. */
  sentLogs(now: number): void {
    this.#beatAt = now + BEAT_AFTER_MS;
  }

  beatIfDue(now: number): void {
    if (now < this.#beatAt) return;
    this.link?.send('beat', null);
    this.#beatAt = now + BEAT_AFTER_MS;
  }

  /** Whether what is sent now may never arrive. */
  isOutOfReach(now: number): boolean {
    return !this.isComputer && (!this.link || now - (this.#pingedAt ?? now) > UNANSWERED_MS);
  }

  hearPong(now: number): void {
    if (this.#pingedAt === null) return;
    // The client cannot correct its clock until it hears of a round trip, so the second ping goes at once.
    this.#nextPingAt = this.roundTrip === 0 ? now : this.#pingedAt + PING_EVERY_MS;
    this.roundTrip = Math.max(1, Math.round(now - this.#pingedAt));
    this.#pingedAt = null;
  }
}
