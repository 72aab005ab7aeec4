import { startLevels } from '../engine/levels.ts';
import { MAX_SEED } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import { dailySeed, isTimed, type ModeName, modeNamed, nameOfMode } from '../modes/mode.ts';
import { createSetup, type Setup } from '../modes/setup.ts';
import type { Settings } from '../records/settings.ts';
import { COUNTDOWN_MS } from './session.ts';

/** What a menu, a link or a command asks to play. A retry plays the same choice again. */
export interface Choice {
  readonly rules: Rules;
  readonly mode: ModeName;
  /** `null` for fresh pieces each game. */
  readonly seed: number | null;
}

/** The level that the player last picked for these rules, kept within what they allow. */
export function startLevelFor(rules: Rules, settings: Settings): number {
  const { min, max } = startLevels(rules.levels);
  const picked = Object.hasOwn(settings.startLevels, rules.name) ? settings.startLevels[rules.name] : min;
  return Math.max(min, Math.min(max, picked));
}

export function randomSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

export function setupFor(choice: Choice, settings: Settings): Setup {
  // A ghost where the rule set has none is a change of rules, and ranks apart.
  const rules: Rules = settings.ghost === 'on' ? { ...choice.rules, ghost: { kind: 'always' } } : choice.rules;
  const mode = modeNamed(choice.mode, rules, Date.now());
  const seed = mode.kind === 'daily' ? dailySeed(mode.date) : (choice.seed ?? randomSeed());
  return createSetup(rules, seed, {
    mode,
    seedChosen: mode.kind !== 'daily' && choice.seed !== null,
    startLevel: startLevelFor(rules, settings),
    handling: settings.handling,
    gravity: settings.gravity,
    countdown: isTimed(mode) ? COUNTDOWN_MS : 0,
  });
}

/** The choice that would play a setup again, as when retrying a resumed game. */
export function choiceOf({ rules, mode, seed, seedChosen }: Setup): Choice {
  const name = nameOfMode(mode);
  return { rules, mode: name === 'practice' || name === 'versus' ? 'marathon' : name, seed: seedChosen ? seed : null };
}
