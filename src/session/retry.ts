import { canonicalJson } from '../engine/hash.ts';
import type { Rules } from '../engine/rules.ts';
import { nameOfMode } from '../modes/mode.ts';
import { findModeName } from '../modes/mode-name.ts';
import type { Setup } from '../modes/setup.ts';
import type { Settings } from '../records/settings.ts';
import { type GameSelection, randomSeed, withGhostSetting } from './selection.ts';

// From a game's setup back to what the player chose, so that a retry takes the settings of now.

/** The one of `ruleSets` that the ghost setting turned into these rules, or else the rules as they are. */
function withoutGhostSetting(rules: Rules, ruleSets: readonly Rules[]): Rules {
  const played = canonicalJson(rules);
  return ruleSets.find((known) => canonicalJson(withGhostSetting(known, { ghost: 'on' })) === played) ?? rules;
}

/** The selection that would play a setup again, as when retrying a resumed game. */
export function selectionOf({ rules, mode, seed, seedChosen }: Setup, ruleSets: readonly Rules[]): GameSelection {
  return {
    rules: withoutGhostSetting(rules, ruleSets),
    mode: findModeName(nameOfMode(mode)) ?? 'marathon',
    seed: seedChosen ? seed : null,
  };
}

/** The same match with fresh pieces. People get the handling and the ghost that are now set. */
export function rematchSetup(setup: Setup, settings: Settings, ruleSets: readonly Rules[]): Setup {
  const { handling } = settings;
  const rules = withGhostSetting(withoutGhostSetting(setup.rules, ruleSets), settings);
  const seats = setup.seats.map((seat) => (seat.bot === null ? { ...seat, handling } : seat));
  return { ...setup, rules, seats, seed: randomSeed() };
}
