import * as v from 'valibot';
import { wholeNumber } from '../data/validate.ts';
import type { Attack } from '../engine/attack.ts';
import type { Snapshot } from '../engine/snapshot.ts';
import type { RoundResult } from '../match/match.ts';
import type { Standing } from '../match/standings.ts';
import { STRATEGIES } from '../match/targets.ts';
import { LEVELS, type Level } from '../modes/opponent.ts';
import type { Handicap, Setup } from '../modes/setup.ts';
import { HandicapSchema } from '../replay/schema.ts';
import { HandlingSchema } from '../rules/handling.ts';
import { MOST_TEAMS, type RoomOptions } from './options.ts';

// All that a client and a host say to each other. docs/architecture.md describes the conversation.

/** Goes up with any change to the messages, or to how a game plays. */
export const PROTOCOL = 4;

/** A client sends each message as the JSON of `[type, payload]`, in bytes of this Colyseus type. */
export const JSON_MESSAGE = 0;

/** All the talk that there is, since nobody moderates. Each reader sees them in their own language. */
export const PHRASES = ['hello', 'goodLuck', 'wellPlayed', 'oops', 'oneMore', 'wait', 'thanks'] as const;
export type Phrase = (typeof PHRASES)[number];

/** Why a host turns a client away, or lets it go. Each is a sentence in `netProblems`. */
// biome-ignore format: a list
export const REFUSALS = [
  'otherVersion', 'noRoom', 'full', 'removed', 'replaced', 'stopped', 'misbehaved', 'busy', 'tooFast', 'badRequest',
  'tooLarge', 'hallAway', 'falseResult', 'badReplay', 'unranked', 'noEntry', 'noPlayer', 'wrongCode', 'noContest',
  'contestClosed', 'otherGame', 'notYours', 'badClosingTime', 'copiedGame', 'notDealt', 'tooSoon', 'replayWithheld',
  'notListed',
  'notInClass', 'removedFromContest', 'noTriesLeft', 'noClass', 'classFull', 'askTeacher',
  'noTournament', 'tooLateToEnter', 'tournamentFull', 'cannotStart', 'matchDecided',
] as const;
export type Refusal = (typeof REFUSALS)[number];

const id = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const name = v.pipe(v.string(), v.maxLength(200));
export const SecretSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

/** The body of `POST api/join`. */
export const JoinSchema = v.object({
  protocol: v.number(),
  /** Kept on the player's device. It says who the player is. */
  secret: SecretSchema,
  /** Kept by one tab or command. It says which seat to come back to. */
  pass: SecretSchema,
  name,
  handling: HandlingSchema,
  /** The level of a computer that plays from the client's side, or `null` for a person. */
  bot: v.nullable(v.picklist(LEVELS)),
  watch: v.boolean(),
  room: v.variant('kind', [
    v.object({ kind: v.literal('code'), code: v.pipe(v.string(), v.maxLength(20)) }),
    v.object({ kind: v.literal('new'), options: v.unknown() }),
    v.object({ kind: v.literal('quick') }),
    v.object({ kind: v.literal('match'), tournament: v.pipe(v.string(), v.maxLength(16)), round: id, index: id }),
  ]),
});
export type JoinRequest = v.InferOutput<typeof JoinSchema>;

/** `host.json`. The built page has one that says `{"protocol": null}`, and a host answers in its place. */
export interface HostInfo {
  readonly protocol: number;
  /** Where other devices reach the host, if it knows. */
  readonly address: string | null;
}

/** A row of `GET api/rooms`. */
export interface RoomListing extends Pick<RoomOptions, 'mode' | 'seats'> {
  readonly code: string;
  readonly owner: string;
  readonly rules: string;
  readonly players: number;
  readonly isPlaying: boolean;
}

export const CLIENT_SCHEMAS = {
  /** The next stretch of the player's log: the board's epoch, the text, and now and then the board's hash. */
  log: v.tuple([id, v.pipe(v.string(), v.maxLength(4000)), v.nullable(v.pipe(v.string(), v.length(12)))]),
  pong: v.null(),
  ready: v.boolean(),
  watch: v.boolean(),
  /** Whether the player is on another screen, such as a replay. Unless they are ready, no match starts with them. */
  elsewhere: v.boolean(),
  profile: v.object({ name, handling: HandlingSchema }),
  strategy: v.picklist(STRATEGIES),
  say: v.picklist(PHRASES),
  /** Members may move themselves, and the owner anyone. */
  team: v.object({ member: id, team: wholeNumber(0, MOST_TEAMS - 1) }),
  // Only the owner may send the rest.
  options: v.unknown(),
  handicap: v.object({ member: id, handicap: v.nullable(HandicapSchema) }),
  addBot: v.picklist(LEVELS),
  remove: id,
  start: v.null(),
  stop: v.null(),
} as const;

export type ClientMessages = {
  [Type in Exclude<keyof typeof CLIENT_SCHEMAS, 'options'>]: v.InferOutput<(typeof CLIENT_SCHEMAS)[Type]>;
} & { options: RoomOptions };

/** Someone in a room, or a computer. */
export interface Member {
  readonly id: number;
  readonly name: string;
  readonly bot: Level | null;
  /** Given for the computer that quick play offers to a player who is alone. */
  readonly rung?: number;
  readonly isWatching: boolean;
  readonly isReady: boolean;
  /** Whether their link has dropped, and their seat waits for them. */
  readonly isAway: boolean;
  readonly team: number;
  readonly handicap: Handicap | null;
  /** Over all their rounds in this room: those won, and the opponents that they finished ahead of. */
  readonly wins: number;
  readonly points: number;
}

/** The owner stopped it, all the other sides left, the host is stopping, it had no end, or the computer made way. */
export type MatchEnding = 'stopped' | 'left' | 'hostStopping' | 'endless' | 'someoneCame';

/** Why a match leaves the ratings as they are. */
export type Unrated = 'race' | 'noWinner' | 'computer' | 'handicap' | 'samePlayer' | 'notAgreed';

export interface RatingChange {
  readonly before: number;
  readonly after: number;
  /** The player's rated battles, with this one. */
  readonly battles: number;
}

/** What the hall has made of a match, for one of its players. */
export interface MatchReport {
  readonly seed: number;
  /** The id of the player in each seat, or `null` for a computer. It is empty while the database is away. */
  readonly players: readonly (string | null)[];
  /** `delayed` if the match will be rated once the database is back. */
  readonly rating: RatingChange | Unrated | 'delayed';
}

/** In a battle, how far a board may fall behind before the host plays it on. In a race, it waits as long as the seat does. */
export const BATTLE_LAG_MS = 3000;

/** A board as the host has it. */
export interface BoardState {
  readonly log: string;
  readonly snapshot: Snapshot;
}

/** Times such as `startsAt` are on the host's clock. */
export interface ServerMessages {
  /** `tournament` is given if the room is for one match of it. */
  welcome: { readonly code: string; readonly you: number; readonly tournament?: string };
  options: RoomOptions;
  lobby: {
    readonly members: readonly Member[];
    /** `null` in a quick-play room, which starts by itself. */
    readonly owner: number | null;
    readonly startsAt: number | null;
  };
  /** The host's time, and the round trip that it last measured to this client. */
  ping: readonly [now: number, roundTrip: number];
  /** Sent in a match when nothing else has been, so that a client can tell a silent link within a second. */
  beat: null;
  delays: readonly (readonly [member: number, roundTrip: number])[];
  said: readonly [member: number, phrase: Phrase];
  /** A round begins, or this client has come in during one. */
  round: {
    readonly setup: Setup;
    /** The member in each seat. */
    readonly members: readonly number[];
    readonly index: number;
    /** The earlier rounds, unless the client has them as they are. */
    readonly past: readonly { readonly logs: readonly string[]; readonly result: RoundResult }[] | null;
    /** When the boards' clocks read 0. */
    readonly startsAt: number;
    /** `null` while they are as they started. */
    readonly boards: readonly BoardState[] | null;
    readonly epoch: number;
  };
  logs: readonly (readonly [seat: number, text: string])[];
  attack: Attack;
  /** The seat that this player's next attack will go to, and those who aim at this player. */
  aim: readonly [target: number | null, aimedAtBy: readonly number[]];
  /** The host has played this client's board on, or disagrees with it. Logs of an earlier epoch are ignored. */
  sync: BoardState & { readonly epoch: number };
  /** `own` is this client's board as it ended, since the host may not have had the last of its log. */
  roundOver: { readonly result: RoundResult; readonly own: BoardState | null };
  /** `ending` says why, if the match was not played out. */
  matchOver: {
    readonly ending: MatchEnding | null;
    readonly winner: number | null;
    readonly standings: readonly Standing[];
  };
  /** Follows `matchOver`, for those who had a seat, once the hall has answered. */
  matchReport: MatchReport;
  /** The host is stopping, and lets the round in play finish first. */
  closing: null;
  /** Why a computer was not added. The client stays in the room. */
  declined: 'full' | 'noComputers';
  bye: Refusal;
}

/** One end of a connection. Messages arrive in the order in which they were sent, or not at all. */
export interface Link<Messages> {
  send<Type extends keyof Messages & string>(type: Type, payload: Messages[Type]): void;
  close(): void;
}
