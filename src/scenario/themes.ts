/** The kinds of goal that a scenario may have, and so the themes of puzzles. */
export const THEMES = ['spin', 'perfect', 'dig', 'survive'] as const;
export type Theme = (typeof THEMES)[number];
