import { mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backUp, dataPath, readStored } from './data-folder.ts';
import { writeWhole } from './write-whole.ts';

// Replays are kept in the database. The files in `replays/` are copies, for scripts that want a path.

let spareFolder: string | undefined;

export function replayPath(id: string): string {
  return dataPath('replays', `${id}.json`);
}

/** The path of a file that holds this text: in the data folder or, if that cannot be written, a temporary one. */
export function replayFile(id: string, text: string): string {
  const path = replayPath(id);
  try {
    const found = readStored(path);
    if (found?.equals(Buffer.from(text))) return path;
    if (found) backUp(path, found);
    mkdirSync(dataPath('replays'), { recursive: true });
    writeWhole(path, text, { flush: false });
    return path;
  } catch {
    spareFolder ??= mkdtempSync(join(tmpdir(), 'fangkuai-replays-'));
    writeWhole(join(spareFolder, `${id}.json`), text, { flush: false });
    return join(spareFolder, `${id}.json`);
  }
}
