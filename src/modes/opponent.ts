// What a player chooses before a match.

export const MOST_ROUNDS_TO_WIN = 10;

/** The computer's levels in versus, weakest first. */
export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];

/** Who plays the second side of a match: the computer at a level, or another person. */
export type Opponent = Level | 'person';
