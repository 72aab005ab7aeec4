import { actionsIn, BIT, type Handling, type Input } from '../engine/action.ts';
import { frameEnd } from '../engine/clock.ts';
import { advance, applyInput, copyGame, press, takeEvents } from '../engine/game.ts';
import { receiveGarbage } from '../engine/garbage.ts';
import type { Rules } from '../engine/rules.ts';
import { type Game, type GameEvent, isOver } from '../engine/state.ts';
import { createSetup, type Setup, startGame } from './setup.ts';

// A match is two games on one clock, which starts at 0 and runs on through every round. The games meet
// only at the end of a frame, so the two sides' inputs may be merged in any order that keeps time.

export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];
export type Pair<T> = readonly [T, T];

const ROUND_COUNTDOWN_MS = 1500;
/** How long a round's last position stays before the next countdown. */
const BREAK_MS = 2000;
/** An odd step through the seeds, so that no two rounds of a match share their pieces. */
const SEED_STEP = 0x9e37_79b9;

/** All that fixes a match besides its inputs. */
export interface MatchSetup {
  readonly rules: Rules;
  readonly seed: number;
  /** The rounds that win the match. */
  readonly firstTo: number;
  readonly handling: Pair<Handling>;
}

/** A press or release by one side, on the match's clock. */
export interface MatchInput extends Input {
  readonly side: Side;
}

export type Outcome = Side | 'draw';

export interface Round {
  /** 0 for the first. */
  readonly index: number;
  /** The match time at which its games' clocks read 0. */
  readonly origin: number;
  readonly games: Pair<Game>;
  /** The frame in progress or, once there is an outcome, the last. */
  frame: number;
  outcome: Outcome | null;
}

/** A finished round. */
export interface RoundResult {
  readonly outcome: Outcome;
  readonly time: number;
  readonly pieces: Pair<number>;
  readonly attack: Pair<number>;
}

export interface Match {
  readonly setup: MatchSetup;
  /** Whole milliseconds. It stops when the match is won. */
  time: number;
  round: Round;
  results: readonly RoundResult[];
  /** Each side's keys that are down, as a mask of `BIT`. */
  readonly held: [number, number];
}

export function bySide<T>(make: (side: Side) => T): Pair<T> {
  return [make(0), make(1)];
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** One side's game in one round. Both sides have the same seed, and so the same pieces. */
export function roundSetup({ rules, seed, handling }: MatchSetup, index: number, side: Side): Setup {
  return createSetup(rules, (seed + index * SEED_STEP) >>> 0, {
    mode: { kind: 'versus' },
    handling: handling[side],
    countdown: ROUND_COUNTDOWN_MS,
  });
}

/** Its games keep their events only if `isHeard`. */
export function createMatch(setup: MatchSetup, isHeard = false): Match {
  return { setup, time: 0, round: createRound(setup, 0, 0, isHeard), results: [], held: [0, 0] };
}

function createRound(setup: MatchSetup, index: number, start: number, isHeard: boolean): Round {
  const games = bySide((side) => startGame(roundSetup(setup, index, side), isHeard ? [] : null));
  return { index, origin: start + ROUND_COUNTDOWN_MS, games, frame: 0, outcome: null };
}

/** An independent copy, which plays on exactly as the original would. */
export function copyMatch(match: Match, isHeard = false): Match {
  const games = bySide((side) => copyGame(match.round.games[side], isHeard ? [] : null));
  return { ...match, round: { ...match.round, games }, held: [...match.held] };
}

export function winsOf({ results }: Pick<Match, 'results'>): Pair<number> {
  return bySide((side) => results.filter(({ outcome }) => outcome === side).length);
}

export function winnerOf(match: Match): Side | null {
  const { outcome } = match.round;
  if (outcome === null || outcome === 'draw') return null;
  return winsOf(match)[outcome] >= match.setup.firstTo ? outcome : null;
}

/** Runs the clock up to `time`, a frame at a time. It never runs back. */
export function advanceMatch(match: Match, time: number): void {
  while (winnerOf(match) === null) {
    const { round } = match;
    const dueAt = round.origin + frameEnd(round.frame) + (round.outcome === null ? 0 : BREAK_MS);
    match.time = Math.max(match.time, Math.min(dueAt, time));
    if (round.outcome === null) for (const game of round.games) advance(game, match.time - round.origin);
    if (dueAt > time) return;
    if (round.outcome === null) endFrame(match);
    else startNextRound(match);
  }
}

export function applyMatchInput(match: Match, { side, action, down, time }: MatchInput): void {
  advanceMatch(match, time);
  const { round, held } = match;
  held[side] = down ? held[side] | BIT[action] : held[side] & ~BIT[action];
  if (round.outcome === null) applyInput(round.games[side], { action, down, time: match.time - round.origin });
}

/** Plays on to `time`, with the inputs that are due from index `from` on. Returns the index of the first left over. */
export function runMatch(match: Match, inputs: readonly MatchInput[], from: number, time: number): number {
  let next = from;
  for (; inputs[next]?.time <= time; next++) {
    advanceMatch(match, inputs[next].time);
    if (winnerOf(match) !== null) return next;
    applyMatchInput(match, inputs[next]);
  }
  advanceMatch(match, time);
  return next;
}

/** The match that these inputs make, as it stands at `time`. */
export function playMatch(setup: MatchSetup, inputs: readonly MatchInput[], time: number): Match {
  const match = createMatch(setup);
  runMatch(match, inputs, 0, time);
  return match;
}

/** Each side's events since the last call. */
export function takeMatchEvents({ round }: Match): Pair<GameEvent[]> {
  return bySide((side) => takeEvents(round.games[side]));
}

/** Both sides have finished the frame: their attacks cross, and whoever has topped out loses. */
function endFrame(match: Match): void {
  const { round } = match;
  const { games } = round;
  for (const side of SIDES) {
    for (const rows of games[side].garbage.outgoing.splice(0))
      receiveGarbage(games[otherSide(side)], rows, round.frame);
  }
  if (!games.some(isOver)) {
    round.frame++;
    return;
  }
  const outcome = SIDES.find((side) => !isOver(games[side])) ?? 'draw';
  const pieces = bySide((side) => games[side].pieces);
  const attack = bySide((side) => games[side].stats.attack);
  round.outcome = outcome;
  match.results = [...match.results, { outcome, time: frameEnd(round.frame), pieces, attack }];
}

function startNextRound(match: Match): void {
  const { index, games } = match.round;
  match.round = createRound(match.setup, index + 1, match.time, games[0].events !== null);
  // A key that is still down counts as pressed in the new countdown.
  for (const side of SIDES) {
    for (const action of actionsIn(match.held[side])) press(match.round.games[side], action, -ROUND_COUNTDOWN_MS);
  }
}
