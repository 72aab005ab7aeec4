import { OPENER_NAMES, openerId } from '../coach/exercises/openers.ts';
import { type Results, resultsOf, type Training } from '../records/training.ts';
import { isKnown } from './exercises.ts';

const SET_SIZE = 5;
const DAY_MS = 86_400_000;
const MOST_POSITIONS = 2;
/** A try counts this much of the one after it. */
const FADING = 0.7;
/** Three successes in a row bring one miss below this. */
const LEAST_NEED = 0.25;

/** The share of recent tries that missed, the latest counting most. */
function needOf({ recent }: Results): number {
  const weights = recent.map((_, index) => FADING ** (recent.length - 1 - index));
  const missed = weights.filter((_, index) => recent[index].ms === null);
  const sum = (all: number[]): number => all.reduce((total, weight) => total + weight, 0);
  return recent.length === 0 ? 1 : sum(missed) / sum(weights);
}

function isSameDay(a: number, b: number): boolean {
  return new Date(a).toDateString() === new Date(b).toDateString();
}

/**
 * The ids of today's exercises: positions from the player's games, what they miss most, and then the openers that have
 * waited longest. Once begun, it stays the same until midnight.
 */
export function dailySet(training: Training, now: number): string[] {
  const { daily, slips, results } = training;
  if (daily && isSameDay(daily.date, now)) return daily.ids.filter((id) => isKnown(id, training));
  const neediest = (all: readonly Results[]): Results[] =>
    all.filter((one) => needOf(one) >= LEAST_NEED).sort((a, b) => needOf(b) - needOf(a));
  const lastTried = ({ recent }: Results): number => recent.at(-1)?.date ?? 0;
  const positions = neediest(slips.toReversed().map(({ id }) => resultsOf(training, id))).slice(0, MOST_POSITIONS);
  const missed = neediest(results.filter(({ id, tries }) => tries > 0 && !id.startsWith('position/')));
  const rested = [false, true]
    .flatMap((isMirror) => OPENER_NAMES.map((name) => resultsOf(training, openerId({ name, isMirror }))))
    .sort((a, b) => lastTried(a) - lastTried(b));
  const ids = new Set([...positions, ...missed, ...rested].map(({ id }) => id));
  return [...ids].filter((id) => isKnown(id, training)).slice(0, SET_SIZE);
}

export function withDailyBegun(training: Training, now: number): Training {
  const isBegun = training.daily && isSameDay(training.daily.date, now);
  return isBegun ? training : { ...training, daily: { date: now, ids: dailySet(training, now) } };
}

/** For a player who opens one of a set's exercises. A set that was begun before midnight can be finished after it. */
export function withDailyEntered(training: Training, id: string, now: number): Training {
  const { daily } = training;
  return daily?.ids.includes(id) && now - daily.date < DAY_MS ? training : withDailyBegun(training, now);
}

/** Whether it has had a success since today's set was begun. */
export function isDoneToday(training: Training, id: string, now: number): boolean {
  const since = training.daily?.date ?? 0;
  return isSameDay(since, now) && resultsOf(training, id).recent.some(({ date, ms }) => ms !== null && date >= since);
}

/** The first of the set last begun that is still to do, going on from `after` and round to the start. */
export function nextOfDaily(training: Training, after?: string): string | undefined {
  if (!training.daily) return undefined;
  const begun = training.daily.date;
  const ids = dailySet(training, begun);
  const from = ids.indexOf(after ?? '') + 1;
  return [...ids.slice(from), ...ids.slice(0, from)].find((id) => id !== after && !isDoneToday(training, id, begun));
}
