import { DEFAULT_HANDLING } from '../engine/action.ts';
import { createGame } from '../engine/game.ts';
import { startLevels } from '../engine/levels.ts';
import type { Rules } from '../engine/rules.ts';
import type { Game, GameEvent, Terms } from '../engine/state.ts';
import { goalOf, type Mode } from './mode.ts';

/** A game as a player chose it. With the timed inputs, it is all that a replay needs. */
export interface Setup extends Omit<Terms, 'goal'> {
  readonly mode: Mode;
  /** Whether the player picked the seed, and so may have known the pieces. */
  readonly seedChosen: boolean;
  /** Whether the game had help: taken over from a replay, undone, or played by the computer. */
  readonly assisted: boolean;
}

/** The rule set's own game from its lowest level, with whatever `changes` says otherwise. */
export function createSetup(rules: Rules, seed: number, changes: Partial<Setup> = {}): Setup {
  return {
    rules,
    mode: { kind: 'marathon', endless: false },
    seed,
    seedChosen: false,
    assisted: false,
    startLevel: startLevels(rules.levels).min,
    handling: DEFAULT_HANDLING,
    gravity: true,
    countdown: 0,
    position: null,
    ...changes,
  };
}

export function startGame(setup: Setup, events: GameEvent[] | null = null): Game {
  const { rules, mode, seed, startLevel, handling, gravity, countdown, position } = setup;
  const goal = goalOf(mode, rules);
  return createGame({ rules, goal, seed, startLevel, handling, gravity, countdown, position }, events);
}

/** Whether a game on these terms may enter the hall of fame. */
export function isRanked({ mode, gravity, assisted, position }: Setup): boolean {
  return gravity && !assisted && position === null && mode.kind !== 'practice' && mode.kind !== 'versus';
}
