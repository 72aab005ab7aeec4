import type { Language } from '../i18n/language.ts';
import { resultWords } from '../i18n/result.ts';
import type { Setup } from '../modes/setup.ts';
import type { MatchReport } from '../net/messages.ts';
import { formatNumber } from './figures.ts';

/** A rating from fewer battles than this still moves a long way with each. */
const SETTLED_AFTER = 10;

/** What a match did to the player's rating, or why it did nothing. It is `null` until the host has said. */
export type MatchRating = MatchReport['rating'] | 'local' | null;

export function isProvisional(battles: number): boolean {
  return battles < SETTLED_AFTER;
}

/** Nothing once the rating has settled. */
export function provisionalText(battles: number, language: Language): string {
  return isProvisional(battles) ? resultWords[language].provisionalFor(SETTLED_AFTER - battles) : '';
}

export function signed(change: number): string {
  return `${change < 0 ? '−' : '+'}${formatNumber(Math.abs(change))}`;
}

/** Why a match on this device is not rated. */
export function localRating({ seats }: Setup): MatchRating {
  return seats.some(({ bot }) => bot !== null) ? 'computer' : 'local';
}

/** The rating before and after or, in a sentence, why there is none to show. */
export function ratingText(rating: MatchRating, language: Language): { text: string; change: string; note: string } {
  const words = resultWords[language];
  if (rating === null || typeof rating === 'string')
    return { text: rating ? words.notRated[rating] : words.ratingComes, change: '', note: '' };
  const { before, after, battles } = rating;
  return {
    text: `${formatNumber(before)} → ${formatNumber(after)}`,
    change: signed(after - before),
    note: provisionalText(battles, language),
  };
}
