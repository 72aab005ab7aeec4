import type { Rules } from '../engine/rules.ts';
import type { Goal } from '../engine/state.ts';

export const SPRINT_LINES = [40, 20, 100] as const;
export const DIG_ROWS = [10, 18, 100] as const;
const ULTRA_MS = 120_000;

export type Mode =
  /** `endless` sets aside the line goal of a rule set that has one. */
  | { readonly kind: 'marathon'; readonly endless: boolean }
  | { readonly kind: 'sprint'; readonly lines: (typeof SPRINT_LINES)[number] }
  /** `date` is a UTC date, such as `2026-12-25`. */
  | { readonly kind: 'daily'; readonly date: string }
  | { readonly kind: 'ultra' }
  | { readonly kind: 'dig'; readonly rows: (typeof DIG_ROWS)[number] }
  /** No goal, at a steady speed. */
  | { readonly kind: 'practice' }
  /** One player's side of a match. */
  | { readonly kind: 'versus' };

const NO_GOAL: Goal = { lines: null, timeMs: null, digRows: 0, steady: true, sendsGarbage: false };

export function goalOf(mode: Mode, rules: Rules): Goal {
  switch (mode.kind) {
    case 'marathon':
      return { ...NO_GOAL, lines: mode.endless ? null : rules.ending.lines, steady: false };
    case 'sprint':
      return { ...NO_GOAL, lines: mode.lines };
    case 'daily':
      return { ...NO_GOAL, lines: 40 };
    case 'ultra':
      return { ...NO_GOAL, timeMs: ULTRA_MS };
    case 'dig':
      return { ...NO_GOAL, digRows: mode.rows };
    case 'practice':
      return NO_GOAL;
    case 'versus':
      return { ...NO_GOAL, steady: false, sendsGarbage: true };
  }
}

/** Whether the mode is a race: it counts only if finished, and the shorter time wins. */
export function isRace({ kind }: Mode): boolean {
  return kind === 'sprint' || kind === 'daily' || kind === 'dig';
}

/** Whether the clock matters, so that the game opens with a countdown. */
export function isTimed(mode: Mode): boolean {
  return isRace(mode) || mode.kind === 'ultra' || mode.kind === 'versus';
}

/** The day's seed is its date read as a number: 20261225. */
export function dailySeed(date: string): number {
  return Number(date.replaceAll('-', ''));
}

/** The modes that a menu offers, by the names that `--mode` and `?mode=` take. */
export const MODE_NAMES = [
  'marathon',
  'endless',
  'sprint',
  'sprint-20',
  'sprint-100',
  'ultra',
  'dig',
  'dig-18',
  'dig-100',
  'daily',
] as const;
export type ModeName = (typeof MODE_NAMES)[number];

/** A mode's name as someone typed it, or `null`. `sprint-40` and `dig-10` spell out the defaults. */
export function findModeName(text: string): ModeName | null {
  const typed = text
    .trim()
    .toLowerCase()
    .replace(/^(sprint|dig)[ :_-]?(\d+)$/, '$1-$2')
    .replace(/^(sprint)-40$|^(dig)-10$/, '$1$2');
  return MODE_NAMES.find((name) => name === typed) ?? null;
}

/** Endless is a choice only where a marathon has an end to set aside. */
export function modeNamesFor(rules: Rules): ModeName[] {
  return MODE_NAMES.filter((name) => name !== 'endless' || rules.ending.lines !== null);
}

/** `now` is milliseconds since 1970, which picks the daily's date. */
export function modeNamed(name: ModeName, rules: Rules, now: number): Mode {
  switch (name) {
    case 'marathon':
    case 'endless':
      return { kind: 'marathon', endless: name === 'endless' && rules.ending.lines !== null };
    case 'sprint':
      return { kind: 'sprint', lines: 40 };
    case 'sprint-20':
      return { kind: 'sprint', lines: 20 };
    case 'sprint-100':
      return { kind: 'sprint', lines: 100 };
    case 'ultra':
      return { kind: 'ultra' };
    case 'dig':
      return { kind: 'dig', rows: 10 };
    case 'dig-18':
      return { kind: 'dig', rows: 18 };
    case 'dig-100':
      return { kind: 'dig', rows: 100 };
    case 'daily':
      return { kind: 'daily', date: new Date(now).toISOString().slice(0, 10) };
  }
}

export function nameOfMode(mode: Mode): ModeName | 'practice' | 'versus' {
  if (mode.kind === 'marathon' && mode.endless) return 'endless';
  if (mode.kind === 'sprint' && mode.lines !== 40) return `sprint-${mode.lines}`;
  if (mode.kind === 'dig' && mode.rows !== 10) return `dig-${mode.rows}`;
  return mode.kind;
}
