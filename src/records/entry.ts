import * as v from 'valibot';
import { validate, wholeNumber } from '../data/validate.ts';
import { canonicalJson, digest } from '../engine/hash.ts';
import { isAttack } from '../engine/log.ts';
import type { Grades } from '../engine/rules.ts';
import type { Match } from '../match/match.ts';
import type { MatchResult } from '../match/result.ts';
import { isRanked } from '../modes/setup.ts';
import { makeReplay } from '../replay/format.ts';
import { checkResult, playThrough, type Replay } from '../replay/replay.ts';
import { ResultSchema } from '../replay/schema.ts';
import type { Owner } from './name.ts';
import { cleanName } from './name.ts';
import { type Table, TableSchema, tableOf } from './table.ts';

/** A finished game as the hall of fame lists it. All but the owner and date follow from its replay. */
export interface Entry extends Owner {
  /** The same wherever the game is stored, which is how an import knows what it has already. */
  readonly id: string;
  /** When it ended, in milliseconds since 1970. */
  readonly date: number;
  readonly table: Table;
  /** What it ranks by: the first number that differs decides, and lower wins. `null` if it is not ranked. */
  readonly rankValues: readonly number[] | null;
  readonly result: MatchResult;
  /** The time of every tenth line. */
  readonly splits: readonly number[];
}

export interface GameRecord {
  readonly entry: Entry;
  /** The text of its replay file. */
  readonly replay: string;
}

export const DateSchema = wholeNumber(0, Date.UTC(9999, 0));

const StoredEntrySchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[0-9a-f]{12}$/)),
  player: v.optional(v.string()),
  name: v.string(),
  date: DateSchema,
  table: TableSchema,
  merit: v.nullable(v.array(v.number())),
  result: ResultSchema,
  splits: v.array(v.number()),
});

export function parseEntry(stored: unknown): Entry {
  const { merit, ...rest } = validate(StoredEntrySchema, stored);
  return { ...rest, rankValues: merit };
}

/** An entry as it is stored, where `rankValues` is spelt `merit`. */
export function makeEntry({ rankValues, tag: _, ...rest }: Entry): object {
  return { ...rest, merit: rankValues };
}

export function gameId(replayJson: unknown, date: number): string {
  return digest(`${canonicalJson(replayJson)}${date}`);
}

/** What the caller may have already. */
interface Precomputed {
  /** The replay, played through. */
  readonly match?: Match;
  /** The file that it was read from. That is kept as it is, so that an older version's game keeps its id. */
  readonly json?: unknown;
}

/** Checks the stated result, so that no false one is ever recorded. */
export function createRecord(
  replay: Replay,
  owner: Owner | string,
  date: number,
  precomputed: Precomputed = {},
): GameRecord {
  const { player, name }: Owner = typeof owner === 'string' ? { name: owner } : owner;
  const { match = playThrough(replay), json = makeReplay(replay) } = precomputed;
  const { splits } = checkResult(replay, match).rounds[0].players[0].game.stats;
  const table = tableOf(replay.setup);
  const rankValues = rankValuesOf(replay, table);
  const entry = {
    id: gameId(json, date),
    ...(player && { player }),
    name: cleanName(name),
    date,
    table,
    rankValues,
    result: replay.result,
    splits,
  };
  return { entry, replay: `${JSON.stringify(json)}\n` };
}

export function rankValuesOf({ setup, logs, result }: Replay, table: Table): number[] | null {
  const { by } = table;
  // Nobody attacks a solo game. Garbage that a log gives itself would be cheap lines.
  if (!isRanked(setup) || logs[0][0].entries.some(isAttack)) return null;
  if (by === 'time') return result.ending === 'finished' ? [result.time] : null;
  if (by === 'survival') return [0 - result.time];
  if (by === 'score') return [0 - result.score];
  return [0 - gradeRank(setup.rules.grades, result.grade), 0 - result.level, result.time];
}

/** A grade's place among the rule set's, lowest first. */
export function gradeRank(grades: Grades, grade: string | null): number {
  if (grades.kind === 'none') return 0;
  return grade === grades.master ? grades.ladder.length : grades.ladder.findIndex(([, name]) => name === grade);
}
