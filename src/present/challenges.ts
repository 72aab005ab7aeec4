import {
  CHALLENGE_IDS,
  type ChallengeId,
  type ChallengeScore,
  challengeMode,
  MEDALS,
  medalCounts,
  medalFor,
  type PlayedGame,
} from '../coach/challenges/challenge.ts';
import { challengeWords } from '../i18n/challenges.ts';
import type { Language } from '../i18n/language.ts';
import { hasWastedLines, piecesAllowed } from '../modes/challenge.ts';
import { bestIn, type ChallengeBests } from '../records/challenges.ts';
import type { Lead } from './result.ts';

/** Such as `10 T-spin doubles`. */
export function countText(id: ChallengeId, count: number, language: Language): string {
  return challengeWords[language].counts[challengeMode(id).count](count);
}

/** How many medals a player has, of all that there are. Gold brings the other two. */
export function medalTally(bests: ChallengeBests, player: string): [earned: number, all: number] {
  const earned = CHALLENGE_IDS.flatMap((id) => medalCounts(id).filter((count) => bestIn(bests, player, id) >= count));
  return [earned.length, CHALLENGE_IDS.length * MEDALS.length];
}

/** The lowest medal that a count has not earned. */
export function nextMedal({ id, count }: ChallengeScore, language: Language): { text: string; note: string } | null {
  const index = medalCounts(id).findIndex((needed) => count < needed);
  if (index < 0) return null;
  return {
    text: challengeWords[language].medals[MEDALS[index]],
    note: countText(id, medalCounts(id)[index], language),
  };
}

function whyEnded({ setup: { mode }, game }: PlayedGame): 'unfinished' | 'wrongClear' | 'outOfPieces' | null {
  if (mode.kind !== 'challenge') return null;
  if (mode.count === 'finesse') return game.lines < mode.target ? 'unfinished' : null;
  if (hasWastedLines(mode, game)) return 'wrongClear';
  return game.pieces === piecesAllowed(mode, game) ? 'outOfPieces' : null;
}

/** What a try's result leads with. `best` is the player's before it. */
export function challengeLead(
  played: PlayedGame,
  { id, count }: ChallengeScore,
  best: number,
  language: Language,
): Lead {
  const words = challengeWords[language];
  const medal = medalFor(id, count);
  const reason = medal !== 'gold' && whyEnded(played);
  const standing = best > 0 && (count > best ? words.newBest : words.best(countText(id, best, language)));
  return {
    headline: [medal && words.medals[medal], countText(id, count, language)].filter(Boolean).join(' · '),
    details: [reason && words[reason], standing].filter((line) => typeof line === 'string'),
    isTriumph: medal === 'gold' || (!!medal && count > best),
  };
}
