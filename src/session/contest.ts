import type { Handling } from '../engine/action.ts';
import type { Setup } from '../modes/setup.ts';
import { DEFAULT_SETTINGS } from '../records/settings.ts';
import { type GameSelection, setupFor } from './selection.ts';

/**
 * A try in a contest, as the page plays it and the host requires it. Of the player's settings only the handling counts.
 * `dealtSeed` is the host's, for a contest with fresh pieces.
 */
export function contestSetup({ rules, mode, seed }: GameSelection, handling: Handling, dealtSeed?: number): Setup {
  const setup = setupFor({ rules, mode, seed }, { ...DEFAULT_SETTINGS, handling });
  return { ...setup, seed: seed ?? dealtSeed ?? setup.seed };
}
