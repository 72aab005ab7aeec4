import type { Game } from './state.ts';

/** What a mode adds to a rule set. The engine calls each hook that is there, and knows no mode by name. */
export interface Goal {
  /** What the player is after: points, the shortest time to finish, or the longest time alive. */
  readonly measure: 'score' | 'time' | 'survival';
  /** Whether lines, pieces and points leave the level as it is. */
  readonly keepsLevel: boolean;
  /** The lines that finish the game. */
  readonly lines?: number;
  /** The score that does. */
  readonly score?: number;
  /** How far there is to go, where the game counts down to its end. */
  readonly left?: (game: Game) => { readonly unit: 'lines' | 'rows' | 'ms'; readonly count: number };
  /** What the game counts towards, where that is none of its usual figures, and the pieces that it allows. */
  readonly progress?: (game: Game) => { readonly count: number; readonly target: number; readonly pieces?: number };
  /** Asked after each lock. */
  readonly isReached?: (game: Game) => boolean;
  /** How many garbage rows to add. Asked at the start, and after each lock that clears nothing. */
  readonly garbageDue?: (game: Game) => number;
  /** What attacks are multiplied by at a time of play, in percent. */
  readonly attackPercent?: (time: number) => number;
  readonly onAttack?: (game: Game, rows: number) => void;
  readonly onFrameEnd?: (game: Game) => void;
}
