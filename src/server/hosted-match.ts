import type { SearchService } from '../bot/bot.ts';
import { resultOf } from '../engine/result.ts';
import { addRound, addSeats, createMatch, currentRound, logOf, type Match, type RoundResult } from '../match/match.ts';
import { isMatchOver, roundResults, winnerOf, winsOf } from '../match/result.ts';
import { type Standing, standingsOf } from '../match/standings.ts';
import { rungSeat } from '../modes/ladder.ts';
import { matchMode } from '../modes/mode.ts';
import { PRESETS } from '../modes/opponent.ts';
import { COUNTDOWN_MS, createSetup, type Seat } from '../modes/setup.ts';
import type { ClientMessages, MatchEnding, MatchReport, ServerMessages } from '../net/messages.ts';
import { MOST_SEATS, type RoomOptions } from '../net/options.ts';
import { REPLAY_LIMITS } from '../replay/limits.ts';
import { makeLog } from '../replay/log-text.ts';
import { computerSource } from '../session/bot-source.ts';
import type { InputSource } from '../session/source.ts';
import type { Guest } from './guest.ts';
import { HostedRound, type RoundHost } from './hosted-round.ts';
import { LIMITS } from './limits.ts';

/** Time for a round's message to arrive and its screen to open, before the countdown starts. */
const LEAD_MS = 700;
/** How long a round's result stays before the next. A ranking takes longer to read than one verdict. */
const BREAK_MS = { pair: 2000, crowd: 5000 } as const;

const IDLE_MS = 10_000;

/** What a match needs of its room. */
export interface MatchHost {
  readonly search: SearchService['search'];
  audience(): readonly Guest[];
  /** Whether a member with no seat should get one in the next round. */
  wantsSeat(guest: Guest): boolean;
  nextEpoch(): number;
  log(line: string): void;
  drop(guest: Guest): void;
  roundEnded(result: RoundResult, guests: readonly Guest[]): void;
}

export interface MatchSummary {
  readonly match: Match;
  /** By seat. */
  readonly guests: readonly Guest[];
  readonly winner: number | null;
  readonly standings: readonly Standing[];
  readonly ending: MatchEnding | null;
  /** Whether every player had asked to play it. */
  readonly isAgreed: boolean;
  /** The players who may not have seen it end. */
  readonly away: readonly Guest[];
}

/** A room's match, from round to round. */
export class HostedMatch {
  /** Set once the match is over. */
  summary: MatchSummary | null = null;
  isAgreed = true;
  readonly #options: RoomOptions;
  readonly #host: MatchHost;
  readonly #sources = new Map<Guest, InputSource>();
  readonly #faults = new Map<Guest, number>();
  #guests: readonly Guest[];
  #match: Match;
  #hosted: HostedRound;
  /** When the next round starts, once this one has ended. */
  #breakUntil: number | null = null;
  #isLastRound = false;
  #reports: readonly MatchReport[] = [];
  #now: number;

  constructor(options: RoomOptions, guests: readonly Guest[], seed: number, host: MatchHost, now: number) {
    const { rules, firstTo } = options;
    this.#options = options;
    this.#host = host;
    this.#guests = guests;
    this.#now = now;
    const seats = guests.map((guest, seat) => this.#seatFor(guest, seat));
    const mode = matchMode(options.mode, options.preset, rules);
    this.#match = createMatch(createSetup(rules, seed, { mode, seats, firstTo, countdown: COUNTDOWN_MS }));
    this.#hosted = this.#beginRound(now, true);
  }

  /** Those who sat through the latest round and pressed no key. */
  get idlers(): Guest[] {
    const { players } = this.#hosted.round;
    return this.#guests.filter(
      (_, seat) => players[seat].game.stats.presses === 0 && players[seat].game.time > IDLE_MS,
    );
  }

  hasSeat(guest: Guest): boolean {
    return this.#guests.includes(guest);
  }

  /** Brings a client that has just connected up to date. */
  show(guest: Guest, now: number): void {
    const hosted = this.#hosted;
    if (!this.summary) hosted.prepareFor(guest, now);
    const boards = this.#guests.map((_, seat) => hosted.boardOf(seat));
    guest.link?.send('round', { ...this.#roundMessage(hosted, true), boards, epoch: hosted.epochOf(guest) });
    const { result } = hosted.round;
    if (result) this.#sendResult(guest, result);
    if (this.summary) this.#sendOutcome(guest, this.summary);
    this.#sendReport(guest);
  }

  /** Tells each seat what the hall has made of the match, now and whenever it connects again. */
  report(reports: readonly MatchReport[]): void {
    this.#reports = reports;
    for (const guest of this.#guests) this.#sendReport(guest);
  }

  hearLog(guest: Guest, message: ClientMessages['log'], now: number): void {
    if (!this.summary) this.#hosted.hearLog(guest, message, now);
  }

  tick(now: number): void {
    if (this.summary) return;
    this.#now = now;
    if (this.#breakUntil === null) {
      this.#hosted.tick(now);
      this.#endRoundIfOver(now);
    } else if (now >= this.#breakUntil) this.#nextRound(now);
  }

  /** Lets the round in play finish, and starts no other. */
  endAfterRound(): void {
    this.#isLastRound = true;
    if (this.#breakUntil !== null) this.#finish('hostStopping');
  }

  /** Ends the match where it stands. The round in play gets no result, so nobody wins it. */
  stop(now: number, ending: MatchEnding): void {
    if (this.summary) return;
    this.#hosted.relay(now);
    this.#finish(ending);
  }

  #seatFor({ name, handling, bot, rung, team, handicap }: Guest, seat: number): Seat {
    const isBattle = this.#options.mode === 'versus';
    const hasTeams = isBattle && this.#options.teams > 0;
    return {
      team: hasTeams ? team : seat,
      handling,
      bot,
      name,
      ...(rung && rungSeat(rung)),
      ...(isBattle && handicap && { handicap }),
    };
  }

  #beginRound(now: number, sendsPast: boolean): HostedRound {
    const host = this.#host;
    for (const [seat, guest] of this.#guests.entries()) {
      if (!guest.isComputer || guest.bot === null || this.#sources.has(guest)) continue;
      const tuning = this.#match.setup.seats[seat].tuning ?? PRESETS[guest.bot];
      this.#sources.set(
        guest,
        computerSource(() => tuning, { search: host.search, stop() {} }, seat),
      );
    }
    const roundHost: RoundHost = {
      audience: () => host.audience(),
      nextEpoch: () => host.nextEpoch(),
      fault: (guest, why) => this.#fault(guest, why),
    };
    const startsAt = Math.round(now + LEAD_MS + COUNTDOWN_MS);
    const hosted = new HostedRound(currentRound(this.#match), startsAt, this.#guests, this.#sources, roundHost);
    const message = this.#roundMessage(hosted, sendsPast);
    for (const guest of host.audience()) guest.link?.send('round', { ...message, epoch: hosted.epochOf(guest) });
    return hosted;
  }

  #roundMessage({ startsAt }: HostedRound, sendsPast: boolean): Omit<ServerMessages['round'], 'epoch'> {
    const { setup, rounds } = this.#match;
    const past = (sendsPast ? rounds.slice(0, -1) : []).map(({ players, result }) => ({
      logs: players.map((player) => makeLog(logOf(player), 0 - setup.countdown)),
      result: result as RoundResult,
    }));
    const members = this.#guests.map(({ id }) => id);
    return { setup, members, index: rounds.length - 1, past: sendsPast ? past : null, startsAt, boards: null };
  }

  #fault(guest: Guest, why: string): void {
    const faults = (this.#faults.get(guest) ?? 0) + 1;
    this.#faults.set(guest, faults);
    this.#host.log(`${JSON.stringify(guest.name)}: ${why}`);
    if (faults >= LIMITS.faults) this.#host.drop(guest);
  }

  #endRoundIfOver(now: number): void {
    const hosted = this.#hosted;
    const { result } = hosted.round;
    if (!result) return;
    for (const guest of this.#host.audience()) this.#sendResult(guest, result);
    this.#host.roundEnded(result, this.#guests);
    this.#breakUntil = now + (this.#guests.length > 2 ? BREAK_MS.crowd : BREAK_MS.pair);
    const wins = result.winner === null ? 0 : winsOf(roundResults(this.#match), result.winner);
    const hasForfeit = hosted.round.players.some(({ game }) => resultOf(game).ending === 'forfeit');
    const isByLeaving = wins < this.#options.firstTo || (hasForfeit && this.#guests.length === 2);
    if (isMatchOver(this.#match)) this.#finish(isByLeaving ? 'left' : null);
    else if (this.#isLastRound) this.#finish('hostStopping');
    else if (this.#isEndless()) this.#finish('endless');
  }

  /** Whether it will never end by itself, or would soon outgrow a replay. */
  #isEndless(): boolean {
    const latest = roundResults(this.#match).slice(-LIMITS.drawsInARow);
    const players = this.#match.rounds.flatMap((round) => round.players);
    const entries = players.reduce((sum, player) => sum + player.entries.length, 0);
    const isDrawn = latest.length === LIMITS.drawsInARow && latest.every(({ winner }) => winner === null);
    return isDrawn || entries > REPLAY_LIMITS.inputs / 2;
  }

  /** Whoever has come in since the last round gets a seat in this one. */
  #nextRound(now: number): void {
    const seated = this.#guests;
    const waiting = this.#host.audience().filter((guest) => this.#host.wantsSeat(guest) && !seated.includes(guest));
    const latecomers = waiting.slice(0, MOST_SEATS - seated.length);
    const seats = latecomers.map((guest, index) => this.#seatFor(guest, seated.length + index));
    this.#guests = [...seated, ...latecomers];
    for (const guest of latecomers) guest.hasPlayed = true;
    // A latecomer would be rated on rounds that they did not play.
    this.isAgreed &&= latecomers.length === 0;
    this.#match = addSeats(this.#match, seats);
    addRound(this.#match);
    this.#breakUntil = null;
    this.#hosted = this.#beginRound(now, latecomers.length > 0);
  }

  #finish(ending: MatchEnding | null): void {
    if (this.summary) return;
    const { setup } = this.#match;
    const winner = winnerOf(this.#match);
    const standings = standingsOf(setup, roundResults(this.#match), winner);
    const away = this.#guests.filter((guest) => guest.isOutOfReach(this.#now));
    this.summary = {
      match: this.#match,
      guests: this.#guests,
      winner,
      standings,
      ending,
      isAgreed: this.isAgreed,
      away,
    };
    for (const source of this.#sources.values()) source.stop();
    for (const guest of this.#host.audience()) this.#sendOutcome(guest, this.summary);
  }

  #sendResult(guest: Guest, result: RoundResult): void {
    const seat = this.#guests.indexOf(guest);
    guest.link?.send('roundOver', { result, own: seat < 0 ? null : this.#hosted.boardOf(seat) });
  }

  #sendReport(guest: Guest): void {
    const report: MatchReport | undefined = this.#reports[this.#guests.indexOf(guest)];
    if (report) guest.link?.send('matchReport', report);
  }

  #sendOutcome({ link }: Guest, { ending, winner, standings }: MatchSummary): void {
    link?.send('matchOver', { ending, winner, standings });
  }
}
