import type { MatchSetup } from '../modes/match.ts';
import type { Opponent } from '../modes/opponent.ts';
import type { Settings } from '../records/settings.ts';
import { modern } from '../rules/sets/modern.ts';
import { COMPUTER_HANDLING } from '../search/self-play.ts';
import { randomSeed } from './choice.ts';

/** What a menu or a command asks of a match. A rematch plays the same choice again. */
export interface MatchChoice {
  readonly opponent: Opponent;
  readonly firstTo: number;
  /** `null` for fresh pieces each match. */
  readonly seed: number | null;
}

/** The player is side 0. Two people share the device's handling. */
export function matchSetupFor({ opponent, firstTo, seed }: MatchChoice, { handling }: Settings): MatchSetup {
  const other = opponent === 'person' ? handling : COMPUTER_HANDLING;
  return { rules: modern, seed: seed ?? randomSeed(), firstTo, handling: [handling, other] };
}
