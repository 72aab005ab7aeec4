import { parseJson } from '../data/validate.ts';
import type { InputError } from '../i18n/problem.ts';
import { parseReplay } from '../replay/format.ts';
import { checkResult } from '../replay/replay.ts';
import { type Entry, type GameRecord, gameId } from './entry.ts';
import type { Owner } from './name.ts';
import { isSameOwner } from './name.ts';
import type { Standing } from './standing.ts';
import type { Table } from './table.ts';

/** Warns the player of a problem that did not stop the work, such as a damaged record that was set aside. */
export type Report = (problem: InputError) => void;

/**
 * Where finished games are kept. Each change is made whole or not at all, and is durable once it resolves.
 * A damaged record is set aside as it was found, and spoils no other.
 */
export interface GameStore {
  /** Returns how many games were new. A known game keeps its name, and gets its replay back if that was damaged. */
  add(records: readonly GameRecord[]): Promise<number>;
  delete(id: string): Promise<void>;
  count(): Promise<number>;
  entry(id: string): Promise<Entry | null>;
  /** Every game, read a page at a time. */
  oldestFirst(): AsyncIterable<Entry>;
  /** The first games of a table, best first. */
  best(table: Table, count: number): Promise<Entry[]>;
  /** A ranked game's place in its table: one more than the number of better results. */
  rank(entry: Entry): Promise<number>;
  /** The text of a game's replay file. Throws if it is missing or damaged. */
  replayText(entry: Entry): Promise<string>;
}

/** A player's best game in a table, other than `except`. An owner with no id or name is measured against everyone. */
export async function personalBest(
  store: Pick<GameStore, 'best'>,
  table: Table,
  owner: Owner,
  except?: Entry,
): Promise<Entry | null> {
  const isAnyone = !owner.player && owner.name === '';
  return firstRanked(store, table, (entry) => entry.id !== except?.id && (isAnyone || isSameOwner(entry, owner)));
}

/** The best of a table's games that `isWanted`. It reads no more of the table than it must. */
async function firstRanked(
  store: Pick<GameStore, 'best'>,
  table: Table,
  isWanted: (entry: Entry) => boolean,
): Promise<Entry | null> {
  for (let count = 2; ; count *= 16) {
    const entries = await store.best(table, count);
    const best = entries.find(isWanted);
    if (best || entries.length < count) return best ?? null;
  }
}

export async function standingOf(store: GameStore, entry: Entry): Promise<Standing> {
  const best = await personalBest(store, entry.table, entry, entry);
  return { entry, rank: entry.rankValues ? await store.rank(entry) : null, best };
}

/** Where a game stands now, or `null` if it has been deleted. */
export async function standingNow(store: GameStore, id: string): Promise<Standing | null> {
  const entry = await store.entry(id);
  return entry && standingOf(store, entry);
}

/** A stored replay's text on one line, or an error if it is damaged. */
export function intactReplay({ id, date }: Entry, text: string): string {
  const json = parseJson(text);
  // A game's id is a digest of its replay, so a replay that still gives the id need not be played through.
  if (gameId(json, date) !== id) checkResult(parseReplay(json));
  return `${JSON.stringify(json)}\n`;
}
