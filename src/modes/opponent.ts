// What a player chooses before a match.

export const MOST_ROUNDS_TO_WIN = 10;

/** The computer's levels in versus, weakest first. */
export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];

/** Who plays the second side of a match: the computer on a rung of the ladder or at a level, or another person. */
export type Opponent = 'ladder' | Level | 'person';

/** How the computer plays. A level is one of these with a name. */
export interface Tuning {
  /** Pieces a minute, where the rules have no delays. */
  readonly speed: number;
  readonly skill: number;
  /** Whether it moves both as the match goes, to keep it close. */
  readonly adapts: boolean;
}

export const TUNING_RANGES = { speed: [24, 340], skill: [1, 10] } as const;

export const PRESETS: Readonly<Record<Level, Tuning>> = {
  1: { speed: 24, skill: 1, adapts: false },
  2: { speed: 48, skill: 3, adapts: false },
  3: { speed: 64, skill: 6, adapts: false },
  4: { speed: 108, skill: 8, adapts: false },
  5: { speed: 340, skill: 10, adapts: false },
};
