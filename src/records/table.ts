import * as v from 'valibot';
import { ALL_MODE_NAMES, goalOf, nameOfMode } from '../modes/mode.ts';
import type { Setup } from '../modes/setup.ts';
import { fingerprint } from '../rules/fingerprint.ts';

export const TableSchema = v.object({
  /** The rule set's name. The fingerprint tells a changed one from the original. */
  rules: v.string(),
  fingerprint: v.string(),
  mode: v.picklist(ALL_MODE_NAMES),
  /** A daily's date. */
  day: v.nullable(v.string()),
  /** The seed, if the player chose it. */
  seed: v.nullable(v.number()),
  by: v.picklist(['time', 'score', 'grade', 'survival']),
});

/** What games must share to rank together. Start level, handling and skin are not part of it. */
export type Table = Readonly<v.InferOutput<typeof TableSchema>>;

export function tableOf({ rules, mode, seed, seedChosen }: Setup): Table {
  const { measure, keepsLevel } = goalOf(mode, rules);
  // Grades are earned through the levels.
  const isGraded = measure === 'score' && !keepsLevel && rules.grades.kind !== 'none';
  return {
    rules: rules.name,
    fingerprint: fingerprint(rules),
    mode: nameOfMode(mode),
    day: 'date' in mode ? mode.date : null,
    seed: seedChosen ? seed : null,
    by: isGraded ? 'grade' : measure,
  };
}

/** The figure of a result that a table ranks by. */
export function rankedFigure({ by }: Table): 'time' | 'score' | 'grade' {
  return by === 'survival' ? 'time' : by;
}

export function tableKey({ fingerprint, mode, day, seed }: Table): string {
  return [fingerprint, mode, day, seed].join('/');
}

/** Whether this is a Daily whose day, in UTC, is not over. */
export function isOpenDaily({ day }: Table, now: number): boolean {
  return day !== null && day >= new Date(now).toISOString().slice(0, 10);
}
