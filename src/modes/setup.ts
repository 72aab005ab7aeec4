import { DEFAULT_HANDLING, type Handling } from '../engine/action.ts';
import { createGame } from '../engine/game.ts';
import { roomForGarbage } from '../engine/garbage.ts';
import type { Goal } from '../engine/goal.ts';
import { startLevels } from '../engine/levels.ts';
import type { Rules } from '../engine/rules.ts';
import type { Game, GameConfig, GameEvent } from '../engine/state.ts';
import { goalOf, isSoloMode, type Mode, seedOf } from './mode.ts';
import type { Level, Tuning } from './opponent.ts';
import { rulesUnder } from './versus.ts';

/** The countdown before a timed mode and on resuming: three beats. */
export const COUNTDOWN_MS = 1500;

/** 3, 2 or 1 with this long to go, and 0 once the countdown is over. */
export function countdownBeatOf(leftMs: number): number {
  return Math.max(0, Math.min(3, Math.ceil((leftMs * 3) / COUNTDOWN_MS)));
}

/** An odd step through the seeds, so that no two rounds of a match share their pieces. */
const SEED_STEP = 0x9e37_79b9;

/** What evens out a battle between unequal players. */
export interface Handicap {
  /** The share of its attacks that a seat sends, in percent. */
  readonly send: number;
  /** The garbage rows that it starts each round with. They never fill more than half of the field. */
  readonly garbage: number;
}

export const NO_HANDICAP: Handicap = { send: 100, garbage: 0 };
export const HANDICAP_RANGES = { send: [0, 400], garbage: [0, 12] } as const;

/** One player's place in a match. */
export interface Seat {
  /** Seats of one team never attack each other, and win together. */
  readonly team: number;
  readonly handling: Handling;
  /** The computer's level, or `null` for a person. It is only a label: a log plays the same whoever made it. */
  readonly bot: Level | null;
  /** Where the computer differs from its level. With this a saved match goes on as it began. */
  readonly tuning?: Tuning;
  readonly name?: string;
  readonly handicap?: Handicap;
}

/** All that fixes a match besides its logs. A solo game is a match with one seat. */
export interface Setup extends Omit<GameConfig, 'goal' | 'handling'> {
  readonly mode: Mode;
  readonly seats: readonly Seat[];
  /** The rounds that win the match. */
  readonly firstTo: number;
  /** Whether the player picked the seed, and so may have known the pieces. */
  readonly seedChosen: boolean;
  /** Whether the game had help: taken over from a replay, undone, or played by the computer. */
  readonly assisted: boolean;
}

/** The rule set's own solo game from its lowest level, but for `changes`. `handling` is that of the one seat. */
export function createSetup(
  rules: Rules,
  seed: number,
  { handling = DEFAULT_HANDLING, ...changes }: Partial<Setup> & { readonly handling?: Handling } = {},
): Setup {
  return {
    rules,
    mode: { kind: 'marathon', endless: false },
    seats: [{ team: 0, handling, bot: null }],
    firstTo: 1,
    seed,
    seedChosen: false,
    assisted: false,
    startLevel: startLevels(rules.levels).min,
    gravity: true,
    countdown: 0,
    position: null,
    ...changes,
  };
}

/** What one seat plays in one round. All seats have the same seed, and so the same pieces. */
export function configOf(setup: Setup, seat = 0, round = 0): GameConfig {
  const { mode, seats, startLevel, gravity, countdown, position } = setup;
  const rules = mode.kind === 'versus' && mode.preset ? rulesUnder(setup.rules, mode.preset) : setup.rules;
  const seed = (setup.seed + round * SEED_STEP) >>> 0;
  const { handling, handicap = NO_HANDICAP } = seats[seat];
  const goal = withStartingGarbage(goalOf(mode, rules), Math.min(handicap.garbage, roomForGarbage(rules)));
  return { rules, goal, seed, startLevel, handling, gravity, countdown, position };
}

function withStartingGarbage(goal: Goal, rows: number): Goal {
  if (rows === 0) return goal;
  return { ...goal, garbageDue: (game) => (game.pieces === 0 ? rows : (goal.garbageDue?.(game) ?? 0)) };
}

/** The first seat's game in the first round, which for a solo game is all there is. */
export function startGame(setup: Setup, events: GameEvent[] | null = null): Game {
  return createGame(configOf(setup), events);
}

export function isSolo({ seats }: Setup): boolean {
  return seats.length === 1;
}

/** Whether the game counts only if finished, and the shorter time wins. */
export function ranksByTime({ mode, rules }: Setup): boolean {
  return goalOf(mode, rules).measure === 'time';
}

function hasSameValues(a: object, b: object): boolean {
  return Object.keys({ ...a, ...b }).every((key) => a[key as never] === b[key as never]);
}

/**
 * Whether a game may enter the hall of fame: its setup is the one that the menu builds from the player's choices, with
 * gravity on. The player's name and handling are their own, and the countdown may be shorter.
 */
export function isRanked(setup: Setup): boolean {
  const { rules, mode, seed, seats, startLevel, countdown } = setup;
  const { name, handling } = seats[0];
  const seedChosen = setup.seedChosen && seedOf(mode) === null;
  const allowed = createSetup(rules, seed, { mode, seedChosen, startLevel, countdown, handling });
  return (
    isSolo(setup) &&
    isSoloMode(mode) &&
    countdown <= COUNTDOWN_MS &&
    hasSameValues(setup, { ...allowed, seats }) &&
    hasSameValues(seats[0], { ...allowed.seats[0], name })
  );
}
