import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { basename } from 'node:path';
import type { Report } from '../records/store.ts';
import { parseReplay, replayText } from '../replay/format.ts';
import type { Replay } from '../replay/replay.ts';
import { dataPath, loadOptional } from './data-folder.ts';
import { explained } from './system-error.ts';
import { writeWhole } from './write-whole.ts';

// A game to resume is a replay that has not ended. Each has a file of its own, so none displaces another.

const FILES = /^saved-game(-\w+)?\.json$/;

export interface SavedGame {
  readonly path: string;
  readonly replay: Replay;
}

/** The player is in the file's name, so that the file itself stays a plain replay. */
export function newSavePath(player = ''): string {
  return dataPath(`saved-game-${player}_${Math.random().toString(36).slice(2)}.json`);
}

export function playerOfSave(path: string): string | undefined {
  return /^saved-game-([0-9a-f]{16})_/.exec(basename(path))?.[1];
}

/** Holds the id of the process that is playing a saved game. */
function lockPath(path: string): string {
  return dataPath(`.${basename(path)}.lock`);
}

/** A lock that a killed process left behind does not count, nor does one from before the computer last started. */
function isOpenElsewhere(path: string): boolean {
  try {
    const owner = Number(readFileSync(lockPath(path), 'utf8'));
    const isRecent = statSync(lockPath(path)).mtimeMs > Date.now() - 1000 * uptime();
    return isRecent && owner > 0 && owner !== process.pid && process.kill(owner, 0);
  } catch {
    return false;
  }
}

function savePaths(): string[] {
  try {
    return readdirSync(dataPath())
      .filter((file) => FILES.test(file))
      .map((file) => dataPath(file));
  } catch {
    // If the folder is there but unusable, reading a file in it says why.
    return [dataPath('saved-game.json')];
  }
}

/** The saved games that no other terminal is playing, the latest first. */
export function loadSavedGames(report: Report): SavedGame[] {
  const savedAt = ({ path }: SavedGame): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return savePaths()
    .flatMap((path) => {
      const replay = !isOpenElsewhere(path) && loadOptional(path, parseReplay, report);
      return replay ? [{ path, replay }] : [];
    })
    .sort((a, b) => savedAt(b) - savedAt(a));
}

/** The file of one game in play. It is locked from its first use until it is closed or removed. */
export class SaveFile {
  readonly #path: string;
  #isLocked = false;

  /** With no path, it is a new file. */
  constructor(path = newSavePath()) {
    this.#path = path;
  }

  /** Locks the file, and gives the game as it stands now. `null` if it is gone, or another terminal has it. */
  open(report: Report): Replay | null {
    if (isOpenElsewhere(this.#path)) return null;
    const replay = loadOptional(this.#path, parseReplay, report);
    try {
      if (replay) this.#lock();
    } catch {
      // The game can be played from a read-only folder. Its first save says that it failed.
    }
    return replay;
  }

  /** Synchronous, so that an exit handler can call it. Only a `flush` waits for the disk. */
  write(replay: Replay, { flush = true } = {}): void {
    this.#lock();
    writeWhole(this.#path, replayText(replay), { flush });
  }

  /** Leaves the game for any terminal to continue. */
  close(): void {
    if (this.#isLocked) rmSync(lockPath(this.#path), { force: true });
    this.#isLocked = false;
  }

  /** Says whether there was a file. */
  remove(): boolean {
    const wasSaved = existsSync(this.#path);
    if (wasSaved) rmSync(this.#path, { force: true });
    this.close();
    return wasSaved;
  }

  #lock(): void {
    if (this.#isLocked) return;
    try {
      mkdirSync(dataPath(), { recursive: true });
      writeFileSync(lockPath(this.#path), String(process.pid));
    } catch (error) {
      throw explained(error);
    }
    this.#isLocked = true;
  }
}
