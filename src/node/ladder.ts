import { type LadderProgress, ladderStore } from '../records/ladder.ts';
import type { Report } from '../records/store.ts';
import { changeStored, dataPath, loadOptional, whileLocked } from './data-folder.ts';

const FILE = 'ladder.json';

export function loadLadder(report: Report): LadderProgress {
  return loadOptional(dataPath(FILE), ladderStore.parse, report) ?? ladderStore.empty;
}

export function changeLadder(change: (now: LadderProgress) => LadderProgress, report: Report): void {
  const path = dataPath(FILE);
  const changed = (now: LadderProgress | null): object => ladderStore.make(change(now ?? ladderStore.empty));
  whileLocked(path, () => changeStored(path, ladderStore.parse, changed, report));
}
