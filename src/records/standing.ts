import { MODE_NAMES } from '../modes/mode.ts';
import { RULE_NAMES } from '../rules/built-in.ts';
import type { Entry } from './entry.ts';
import { type Table, tableKey } from './table.ts';

export const TOP = 10;

export interface TopTen {
  readonly table: Table;
  readonly entries: readonly Entry[];
}

/** Where a new game came in its table. */
export interface Standing {
  readonly entry: Entry;
  /** From 1, or `null` if it is not ranked. Equal results share a place. */
  readonly rank: number | null;
  /** The best of the player's other games in the table. */
  readonly best: Entry | null;
}

type SortKey = readonly (number | string)[];

/** Lower is better, and on a tie the earlier game is listed first. IndexedDB sorts such keys as `compareKeys` does. */
export function rankKey({ rankValues, date, id }: Entry): SortKey {
  return [...(rankValues ?? []), date, id];
}

function compareKeys(a: SortKey, b: SortKey): number {
  const at = a.findIndex((part, index) => part !== b[index]);
  return at < 0 ? 0 : a[at] < b[at] ? -1 : 1;
}

export function ranksAbove(a: Entry, b: Entry): boolean {
  return compareKeys(rankKey(a), rankKey(b)) < 0;
}

/** The places of one table's games, which are given best first. Equal results share a place: 1, 1, 3. */
export function placesOf(entries: readonly Pick<Entry, 'rankValues'>[]): number[] {
  let place = 0;
  return entries.map(({ rankValues }, at) => {
    if (at === 0 || String(rankValues) !== String(entries[at - 1].rankValues)) place = at + 1;
    return place;
  });
}

export function rankedOnly(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ rankValues }) => rankValues !== null);
}

/** The menus' order, then players' own rule sets; within a mode, the open table first and the latest day first. */
export function compareTables(a: Table, b: Table): number {
  const place = (list: readonly string[], name: string): number => (list.includes(name) ? list.indexOf(name) : 99);
  const key = ({ rules, fingerprint, mode, seed }: Table): SortKey => [
    place(RULE_NAMES, rules),
    rules,
    fingerprint,
    place(MODE_NAMES, mode),
    seed ?? -1,
  ];
  return compareKeys(key(a), key(b)) || compareKeys([b.day ?? ''], [a.day ?? '']);
}

/** The best game in each table that these games rank in. */
export function bestsOf(entries: readonly Entry[], keyOf: (table: Table) => string = tableKey): Entry[] {
  const bests = new Map<string, Entry>();
  for (const entry of rankedOnly(entries)) {
    const key = keyOf(entry.table);
    const best = bests.get(key);
    if (!best || ranksAbove(entry, best)) bests.set(key, entry);
  }
  return [...bests.values()];
}
