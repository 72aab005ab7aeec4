import * as v from 'valibot';
import type { SearchService } from '../bot/bot.ts';
import { canonicalJson } from '../engine/hash.ts';
import { InputError } from '../i18n/problem.ts';
import type { Level } from '../modes/opponent.ts';
import {
  CLIENT_SCHEMAS,
  type ClientMessages,
  type Link,
  type MatchEnding,
  type MatchReport,
  type Refusal,
  type RoomListing,
  type ServerMessages,
} from '../net/messages.ts';
import type { RoomOptions } from '../net/options.ts';
import { MEMBER_COMMANDS, OWNER_COMMANDS } from './commands.ts';
import type { Fixture, FixtureOutcome } from './fixture.ts';
import { FixtureReferee } from './fixture.ts';
import type { Guest, Visitor } from './guest.ts';
import { HostedMatch, type MatchHost, type MatchSummary } from './hosted-match.ts';
import type { Sender } from './http.ts';
import { LIMITS } from './limits.ts';
import { Roster } from './roster.ts';
import { StandIn } from './stand-in.ts';

const QUICK_START_MS = 12_000;
const DELAYS_EVERY_MS = 2000;
/** A round trip that has changed by less is not worth a message. */
const LEAST_DELAY_CHANGE_MS = 15;
/** The list of members goes to every member, so a large room sends it less often: this long for each. */
const LOBBY_MS_A_MEMBER = 5;

/** What a room needs of the process that it runs in. */
export interface RoomServices {
  readonly search: SearchService['search'];
  randomSeed(): number;
  mayAddComputer(owner: Sender): boolean;
  log(line: string): void;
  listingChanged(): void;
  /** Gives a report for each seat. */
  matchEnded(summary: MatchSummary): Promise<readonly MatchReport[]>;
  fixtureEnded(outcome: FixtureOutcome): void;
}

/** A room: its members, its lobby and its matches. It knows no transport, and no clock but each `now`. */
export class GameRoom {
  readonly code: string;
  /** A room of quick play or of a tournament has no owner, and starts by itself. */
  readonly isQuick: boolean;
  readonly referee: FixtureReferee | null;
  readonly standIn: StandIn | null;
  readonly roster = new Roster();
  options: RoomOptions;
  readonly #services: RoomServices;
  #match: HostedMatch | null = null;
  /** Kept for a seat whose link was down when the match ended. */
  #lastMatch: HostedMatch | null = null;
  #startsAt: number | null = null;
  #owner: Guest | null = null;
  #epoch = 0;
  #isClosing = false;
  #hasChanged = false;
  #lobbySentAt = 0;
  /** The round trips that the members were last told of. */
  #delays = { checkedAt: 0, sent: new Map<number, number>() };

  constructor(code: string, options: RoomOptions, isQuick: boolean, services: RoomServices, fixture?: Fixture) {
    this.referee = fixture ? new FixtureReferee(fixture) : null;
    this.standIn = isQuick && !fixture ? new StandIn(this) : null;
    this.code = code;
    this.options = options;
    this.isQuick = isQuick;
    this.#services = services;
  }

  /** The room's maker until they leave, and then the longest-present player, or else spectator. Watching changes nothing. */
  get owner(): Guest | null {
    const { people } = this.roster;
    if (this.isQuick) return null;
    if (this.#owner && people.includes(this.#owner)) return this.#owner;
    this.#owner = people.find(({ id, isWatching }) => id === 0 || !isWatching) ?? people.at(0) ?? null;
    return this.#owner;
  }

  get isPlaying(): boolean {
    return this.#match !== null;
  }

  get isEmpty(): boolean {
    return this.roster.guests.every(({ isComputer }) => isComputer);
  }

  get listing(): RoomListing {
    const { code, options } = this;
    // Quick play sends newcomers first to rooms that are not playing, and the stand-in makes way for them.
    const isPlaying = this.isPlaying && !this.standIn?.isPlaying;
    const { rules, mode, seats } = options;
    const players = this.roster.players.length;
    return { code, owner: this.owner?.name ?? '', rules: rules.name, mode, players, seats, isPlaying };
  }

  /** Lets a visitor in, or back in. One who is refused is told why, and gives `null`. */
  admit(arriving: Visitor, link: Link<ServerMessages>, now: number): Guest | null {
    const visitor = this.referee?.admit(arriving) ?? arriving;
    const guest = this.#isClosing
      ? 'stopped'
      : (this.roster.recognise(visitor) ?? this.roster.add(visitor, this.options));
    if (typeof guest === 'string') {
      sendAway(link, guest);
      return null;
    }
    if (guest.link) sendAway(guest.link, 'replaced');
    guest.key = visitor.key;
    guest.address = visitor.address ?? '';
    guest.connect(link, now);
    link.send('welcome', { code: this.code, you: guest.id, tournament: this.referee?.fixture.tournament });
    link.send('options', this.options);
    link.send('lobby', this.#lobby());
    this.#delays.sent.clear();
    (this.#match ?? (this.#lastMatch?.hasSeat(guest) ? this.#lastMatch : null))?.show(guest, now);
    this.#hasChanged = true;
    return guest;
  }

  /** A link has closed: by choice, or else the member's place waits for them. */
  disconnect(guest: Guest, link: Link<ServerMessages>, isByChoice: boolean, now: number): void {
    if (guest.link !== link) return;
    Object.assign(guest, { link: null, awaySince: now, isReady: false });
    if (isByChoice) this.roster.remove(guest);
    this.#hasChanged = true;
  }

  dismiss(guest: Guest, why: Refusal): void {
    if (guest.link) sendAway(guest.link, why);
    this.roster.remove(guest);
    this.#hasChanged = true;
  }

  /** Takes anything that a client sends. Whatever is not a message of ours costs the sender their place. */
  hear(guest: Guest, type: string, payload: unknown, now: number): void {
    if (guest.hasLeft) return;
    const schema = Object.hasOwn(CLIENT_SCHEMAS, type) ? CLIENT_SCHEMAS[type as keyof ClientMessages] : v.never();
    const read = v.safeParse(schema, payload, { abortEarly: true });
    try {
      if (read.success) this.#obey(guest, { type, payload: read.output } as Message, now);
      else this.dismiss(guest, 'misbehaved');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.dismiss(guest, 'misbehaved');
    }
  }

  /** Call it some thirty times a second. */
  tick(now: number): void {
    for (const guest of this.roster.guests) {
      guest.pingIfDue(now);
      if (this.#match) guest.beatIfDue(now);
      if (guest.awaySince === null || now - guest.awaySince <= LIMITS.awayMs) continue;
      this.roster.lapse(guest);
      this.#hasChanged = true;
    }
    if (this.standIn?.update(now)) this.#hasChanged = true;
    this.#match?.tick(now);
    this.#closeMatchIfOver();
    if (!this.#match) this.#forfeitIfNoShow(now);
    if (this.#isClosing && !this.#match) this.close();
    if (!this.#match && (this.#hasChanged || this.#startsAt !== null)) this.#startIfDue(now);
    if (this.#hasChanged && now - this.#lobbySentAt >= this.roster.guests.length * LOBBY_MS_A_MEMBER) {
      this.#sendLobby(now);
    }
    if (now - this.#delays.checkedAt >= DELAYS_EVERY_MS) this.#sendDelays(now);
  }

  hasSeatInPlay(guest: Guest): boolean {
    return this.#match?.hasSeat(guest) ?? false;
  }

  setOptions(options: RoomOptions): void {
    if (options.teams !== this.options.teams) this.roster.dealTeams(options);
    const gameOf = (of: RoomOptions): string => canonicalJson({ ...of, isListed: null, seats: null });
    if (gameOf(options) !== gameOf(this.options)) this.clearReady();
    this.options = options;
    this.#broadcast('options', options);
  }

  /** Ready was said of another game. A bot that plays from its own client takes any. */
  clearReady(): void {
    for (const guest of this.roster.people) if (guest.bot === null) guest.isReady = false;
  }

  addComputer(level: Level, { link, sender }: Guest): void {
    if (!this.roster.hasRoom(false, this.options)) link?.send('declined', 'full');
    else if (!this.#services.mayAddComputer(sender)) link?.send('declined', 'noComputers');
    else this.roster.addComputer(level, this.options, sender);
  }

  /** Whether a player has asked to be in the next match. */
  hasAsked(guest: Guest): boolean {
    return guest.isReady || (this.isQuick && !guest.hasPlayed && guest.awaySince === null);
  }

  /**
   * Starts a match, if there are two sides to play it. An owner's Start also seats those who wait in the lobby and are not
   * ready, and that match is not rated.
   */
  start(now: number, starter?: Guest): void {
    const { options, roster } = this;
    const isWaiting = ({ isElsewhere, awaySince }: Guest): boolean => !!starter && !isElsewhere && awaySince === null;
    const players = roster.players.filter((guest) => this.hasAsked(guest) || isWaiting(guest));
    const isAgreed = players.every((guest) => this.hasAsked(guest) || guest === starter);
    const hasTeams = options.mode === 'versus' && options.teams > 0;
    const sides = new Set(players.map(({ id, team }) => (hasTeams ? team : id)));
    if (this.#match || this.#isClosing || this.referee?.isDecided || sides.size < 2) return;
    const host: MatchHost = {
      search: this.#services.search,
      audience: () => roster.guests,
      wantsSeat: (guest) =>
        !guest.isWatching && (this.isQuick ? this.hasAsked(guest) : !guest.isElsewhere && guest.awaySince === null),
      nextEpoch: () => ++this.#epoch,
      log: (line) => this.#services.log(line),
      drop: (guest) => this.dismiss(guest, 'misbehaved'),
      roundEnded: (result, seated) => {
        roster.score(result, seated);
        this.#hasChanged = true;
      },
    };
    for (const guest of roster.people) guest.isReady = false;
    for (const guest of players) guest.hasPlayed = true;
    this.#startsAt = null;
    // Clients hear of every member before they hear of a seat for one.
    this.#sendLobby(now);
    this.#match = new HostedMatch(options, players, this.#services.randomSeed(), host, now);
    this.#match.isAgreed = isAgreed;
    this.#services.listingChanged();
  }

  stopMatch(now: number, ending: MatchEnding = 'stopped'): void {
    this.#match?.stop(now, ending);
    this.#closeMatchIfOver();
  }

  /** The host is stopping. A round in play may finish, and then everyone is told. */
  closeAfterRound(): void {
    this.#isClosing = true;
    this.#broadcast('closing', null);
    this.#match?.endAfterRound();
  }

  close(): void {
    for (const guest of this.roster.guests) this.dismiss(guest, 'stopped');
  }

  #obey(guest: Guest, message: Message, now: number): void {
    if (message.type === 'log') this.#match?.hearLog(guest, message.payload, now);
    else if (message.type === 'pong') guest.hearPong(now);
    else if (message.type === 'strategy') guest.strategy = message.payload;
    else if (message.type === 'say') {
      if (guest.phrases.take(now)) this.#broadcast('said', [guest.id, message.payload]);
    } else if (guest.lobbyMessages.take(now)) {
      const commands = guest === this.owner ? { ...MEMBER_COMMANDS, ...OWNER_COMMANDS } : MEMBER_COMMANDS;
      const before = JSON.stringify(this.#lobby());
      commands[message.type]?.(this, guest, message.payload as never, now);
      this.#hasChanged ||= message.type === 'options' || JSON.stringify(this.#lobby()) !== before;
    }
  }

  #closeMatchIfOver(): void {
    const summary = this.#match?.summary;
    if (!summary) return;
    // Nobody should have to keep playing a stranger who has walked away.
    if (this.isQuick && !this.referee) for (const guest of this.#match?.idlers ?? []) guest.isWatching = true;
    this.#lastMatch = this.#match;
    this.#match = null;
    this.#hasChanged = true;
    this.standIn?.matchEnded(summary);
    const ended = this.#lastMatch;
    void this.#services.matchEnded(summary).then((reports) => ended?.report(reports));
    const outcome = this.referee?.ended(summary);
    if (outcome) this.#services.fixtureEnded(outcome);
  }

  #forfeitIfNoShow(now: number): void {
    const outcome = this.referee?.noShow(this.roster.players, now);
    if (!outcome) return;
    this.#services.fixtureEnded(outcome);
    for (const guest of this.roster.guests) this.dismiss(guest, 'matchDecided');
  }

  /** A match starts when every player is ready and, in quick play, a little after two have asked. */
  #startIfDue(now: number): void {
    const { players } = this.roster;
    const present = players.filter((guest) => this.hasAsked(guest) && !guest.isComputer);
    const startsAt = this.isQuick && present.length >= 2 ? (this.#startsAt ?? Math.round(now + QUICK_START_MS)) : null;
    this.#hasChanged ||= startsAt !== this.#startsAt;
    this.#startsAt = startsAt;
    const isEveryoneReady = players.every(({ isReady }) => isReady) && players.some(({ isComputer }) => !isComputer);
    if (isEveryoneReady || this.standIn?.isAccepted || (startsAt !== null && now >= startsAt)) this.start(now);
  }

  #lobby(): ServerMessages['lobby'] {
    const members = this.roster.guests.map(({ member }) => member);
    return { members, owner: this.owner?.id ?? null, startsAt: this.#startsAt };
  }

  #sendLobby(now: number): void {
    this.#hasChanged = false;
    this.#lobbySentAt = now;
    this.#broadcast('lobby', this.#lobby());
    this.#services.listingChanged();
  }

  #sendDelays(now: number): void {
    const delays = this.roster.people.map(({ id, roundTrip }) => [id, roundTrip] as const);
    // A round trip of 0 has not been measured yet.
    const isTold = ([id, delay]: (typeof delays)[number]): boolean =>
      Math.abs(delay - (this.#delays.sent.get(id) || Number.POSITIVE_INFINITY)) < LEAST_DELAY_CHANGE_MS;
    this.#delays.checkedAt = now;
    if (delays.every(isTold)) return;
    this.#delays.sent = new Map(delays);
    this.#broadcast('delays', delays);
  }

  #broadcast<Type extends keyof ServerMessages>(type: Type, payload: ServerMessages[Type]): void {
    for (const { link } of this.roster.guests) link?.send(type, payload);
  }
}

type Message = { [Type in keyof ClientMessages]: { type: Type; payload: ClientMessages[Type] } }[keyof ClientMessages];

function sendAway(link: Link<ServerMessages>, why: Refusal): void {
  link.send('bye', why);
  link.close();
}
