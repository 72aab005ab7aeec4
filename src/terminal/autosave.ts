import { terminalProblem } from '../i18n/problems.ts';
import { terminalWords } from '../i18n/words.ts';
import { SaveFile } from '../node/saved-game.ts';
import { playThrough } from '../replay/replay.ts';
import { hasBegun, type SaveStorage } from '../session/saving.ts';
import { Session } from '../session/session.ts';
import type { App } from './app.ts';
import { storedGames } from './stored-games.ts';

/** Saving in play takes at most this share of the time, so a very long game is saved every few pieces. */
const SAVING_SHARE = 0.02;

const files = new WeakMap<Session, SaveFile>();

function fileOf(session: Session): SaveFile {
  const file = files.get(session) ?? new SaveFile();
  files.set(session, file);
  return file;
}

/** A saved game, paused where it stood. Reports why not if another terminal has taken it. */
export function resumeSaved(app: App, path: string): Session | null {
  const file = new SaveFile(path);
  const replay = file.open(app.report);
  if (!replay) {
    app.report(terminalProblem.openElsewhere());
    return null;
  }
  const session = new Session(playThrough(replay), performance.now());
  files.set(session, file);
  return session;
}

/** Saves a game after each piece and on each pause, so that it outlives a process that is killed. */
export class Autosave {
  readonly #session: Session;
  #saved: string;
  #nextAt = 0;

  constructor(session: Session) {
    this.#session = session;
    this.#saved = this.#progress();
  }

  /** Throws if a save fails, and then tries again only on a pause. */
  update(now: number): void {
    const session = this.#session;
    const progress = this.#progress();
    const isTooSoon = now < this.#nextAt && session.status !== 'paused';
    if (progress === this.#saved || isTooSoon || session.status === 'over') return;
    this.#saved = progress;
    this.#nextAt = Number.POSITIVE_INFINITY;
    const start = performance.now();
    const replay = session.replay();
    if (hasBegun(replay)) fileOf(session).write(replay, { flush: false });
    // A disk that stalls once must not put off the saves that follow.
    this.#nextAt = now + Math.min(1000, (performance.now() - start) / SAVING_SHARE);
  }

  #progress(): string {
    const { game, results, status } = this.#session;
    return `${results.length} ${game.pieces} ${status === 'paused'}`;
  }
}

/** The data folder, as the place of saves and records. */
export function folderStorage(app: App): SaveStorage {
  return {
    addRecord: async (record) => (await storedGames()).addGame(record, app.report),
    playerName: () => app.settings.name,
    save(session) {
      fileOf(session).write(session.replay());
      fileOf(session).close();
      app.exitMessages.add(app.say(terminalWords).saved);
    },
    clearSave(session) {
      if (fileOf(session).remove()) app.exitMessages.delete(app.say(terminalWords).saved);
    },
  };
}
