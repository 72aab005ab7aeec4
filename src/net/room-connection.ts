import { InputError } from '../i18n/problem.ts';
import type { Strategy } from '../match/targets.ts';
import type { GameRecord } from '../records/entry.ts';
import { parseCode } from './code.ts';
import { enterRoom } from './connection.ts';
import type { JoinRequest, Member, Phrase } from './messages.ts';
import { recordOfPlayed } from './played.ts';
import { RoomClient } from './room-client.ts';

const SAID_MS = 6000;
const MOST_SAID = 3;

/** Which room to join, and as whom. */
export interface RoomPlan extends Pick<JoinRequest, 'room' | 'watch' | 'secret' | 'pass'> {
  readonly host: string;
  /** Whether the player has been in this room before, so that its code cannot be mistyped. */
  readonly isReturn?: boolean;
}

/** What a front end does for a connection. */
export interface RoomFrontEnd {
  profile(): Pick<JoinRequest, 'name' | 'handling'>;
  /** The id of the player, for their records. */
  readonly player?: string;
  onChange(): void;
  /** The host has turned down something that the player asked for. */
  onDeclined(problem: InputError): void;
  /** Stores a match of the player's. It is `null` if they left before it began. */
  onPlayed(record: Promise<GameRecord | null>): void;
}

/** A player's stay in a room, for the page and the terminal alike. */
export class RoomConnection {
  /** Each try at getting in has a new one. */
  client = new RoomClient();
  /** The latest phrases, while they are news. */
  said: readonly { readonly member: Member; readonly phrase: Phrase }[] = [];
  readonly plan: RoomPlan;
  readonly #frontEnd: RoomFrontEnd;
  #strategy: Strategy = 'random';
  /** What the host has been told since the link last came up. */
  #told = { profile: '', strategy: '' };

  constructor(plan: RoomPlan, frontEnd: RoomFrontEnd) {
    this.plan = plan;
    this.#frontEnd = frontEnd;
  }

  get strategy(): Strategy {
    return this.#strategy;
  }

  /** Whether leaving now would forfeit a match. */
  get isSeated(): boolean {
    return this.client.isPlaying && this.client.round?.seat !== null;
  }

  /** Goes into the room, or back into it, once `ready` has resolved. Resolves when the client is out again. */
  async enter(ready?: Promise<unknown>): Promise<void> {
    const { host, room, secret, pass } = this.plan;
    const { code, me } = this.client;
    const watch = me?.isWatching ?? this.plan.watch;
    const client = new RoomClient();
    this.client = client;
    client.listen({
      change: () => {
        this.sync();
        this.#frontEnd.onChange();
      },
      declined: (problem) => this.#frontEnd.onDeclined(problem),
      said: (member, phrase) => this.#hear({ member, phrase }),
      // The tab or terminal that took over the seat keeps the whole match.
      played: (match) =>
        client.problem?.code === 'replaced' ||
        this.#frontEnd.onPlayed(
          recordOfPlayed(match, { player: this.#frontEnd.player, name: this.#frontEnd.profile().name }, Date.now()),
        ),
    });
    try {
      const wanted = code
        ? ({ kind: 'code', code } as const)
        : room.kind === 'code'
          ? { ...room, code: parseCode(room.code) }
          : room;
      await ready;
      await enterRoom(
        client,
        host,
        { ...this.#frontEnd.profile(), secret, pass, bot: null, watch, room: wanted },
        code !== '' || this.plan.isReturn,
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      client.leave(error);
    }
  }

  /** Tells the host of a change of name, handling or strategy, and of all three after a dropped link. */
  sync(strategy = this.#strategy): void {
    const { client } = this;
    const [profile, told] = [this.#frontEnd.profile(), this.#told];
    const isIn = client.status === 'in';
    this.#strategy = strategy;
    this.#told = isIn ? { profile: JSON.stringify(profile), strategy } : { profile: '', strategy: '' };
    if (isIn && this.#told.profile !== told.profile) client.send('profile', profile);
    if (isIn && strategy !== told.strategy) client.send('strategy', strategy);
  }

  #hear(said: RoomConnection['said'][number]): void {
    this.said = [...this.said, said].slice(-MOST_SAID);
    this.#frontEnd.onChange();
    const timer = setTimeout(() => {
      this.said = this.said.filter((other) => other !== said);
      this.#frontEnd.onChange();
    }, SAID_MS);
    // On Node, a phrase must not keep the process alive.
    Object(timer).unref?.();
  }
}
