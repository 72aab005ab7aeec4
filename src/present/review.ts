import { GRADES, type Grade } from '../coach/grade.ts';
import type { Mistake, Review } from '../coach/review.ts';
import { TIME_USES } from '../coach/time-use.ts';
import type { Language } from '../i18n/language.ts';
import { reviewWords } from '../i18n/review.ts';
import { versusWords } from '../i18n/versus.ts';
import type { Setup } from '../modes/setup.ts';
import { formatTime } from './figures.ts';
import { seatNames } from './match-figures.ts';

// What both front ends say about a review.

export function accuracyText(accuracy: number): string {
  return `${accuracy.toFixed(1)}%`;
}

export function gradeCounts({ marks }: Review): (readonly [grade: Grade, count: number])[] {
  return GRADES.map((grade) => [grade, marks.filter((mark) => mark.grade === grade).length]);
}

/** `share` is from 0 to 1. A use that took no time is left out. */
export function timeRows({ timeUse }: Review, language: Language): { label: string; time: string; share: number }[] {
  const total = TIME_USES.reduce((sum, use) => sum + timeUse[use], 0);
  return TIME_USES.filter((use) => timeUse[use] >= 50).map((use) => ({
    label: reviewWords[language].timeUses[use],
    time: formatTime(timeUse[use], 1),
    share: timeUse[use] / total,
  }));
}

/** A header and a row for each seat, or nothing outside a battle. */
export function contributionRows({ contributions }: Review, setup: Setup, language: Language): string[][] {
  if (!contributions) return [];
  const { attack, defence, downstack } = reviewWords[language].contributions;
  const names = seatNames(setup, versusWords[language], true);
  const rows = contributions.map((each, seat) => [
    names[seat],
    String(each.attack),
    String(each.defence),
    `${each.downstack}/${each.received}`,
  ]);
  return [['', attack, defence, downstack], ...rows];
}

/** When a mistake was made. */
export function mistakePlace({ round, number, time }: Mistake, language: Language): string {
  const parts = [round !== null && versusWords[language].round(round), reviewWords[language].piece(number)];
  return [...parts, formatTime(time, 0)].filter(Boolean).join(' · ');
}

/** The caption of the better placement. It mentions the hold only where that differs from what was played. */
export function betterCaption({ position, played, better }: Mistake, language: Language): string {
  const words = reviewWords[language];
  const didHold = played.piece !== position.queue[0];
  if (better.hold === didHold) return words.better;
  return better.hold ? words.betterWithHold : words.betterWithoutHold;
}
