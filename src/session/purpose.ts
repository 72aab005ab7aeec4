import type { Rules } from '../engine/rules.ts';
import type { Setup } from '../modes/setup.ts';
import { isHostedContest, type PlayPurpose, type Purpose } from '../records/purpose.ts';
import type { Settings } from '../records/settings.ts';
import { contestSetup } from './contest.ts';
import { raceSetup } from './race.ts';
import { rematchSetup, selectionOf } from './retry.ts';
import { setupFor } from './selection.ts';

// What follows from a game's purpose. Each switch covers every kind, so the compiler finds a missing case.

/** The screen that Quit or Back leads to. */
export function exitPath(purpose: Purpose): string {
  switch (purpose.kind) {
    case 'solo':
    case 'race':
    case 'practice':
      return '';
    case 'versus':
      return 'versus';
    case 'contest':
      return `contest/${purpose.contest}`;
    case 'trial':
      return 'workshop';
    case 'challenge':
      return 'challenges';
    case 'room':
      return 'together';
    case 'lesson':
      return 'learn';
  }
}

/** Where a host ranks the game: in its hall of fame, in one contest, or nowhere. */
export function rankingOf(purpose: Purpose): 'hall' | { readonly contest: string } | null {
  switch (purpose.kind) {
    case 'solo':
    case 'race':
    case 'trial':
      return 'hall';
    case 'contest':
      return isHostedContest(purpose.contest) ? { contest: purpose.contest } : null;
    case 'versus':
    case 'challenge':
    case 'room':
    case 'lesson':
    case 'practice':
      return null;
  }
}

/** The game that Retry plays after this one, with the settings of now. */
export function retrySetup(purpose: PlayPurpose, setup: Setup, settings: Settings, ruleSets: readonly Rules[]): Setup {
  switch (purpose.kind) {
    case 'solo':
    case 'trial':
      return setupFor(selectionOf(setup, ruleSets), settings);
    case 'versus':
      return rematchSetup(setup, settings, ruleSets);
    case 'challenge':
      return rematchSetup(setup, { ...settings, ghost: 'off' }, []);
    case 'contest':
      return contestSetup(selectionOf(setup, []), settings.handling);
    case 'race':
      return raceSetup(setup, settings.handling, Date.now());
  }
}
