import { LINES_A_SPLIT } from '../engine/stats.ts';
import type { Language } from '../i18n/language.ts';
import { resultWords } from '../i18n/result.ts';
import type { Entry } from '../records/entry.ts';
import { ranksAbove, type Standing } from '../records/standing.ts';
import { formatNumber, formatPace, formatTime } from './figures.ts';
import { type SplitGap, splitGap } from './hall.ts';

/** Ten lines of a sprint. */
export interface Leg {
  /** The lines cleared by its end. */
  readonly lines: number;
  /** How long it took, in this game and in the other. */
  readonly time: number;
  readonly otherTime: number | null;
  /** How the two games stood at its end. */
  readonly gap: SplitGap | null;
}

export function legsOf(splits: readonly number[], other: readonly number[]): Leg[] {
  const legTime = (times: readonly number[], at: number): number => times[at] - (times[at - 1] ?? 0);
  return splits.map((_, at) => ({
    lines: (at + 1) * LINES_A_SPLIT,
    time: legTime(splits, at),
    otherTime: at < other.length ? legTime(other, at) : null,
    gap: at < other.length ? splitGap(splits.slice(0, at + 1), other) : null,
  }));
}

/** The player's best in the table, which may be this very game. */
export function bestOf({ entry, rank, best }: Standing): Entry | null {
  return rank && (!best || ranksAbove(entry, best)) ? entry : best;
}

/** Up to so many seconds, targets are so many seconds apart. */
const TIME_STEPS = [
  [40, 1],
  [60, 2],
  [120, 5],
  [Number.POSITIVE_INFINITY, 15],
] as const;

/** The nearest round figure that would beat the player's best, and what it takes. A grade has none. */
export function nextTarget(standing: Standing, language: Language): { text: string; note: string } | null {
  const best = bestOf(standing);
  if (!best) return null;
  const words = resultWords[language];
  const { time, score, pieces } = best.result;
  const step = 1000 * (TIME_STEPS.find(([upTo]) => time <= 1000 * upTo)?.[1] ?? 1);
  const { by } = best.table;
  if (by === 'time') {
    const target = (Math.ceil(time / step) - 1) * step;
    return target > 0
      ? { text: words.under(formatTime(target, 0)), note: words.needsPace(formatPace(pieces, target)) }
      : null;
  }
  if (by === 'survival') {
    const target = (Math.floor(time / step) + 1) * step;
    return { text: formatTime(target, 0), note: words.toGo(formatTime(target - time, 1)) };
  }
  if (by === 'grade' || score === 0) return null;
  const unit = Math.ceil(10 ** (String(score).length - 1) / 2);
  const target = (Math.floor(score / unit) + 1) * unit;
  return { text: formatNumber(target), note: words.toGo(formatNumber(target - score)) };
}

/** The share of pieces that were steered with the fewest presses. */
export function finesseText({ pieces, faults }: { readonly pieces: number; readonly faults: number }): string {
  return pieces > 0 ? `${Math.floor((100 * (pieces - faults)) / pieces)}%` : '–';
}
