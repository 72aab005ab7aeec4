import type { Game } from '../engine/state.ts';
import { defineMode } from './definition.ts';
import { sprintGoal } from './sprint.ts';

const COUNTS = ['lines', 'score', 'attack', 'bestCombo', 'perfectClears', 'spinDouble', 'quad', 'finesse'] as const;
export type Count = (typeof COUNTS)[number];

/** A replay states the whole goal, so it plays the same whatever becomes of the challenge. */
export interface ChallengeMode {
  readonly kind: 'challenge';
  readonly id: string;
  /** `finesse` is judged from the log, so to the engine it is a sprint of `target` lines. */
  readonly count: Count;
  /** The count that finishes the game. */
  readonly target: number;
  /** The game also ends after so many pieces, plus `earns` for each one counted. */
  readonly pieces?: number;
  readonly earns?: number;
  /** It also ends once more than so many lines have cleared for each one counted. */
  readonly linesEach?: number;
}

export function countOf({ count }: ChallengeMode, { lines, score, stats }: Game): number {
  return { ...stats, ...stats.clears, lines, score, finesse: 0 }[count] ?? 0;
}

export function piecesAllowed(mode: ChallengeMode, game: Game): number | undefined {
  return mode.pieces && mode.pieces + (mode.earns ?? 0) * countOf(mode, game);
}

export function hasWastedLines(mode: ChallengeMode, game: Game): boolean {
  return !!mode.linesEach && game.lines > mode.linesEach * countOf(mode, game);
}

/** As much of one thing as a limit allows, at a steady speed. */
export const challenge = defineMode({
  kind: 'challenge',
  names: ['challenge'],
  hasCountdown: true,
  fields: {
    id: /^[a-z-]{1,32}$/,
    count: COUNTS,
    target: 'number',
    pieces: 'number?',
    earns: 'number?',
    linesEach: 'number?',
  },
  create: (): ChallengeMode => ({ kind: 'challenge', id: 'lines', count: 'lines', target: 40 }),
  goal: (mode) =>
    mode.count === 'finesse'
      ? sprintGoal(mode.target)
      : {
          measure: 'score',
          keepsLevel: true,
          progress: (game) => ({ count: countOf(mode, game), target: mode.target, pieces: piecesAllowed(mode, game) }),
          isReached: (game) =>
            countOf(mode, game) >= mode.target ||
            game.pieces === piecesAllowed(mode, game) ||
            hasWastedLines(mode, game),
        },
});
