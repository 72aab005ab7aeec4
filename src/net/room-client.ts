import type { InputError } from '../i18n/problem.ts';
import { netProblem } from '../i18n/problems/net.ts';
import type { Replay } from '../replay/replay.ts';
import type { InputSource } from '../session/source.ts';
import { HostClock } from './host-clock.ts';
import type { ClientMessages, Link, MatchReport, Member, Phrase, ServerMessages } from './messages.ts';
import { BATTLE_LAG_MS } from './messages.ts';
import { OnlineRound } from './online-round.ts';
import { DEFAULT_OPTIONS, parseOptions, type RoomOptions } from './options.ts';

/** A match that this client had a seat in, to its end or until it left. `replayOfPlayed` makes a replay of it. */
export interface PlayedMatch extends Omit<Replay, 'result'> {
  readonly seat: number;
}

export interface RoomListener {
  /** Something other than a board has changed. */
  change?(): void;
  said?(member: Member, phrase: Phrase): void;
  /** The host has turned a request down, and the client is still in the room. */
  declined?(problem: InputError): void;
  played?(match: PlayedMatch): void;
}

/** A host sends something at least twice a second in a match. */
const SILENT_MS = 800;
/** How long the player is told that the host has played their board on. */
const PLAYED_ON_NEWS_MS = 5000;

type Handlers = { [Type in keyof ServerMessages]: (payload: ServerMessages[Type], now: number) => void };

/** A room as one client knows it. It has no socket or timer of its own: `enterRoom` gives it those. */
export class RoomClient {
  status: 'joining' | 'in' | 'reconnecting' | 'out' = 'joining';
  /** Why it is out, unless it left by choice. */
  problem: InputError | null = null;
  code = '';
  /** The id of the tournament that this room holds a match of, if it does. */
  tournament?: string;
  /** This client's member id. */
  you = -1;
  options: RoomOptions = DEFAULT_OPTIONS;
  /** In the order in which they came. */
  members: readonly Member[] = [];
  owner: number | null = null;
  /** Each member's round trip to the host, in milliseconds. */
  delays: ReadonlyMap<number, number> = new Map();
  /** The round in play or, in the lobby, the last one. A new round is a new object. */
  round: OnlineRound | null = null;
  isPlaying = false;
  /** How the match of `round` ended, once it has. */
  outcome: ServerMessages['matchOver'] | null = null;
  /** What the hall has made of that match, once it has said. Only a player is told. */
  report: MatchReport | null = null;
  /** Whether the host will stop after this round. */
  isClosing = false;
  /** In a match: the link has been silent for a while, though it has not dropped. */
  isSilent = false;
  /** The host has lately had to play the player's board on. */
  wasPlayedOn = false;
  readonly #source: InputSource | null;
  readonly #clock = new HostClock();
  readonly #listeners = new Set<RoomListener>();
  #link: Link<ClientMessages> | null = null;
  #startsAt: number | null = null;
  #heardAt = 0;
  #ranAt = 0;
  #playedOnAt = Number.NEGATIVE_INFINITY;

  /** `source` plays this client's seat, unless a person does. */
  constructor(source: InputSource | null = null) {
    this.#source = source;
  }

  get me(): Member | undefined {
    return this.members.find(({ id }) => id === this.you);
  }

  get isOwner(): boolean {
    return this.owner === this.you;
  }

  /** Milliseconds until a quick-play room starts by itself, or `null` if it is not counting down. */
  startsIn(now: number): number | null {
    return this.#startsAt === null ? null : Math.max(0, this.#startsAt - this.#clock.read(now));
  }

  /** Returns the function that ends the listening. */
  listen(listener: RoomListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** While the link is down, messages are dropped. */
  send<Type extends keyof ClientMessages>(type: Type, payload: ClientMessages[Type]): void {
    this.#link?.send(type, payload);
  }

  attach(link: Link<ClientMessages>): void {
    this.#link = link;
  }

  /** The link has dropped. In a race, the player's board plays on here, and its keys are sent when the link is back. */
  detach(): void {
    this.#link = null;
    if (this.status === 'in') this.status = 'reconnecting';
    this.#changed();
  }

  /** Leaves the room for good. */
  leave(problem: InputError | null = null): void {
    if (this.status === 'out') return;
    this.#link?.close();
    this.#link = null;
    this.status = 'out';
    this.problem = problem;
    this.#source?.stop();
    this.#endMatch();
    this.#changed();
  }

  /** Keeps the player's board running and reported. Call it several times a second. */
  run(now: number): void {
    // While this device stands still, what the host has sent waits unread.
    if (now - this.#ranAt > SILENT_MS / 2) this.#heardAt = Math.min(now, this.#heardAt + now - this.#ranAt);
    this.#ranAt = now;
    this.#watchLink(now);
    if (this.isPlaying) this.round?.run(now);
  }

  #watchLink(now: number): void {
    const { round, isPlaying } = this;
    const silence = isPlaying ? now - this.#heardAt : 0;
    const before = `${this.isSilent} ${this.wasPlayedOn} ${round?.isHeldByHost}`;
    this.isSilent = silence > SILENT_MS;
    this.wasPlayedOn = isPlaying && now - this.#playedOnAt < PLAYED_ON_NEWS_MS;
    // The host plays on at once for a link that has dropped.
    round?.setHeldByHost(isPlaying && (silence > BATTLE_LAG_MS || this.status === 'reconnecting'));
    if (round?.isHeldByHost && round.seat !== null) this.#playedOnAt = now;
    if (before !== `${this.isSilent} ${this.wasPlayedOn} ${round?.isHeldByHost}`) this.#changed();
  }

  receive<Type extends keyof ServerMessages>(type: Type, payload: ServerMessages[Type], now: number): void {
    if (this.status === 'out') return;
    this.#heardAt = now;
    // A hidden tab has slow timers but still gets messages, so these keep its board going.
    if (type === 'attack' || type === 'ping') this.run(now);
    this.#handlers[type](payload, now);
    if (type !== 'logs' && type !== 'attack' && type !== 'ping' && type !== 'beat') this.#changed();
  }

  readonly #handlers: Handlers = {
    welcome: ({ code, you, tournament }) => {
      // The link was down for too long, and the seat is gone.
      if (you !== this.you) this.#endMatch();
      Object.assign(this, { code, you, tournament });
    },
    options: (options) => {
      this.options = parseOptions(options);
    },
    lobby: ({ members, owner, startsAt }) => {
      Object.assign(this, { members, owner, status: 'in' });
      this.#startsAt = startsAt;
    },
    ping: ([hostTime, roundTrip], now) => {
      this.#clock.hear(hostTime, roundTrip, now);
      this.send('pong', null);
    },
    beat: () => {},
    delays: (delays) => {
      this.delays = new Map(delays);
    },
    said: ([id, phrase]) => {
      const member = this.members.find((each) => each.id === id);
      if (member) for (const listener of this.#listeners) listener.said?.(member, phrase);
    },
    round: (message) => {
      const isSameMatch = message.setup.seed === this.round?.setup.seed;
      // After a reconnect the host shows the latest match again, in case its end was missed.
      if (isSameMatch && this.outcome) return;
      if (!isSameMatch) this.#endMatch();
      this.round = new OnlineRound(message, this.round, {
        you: this.you,
        source: this.#source,
        hostTime: (now) => this.#clock.read(now),
        sendLog: (log) => this.send('log', log),
      });
      Object.assign(this, { isPlaying: true, outcome: null, report: null });
    },
    logs: (logs) => this.round?.hearLogs(logs),
    attack: (attack) => this.round?.hearAttack(attack),
    aim: ([target, aimedAtBy]) => void Object.assign(this.round ?? {}, { target, aimedAtBy }),
    sync: (sync, now) => {
      this.#playedOnAt = now;
      this.round?.hearSync(sync);
    },
    roundOver: (end) => this.round?.hearEnd(end),
    matchOver: (outcome) => {
      this.outcome = outcome;
      this.#endMatch();
    },
    matchReport: (report) => {
      if (report.seed === this.round?.setup.seed) this.report = report;
    },
    closing: () => {
      this.isClosing = true;
    },
    declined: (reason) => {
      for (const listener of this.#listeners) listener.declined?.(netProblem[reason]());
    },
    bye: (reason) => this.leave(netProblem[reason]()),
  };

  #endMatch(): void {
    const { round, isPlaying } = this;
    this.isPlaying = false;
    if (!isPlaying || !round || round.seat === null) return;
    const played = { setup: round.setup, logs: round.logs, seat: round.seat };
    for (const listener of this.#listeners) listener.played?.(played);
  }

  #changed(): void {
    for (const listener of this.#listeners) listener.change?.();
  }
}
