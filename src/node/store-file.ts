import type { Store } from '../data/format.ts';
import { challengesStore } from '../records/challenges.ts';
import { ladderStore } from '../records/ladder.ts';
import { puzzlesStore } from '../records/puzzles.ts';
import type { Report } from '../records/store.ts';
import { dataPath, loadOptional, loadStored, whileLocked, writeStored } from './data-folder.ts';

// A store in the data folder, in a file that is named after its key.

export function loadStore<Value>(store: Store<Value>, report: Report): Value {
  return loadOptional(dataPath(`${store.key}.json`), store.parse, report) ?? store.empty;
}

/** Changes the file as it now stands, so that two terminals do not undo each other. */
export function changeStore<Value>(store: Store<Value>, change: (now: Value) => Value, report: Report): Value {
  const path = dataPath(`${store.key}.json`);
  return whileLocked(path, () => {
    const before = loadStored(path, store.parse, report) ?? store.empty;
    const after = change(before);
    if (after !== before) writeStored(path, `${JSON.stringify(store.make(after))}\n`);
    return after;
  });
}

/** The stores of players' progress, which `scores export` and `scores import` carry. Each field is named by its key. */
export const PROGRESS_STORES: readonly Store<unknown>[] = [
  ladderStore,
  puzzlesStore,
  challengesStore,
] as Store<unknown>[];
