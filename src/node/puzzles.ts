import { type PuzzleRecords, puzzlesStore } from '../records/puzzles.ts';
import type { Report } from '../records/store.ts';
import { dataPath, loadOptional, loadStored, whileLocked, writeStored } from './data-folder.ts';

const FILE = 'puzzles.json';

export function loadPuzzles(report: Report): PuzzleRecords {
  return loadOptional(dataPath(FILE), puzzlesStore.parse, report) ?? puzzlesStore.empty;
}

/** Changes the file as it now stands, so that two terminals do not undo each other. */
export function changePuzzles(change: (all: PuzzleRecords) => PuzzleRecords, report: Report): PuzzleRecords {
  const path = dataPath(FILE);
  return whileLocked(path, () => {
    const before = loadStored(path, puzzlesStore.parse, report) ?? puzzlesStore.empty;
    const after = change(before);
    if (after !== before) writeStored(path, `${JSON.stringify(puzzlesStore.make(after))}\n`);
    return after;
  });
}
