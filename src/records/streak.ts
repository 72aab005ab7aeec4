export const DAY_MS = 86_400_000;

/** The UTC date of a moment, such as `2026-12-25`. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** How many of these UTC dates run without a gap up to `today`. Until today is over, up to yesterday is enough. */
export function streakOf(days: readonly (string | null)[], today: string): number {
  const finished = new Set(days);
  const has = (daysAgo: number): boolean => finished.has(dayOf(Date.parse(today) - daysAgo * DAY_MS));
  const start = has(0) ? 0 : 1;
  let streak = 0;
  while (has(start + streak)) streak++;
  return streak;
}
