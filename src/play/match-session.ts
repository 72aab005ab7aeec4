import { type Action, actionsIn, BIT } from '../engine/action.ts';
import type { GameEvent } from '../engine/state.ts';
import {
  bySide,
  copyMatch,
  createMatch,
  type Match,
  type MatchInput,
  type MatchSetup,
  type Pair,
  runMatch,
  SIDES,
  type Side,
  takeMatchEvents,
  winnerOf,
} from '../modes/match.ts';
import { COUNTDOWN_MS, type SessionStatus } from './session.ts';

/** How far back a late input can still be put in its place. */
const GRACE_MS = 1000;

/** Keys that act for as long as they are held, and so may be held through a countdown. */
const HELD_ACTIONS = BIT.left | BIT.right | BIT.down;

/** Plays a side without a device, on the match's own clock. */
export interface Rival {
  readonly side: Side;
  /** Its inputs up to `time`, in order. It is asked just before the match runs on to there. */
  due(match: Match, time: number): readonly MatchInput[];
}

/** A match, and how many of the session's inputs it has had. */
interface Cursor {
  readonly match: Match;
  applied: number;
}

function copyCursor({ match, applied }: Cursor, isHeard = false): Cursor {
  return { match: copyMatch(match, isHeard), applied };
}

/** A match in progress on a real clock: what `Session` is to one game. */
export class MatchSession {
  /** In order of time. */
  readonly #inputs: MatchInput[] = [];
  readonly #rival: Rival | null;
  #shown: Cursor;
  /** Trails the shown match, which is played again from here when an input comes late. */
  #settled: Cursor;
  /** The real time of match time 0, or `null` while paused. */
  #origin: number | null;
  #resumeAt: number | null = null;
  #heldInCountdown: [number, number] = [0, 0];

  constructor(setup: MatchSetup, now: number, rival: Rival | null = null) {
    this.#shown = { match: createMatch(setup, true), applied: 0 };
    this.#settled = copyCursor(this.#shown);
    this.#rival = rival;
    this.#origin = now;
  }

  /** The match to draw. A late input replaces it, so read it afresh each frame. */
  get match(): Match {
    return this.#shown.match;
  }

  /** The inputs that have made the match so far. */
  get inputs(): MatchInput[] {
    return this.#inputs.slice(0, this.#shown.applied);
  }

  get status(): SessionStatus {
    if (winnerOf(this.match) !== null) return 'over';
    if (this.#resumeAt !== null) return 'resuming';
    return this.#origin === null ? 'paused' : 'playing';
  }

  /** 3, 2 or 1 before a round or on resuming, and otherwise 0. */
  countdownBeat(now: number): number {
    const left = this.#resumeAt === null ? this.match.round.origin - this.match.time : this.#resumeAt - now;
    return Math.max(0, Math.min(3, Math.ceil((left * 3) / COUNTDOWN_MS)));
  }

  /** Brings the match up to `now`, and returns all that has happened to each side since the last tick. */
  tick(now: number): Pair<GameEvent[]> {
    const time = this.#matchTime(now);
    if (time !== null) this.#advance(time);
    return takeMatchEvents(this.match);
  }

  /** A press or release. `at` is when it really happened, which may be before the latest tick. */
  input(side: Side, action: Action, down: boolean, at: number): void {
    const time = this.#matchTime(at);
    if (time !== null) this.#record({ side, action, down, time });
    else if (down) this.#heldInCountdown[side] |= BIT[action] & HELD_ACTIONS;
    else this.#heldInCountdown[side] &= ~BIT[action];
  }

  /** Stops the clock and lets go of the players' keys, since a release may never be seen. */
  pause(now: number): void {
    this.#advance(this.#matchTime(now) ?? this.match.time);
    for (const side of SIDES) {
      if (side === this.#rival?.side) continue;
      // The repeating direction goes last, or its release would hand over to the other one.
      const actions = actionsIn(this.match.held[side]);
      if (this.match.round.games[side].keys.direction < 0) actions.reverse();
      for (const action of actions) this.#record({ side, action, down: false, time: this.match.time });
    }
    this.#run(this.#settled, this.match.time);
    this.#origin = null;
    this.#resumeAt = null;
  }

  resume(now: number): void {
    if (this.status !== 'paused') return;
    // Between rounds, a countdown is still to come.
    const { round, time } = this.match;
    this.#resumeAt = round.outcome !== null || time < round.origin ? now : now + COUNTDOWN_MS;
    this.#heldInCountdown = [0, 0];
  }

  /** The match time at a real time, or `null` while the clock is stopped. Ends a countdown that is due. */
  #matchTime(now: number): number | null {
    if (this.#resumeAt !== null && now >= this.#resumeAt) {
      const { time } = this.match;
      this.#origin = this.#resumeAt - time;
      this.#resumeAt = null;
      for (const side of SIDES) {
        for (const action of actionsIn(this.#heldInCountdown[side])) this.#record({ side, action, down: true, time });
      }
    }
    return this.#origin === null ? null : Math.floor(now - this.#origin);
  }

  #advance(time: number): void {
    if (time <= this.match.time || this.status === 'over') return;
    for (const input of this.#rival?.due(this.match, time) ?? []) this.#insert(input);
    this.#run(this.#shown, time);
    // Nothing goes back past the start of a round.
    if (this.#settled.match.round.index < this.match.round.index) this.#settled = copyCursor(this.#shown);
    this.#run(this.#settled, this.match.time - GRACE_MS);
  }

  #run(cursor: Cursor, time: number): void {
    cursor.applied = runMatch(cursor.match, this.#inputs, cursor.applied, time);
  }

  #insert(input: MatchInput): void {
    this.#inputs.splice(this.#inputs.findLastIndex(({ time }) => time <= input.time) + 1, 0, input);
  }

  #record(input: MatchInput): void {
    this.#advance(input.time);
    const { held, round, time: shownTime } = this.match;
    if (this.status === 'over' || ((held[input.side] & BIT[input.action]) !== 0) === input.down) return;
    // However late, an input keeps its player's order, and never reopens a round that has been decided.
    const previous = this.#inputs.findLast(({ side }) => side === input.side)?.time ?? 0;
    const earliest = round.outcome === null ? this.#settled.match.time : shownTime;
    const time = Math.max(input.time, previous, earliest);
    if (time < shownTime) {
      this.#playAgainWith({ ...input, time });
      return;
    }
    this.#insert({ ...input, time });
    this.#run(this.#shown, time);
  }

  /** The clock has run past an input: go back, apply it at its own time, and catch up. */
  #playAgainWith(input: MatchInput): void {
    const before = this.match;
    this.#shown = copyCursor(this.#settled, true);
    const run = (time: number): Pair<GameEvent[]> => {
      this.#run(this.#shown, time);
      return takeMatchEvents(this.match);
    };
    run(input.time);
    this.#insert(input);
    const [own, after] = [run(input.time), run(before.time)];
    const untold = takeMatchEvents(before);
    // The stretch played again has been told once. Only an outcome that differs is news.
    const news = bySide((side) =>
      after[side].filter((event) => event.kind === 'lock' && event.number > before.round.games[side].pieces),
    );
    for (const side of SIDES) this.match.round.games[side].events = [...untold[side], ...own[side], ...news[side]];
  }
}
