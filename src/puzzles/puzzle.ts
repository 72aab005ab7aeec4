import type { Rules } from '../engine/rules.ts';
import type { Game } from '../engine/state.ts';
import type { Placement } from '../movegen/placements.ts';
import { modern } from '../rules/sets/modern.ts';
import type { Meter, ScenarioGoal } from '../scenario/goal.ts';
import { startScenario } from '../scenario/run.ts';

/** A position of `modern` with a goal. The hold starts empty. */
export interface Question {
  readonly board: readonly string[];
  /** Two more than the goal allows: one for the hold, and one to enter after the last lock. */
  readonly queue: string;
  readonly meter: Meter;
  readonly goal: ScenarioGoal;
}

/** Plain data that is whole in itself, so a stored one needs no generator. */
export interface Puzzle extends Question {
  /** Its theme and seed, such as `spin/42`. */
  readonly id: string;
  readonly rating: number;
  readonly answer: readonly Placement[];
}

/** No answer needs a half turn, which a touch screen lacks. */
export const ANSWER_RULES: Rules = { ...modern, turns: ['cw', 'ccw'] };

export function startQuestion({ queue, ...rest }: Question): Game {
  return startScenario(ANSWER_RULES, { ...rest, queue: [...queue] });
}
