import * as v from 'valibot';
import { isRace, MODE_NAMES, nameOfMode } from '../modes/mode.ts';
import type { Setup } from '../modes/setup.ts';
import { fingerprint } from '../rules/fingerprint.ts';

export const TableSchema = v.object({
  /** The rule set's name. The fingerprint tells a changed one from the original. */
  rules: v.string(),
  fingerprint: v.string(),
  mode: v.picklist([...MODE_NAMES, 'practice', 'versus']),
  /** A daily's date. */
  day: v.nullable(v.string()),
  /** The seed, if the player chose it. */
  seed: v.nullable(v.number()),
  by: v.picklist(['time', 'score', 'grade']),
});

/** What games must share to rank together. Start level, handling and skin are not part of it. */
export type Table = Readonly<v.InferOutput<typeof TableSchema>>;

export function tableOf({ rules, mode, seed, seedChosen }: Setup): Table {
  const isGraded = mode.kind === 'marathon' && rules.grades.kind !== 'none';
  return {
    rules: rules.name,
    fingerprint: fingerprint(rules),
    mode: nameOfMode(mode),
    day: mode.kind === 'daily' ? mode.date : null,
    seed: seedChosen ? seed : null,
    by: isRace(mode) ? 'time' : isGraded ? 'grade' : 'score',
  };
}

export function tableKey({ fingerprint, mode, day, seed }: Table): string {
  return [fingerprint, mode, day, seed].join('/');
}
