import type { Piece } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import type { Case } from './case.ts';
import type { Aspect } from './compare.ts';
import type { Sketch } from './sketch.ts';

export type GroupName = 'spawn' | 'move' | 'turn' | 'lock' | 'clear' | 'score' | 'end' | 'game' | 'hold';

/** A simpler case. A program that fails it goes wrong before it comes to what the case itself tests. */
export type Control =
  /** Only so many of its moves. A negative number leaves out so many. */
  | number
  /** The same case, of which only the stack is compared, or only the score. */
  | 'stack'
  | 'score'
  /** The same moves on an empty board, or with a gap in each row that would clear, or without the turns. */
  | 'no-board'
  | 'no-clear'
  | 'no-turn'
  /** Only the entry of its last piece, on an empty board. */
  | 'entry';

/** What a group's recipes work with. */
export interface Workbench {
  readonly rules: Rules;
  readonly pieces: readonly Piece[];
  /** A new case. Its queue is random after `first`. */
  sketch(first?: readonly Piece[], length?: number): Sketch;
  /**
   * Offers the sketch as it now stands. `topic` names the situation that it came to, and a group gets one case for each
   * topic. A topic of `false` is passed over.
   */
  offer(sketch: Sketch, topic: string | false, controls: readonly Control[], aspects?: readonly Aspect[]): void;
}

/** A way to make cases at random, and how often to try it. */
export type Recipe = readonly [tries: number, make: (bench: Workbench) => void];

export interface Group {
  readonly name: GroupName;
  /** All that its cases compare. */
  readonly aspects: readonly Aspect[];
  recipes(rules: Rules): readonly Recipe[];
}

/** A case, with what marking it takes. */
export interface Check {
  readonly test: Case;
  readonly aspects: readonly Aspect[];
  readonly controls: readonly Control[];
}
