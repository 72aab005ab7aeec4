import { type Action, actionsIn, BIT } from '../engine/action.ts';
import { advance, takeEvents } from '../engine/game.ts';
import type { Log, LogEntry } from '../engine/log.ts';
import { activePiece, type Game, type GameEvent } from '../engine/state.ts';
import type { InputError } from '../i18n/problem.ts';
import type { MatchFeed } from '../match/feed.ts';
import {
  addRound,
  createMatch,
  currentRound,
  logOf,
  type Match,
  nextRoundAt,
  type RoundResult,
} from '../match/match.ts';
import { awaitsClocks, type Delivery, endRoundIfDecided, report } from '../match/referee.ts';
import { isMatchOver, type MatchResult, matchResultOf, matchTime, roundResults } from '../match/result.ts';
import { COUNTDOWN_MS, countdownBeatOf, type Setup } from '../modes/setup.ts';
import type { Replay } from '../replay/replay.ts';
import { PlayClock } from './clock.ts';
import { HELD_ACTIONS, LiveBoard } from './live-board.ts';
import type { InputSource } from './source.ts';

export type SessionStatus = 'playing' | 'paused' | 'resuming' | 'over';

/** What a session keeps for each seat, through all rounds. */
interface SeatState {
  /** Who plays it, unless a person does. */
  source: InputSource | null;
  /** The keys that its person has down, as a mask of `BIT`. */
  held: number;
  unread: GameEvent[];
}

/**
 * A match of one or more seats on the real clock: the loop that the browser and the terminal share. It pauses, turns
 * keys into logs, and carries the referee's attacks between boards. Each `now` is real milliseconds from any origin.
 */
export class Session implements MatchFeed {
  readonly match: Match;
  /** Stops the clock as soon as there is a piece to move, until a person moves it. */
  waitsForMove = false;
  readonly #clock = new PlayClock();
  readonly #seats: readonly SeatState[];
  readonly #deliveries: Delivery[] = [];
  #boards: readonly LiveBoard[] = [];
  /** How far the match's clock has run. */
  #time: number;

  /** Given a setup it starts at `now`. Given a match so far, such as a saved one, it waits there, paused. */
  constructor(from: Setup | Match, now: number) {
    const isSaved = 'rounds' in from;
    this.match = isSaved ? from : createMatch(from);
    this.#seats = this.setup.seats.map(() => ({ source: null, held: 0, unread: [] }));
    this.#time = matchTime(this.match);
    this.#seatBoards();
    for (const seat of this.#seats.keys()) this.#releaseKeys(seat);
    if (!isSaved) this.#clock.resume(this.#time, now);
    this.#clock.wake(now);
    this.#referee();
  }

  get setup(): Setup {
    return this.match.setup;
  }

  get games(): Game[] {
    return this.#boards.map(({ game }) => game);
  }

  /** The first seat's game. */
  get game(): Game {
    return this.#boards[0].game;
  }

  /** The first seat's entries in this round, as far as no late input can change them. */
  get entries(): readonly LogEntry[] {
    return currentRound(this.match).players[0].entries;
  }

  /** By seat, the end of this round's logs that `match` does not have yet. */
  get unreported(): Log[] {
    return this.#boards.map(({ unreported }) => unreported);
  }

  get results(): RoundResult[] {
    return roundResults(this.match);
  }

  get roundResult(): RoundResult | null {
    return currentRound(this.match).result;
  }

  get result(): MatchResult {
    return matchResultOf(this.match, this.games);
  }

  get status(): SessionStatus {
    return isMatchOver(this.match) ? 'over' : this.#clock.status;
  }

  /** Why an input source gave up, if one has. */
  get failure(): InputError | null {
    return this.#seats.find(({ source }) => source?.failure)?.source?.failure ?? null;
  }

  get logs(): Replay['logs'] {
    const logs = this.match.rounds.map(({ players }) => players.map(logOf));
    logs[logs.length - 1] = this.unreported.map(({ entries, time }, seat) => ({
      entries: [...logs[logs.length - 1][seat].entries, ...entries],
      time,
    }));
    return logs;
  }

  replay(): Replay {
    return { setup: this.setup, logs: this.logs, result: this.result };
  }

  /** Gives a seat to an input source, which is stopped when the match ends or by `stop`. */
  seat(seat: number, source: InputSource): void {
    this.#seats[seat].source?.stop();
    this.#seats[seat].source = source;
    this.#releaseKeys(seat);
    source.start(this.#boards[seat].game);
  }

  stop(): void {
    for (const { source } of this.#seats) source?.stop();
  }

  /** 3, 2 or 1 before a round or on resuming, and otherwise 0. */
  countdownBeat(now: number): number {
    const { resumesAt } = this.#clock;
    return countdownBeatOf(resumesAt === null ? currentRound(this.match).origin - this.#time : resumesAt - now);
  }

  tick(now: number, seat = 0): GameEvent[] {
    this.#runTo(now);
    this.#collectEvents();
    return this.#seats[seat].unread.splice(0);
  }

  /** A person's press or release. `at` is when it really happened, which may be before the latest tick. */
  input(action: Action, down: boolean, at: number, seat = 0): void {
    const time = this.#runTo(at);
    if (down && time !== null) {
      this.waitsForMove = false;
      this.#clock.release(at);
    }
    const state = this.#seats[seat];
    state.held = down ? state.held | BIT[action] : state.held & ~BIT[action];
    if (time !== null) this.#record(seat, { time: time - currentRound(this.match).origin, action, down });
  }

  /** Stops the clock and lets go of people's keys, since a release may never be seen. */
  pause(now: number): void {
    this.#runTo(now);
    for (const [seat, { source }] of this.#seats.entries()) if (!source) this.#releaseKeys(seat);
    for (const board of this.#boards) board.report();
    this.#clock.pause();
  }

  resume(now: number, countdown = COUNTDOWN_MS): void {
    if (this.status !== 'paused') return;
    // Before and between rounds, a countdown is still to come.
    const { origin, result } = currentRound(this.match);
    this.#clock.resume(this.#time, result || this.#time < origin ? now : now + countdown);
    for (const state of this.#seats) state.held = 0;
  }

  /** Brings the match up to a real time. Returns that as match time, or `null` while the clock is stopped. */
  #runTo(now: number): number | null {
    if (this.#clock.wake(now)) this.#pressHeldKeys(HELD_ACTIONS);
    const time = this.#clock.read(now);
    if (time === null || time <= this.#time || isMatchOver(this.match)) return time;
    if (time >= (nextRoundAt(currentRound(this.match)) ?? Number.POSITIVE_INFINITY)) this.#startNextRound();
    const boardTime = time - currentRound(this.match).origin;
    for (const [seat, entry] of this.#askSources(boardTime, now)) {
      this.#runBoards(entry.time);
      this.#record(seat, entry);
    }
    this.#runBoards(boardTime);
    this.#time = time;
    if (this.waitsForMove && activePiece(this.game)) this.#clock.hold(time);
    return time;
  }

  /** The sources' entries up to `time`, each with its seat, in order of time. */
  #askSources(time: number, now: number): (readonly [number, LogEntry])[] {
    if (this.roundResult || !this.#seats.some(({ source }) => source)) return [];
    this.#collectEvents();
    return this.#seats
      .flatMap(({ source }, seat) =>
        (source?.due(this.#boards[seat].game, time, now) ?? []).map((entry) => [seat, entry] as const),
      )
      .sort(([, a], [, b]) => a.time - b.time);
  }

  #runBoards(time: number): void {
    if (this.roundResult) return;
    for (const { game } of this.#boards) advance(game, time);
    this.#referee();
  }

  #record(seat: number, entry: LogEntry): void {
    if (this.roundResult) return;
    this.#boards[seat].record(entry);
    this.#referee();
  }

  /** Tells the referee what is new, hands out the attacks that follow, and ends the round if that decides it. */
  #referee(): void {
    const round = currentRound(this.match);
    for (const board of this.#boards) board.reportNews();
    for (const { to, attack } of this.#deliveries.splice(0)) this.#boards[to].takeIn(attack);
    if (!awaitsClocks(round)) return;
    for (const board of this.#boards) board.report();
    endRoundIfDecided(round);
    if (isMatchOver(this.match)) this.stop();
  }

  #collectEvents(): void {
    for (const [seat, { source, unread }] of this.#seats.entries()) {
      const events = takeEvents(this.#boards[seat].game);
      if (events.length === 0) continue;
      source?.tell(events);
      for (const event of events) unread.push(event);
    }
  }

  #seatBoards(): void {
    const round = currentRound(this.match);
    this.#boards = round.players.map(
      ({ game }, seat) => new LiveBoard(game, (log) => void this.#deliveries.push(...report(round, seat, log))),
    );
  }

  #startNextRound(): void {
    addRound(this.match);
    this.#seatBoards();
    for (const [seat, state] of this.#seats.entries()) {
      state.unread = [];
      state.source?.start(this.#boards[seat].game);
    }
    this.#pressHeldKeys(~0);
  }

  #pressHeldKeys(mask: number): void {
    for (const [seat, { held }] of this.#seats.entries()) {
      const { time } = this.#boards[seat].game;
      for (const action of actionsIn(held & mask)) this.#record(seat, { time, action, down: true });
    }
  }

  #releaseKeys(seat: number): void {
    const { time, keys } = this.#boards[seat].game;
    // The repeating direction goes last, or its release would hand over to the other one.
    const actions = actionsIn(keys.held);
    if (keys.direction < 0) actions.reverse();
    for (const action of actions) this.#record(seat, { time, action, down: false });
    this.#seats[seat].held = 0;
  }
}
