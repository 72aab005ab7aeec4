import { ID } from '../data/id.ts';

/** What a game is for. It is saved with the game. `src/session/purpose.ts` says what follows from it. */
export type Purpose =
  | { readonly kind: 'solo' }
  /** A match on this device. */
  | { readonly kind: 'versus' }
  /** `contest` is a host's id or, if there is no host, the text of the contest's link. */
  | { readonly kind: 'contest'; readonly contest: string }
  /** `ghost` is a stored game's id, or the text of a race's link. */
  | { readonly kind: 'race'; readonly ghost: string }
  /** A game of the rule set that the workshop is editing. */
  | { readonly kind: 'trial' }
  /** Its mode says which. */
  | { readonly kind: 'challenge' }
  | { readonly kind: 'room'; readonly code: string }
  | { readonly kind: 'lesson' }
  | { readonly kind: 'practice' };

export type PurposeOf<Kind extends Purpose['kind']> = Extract<Purpose, { readonly kind: Kind }>;

/** The purposes of the play screen, whose games are saved to be continued. */
export type PlayPurpose = Exclude<Purpose, PurposeOf<'room' | 'lesson' | 'practice'>>;

export function isHostedContest(contest: string): boolean {
  return ID.test(contest);
}
