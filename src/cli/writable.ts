import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { searchProblem } from '../i18n/problems/search.ts';
import { checkReplaceable } from '../node/replaceable.ts';

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** A long game should not be played only to find that its replay has no place. */
export function checkWritable(path: string): void {
  if (isFolder(path || '.') || !isFolder(dirname(path))) throw searchProblem.cannotWrite().at(path);
  checkReplaceable(path, 'fangkuai-replay');
}
