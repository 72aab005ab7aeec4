import { terminalProblem } from '../i18n/problems/terminal.ts';
import type { Setup } from '../modes/setup.ts';
import { newSavePath, playerOfSave, SaveFile } from '../node/saved-game.ts';
import type { Owner } from '../records/name.ts';
import { playThrough } from '../replay/replay.ts';
import { hasBegun, type SaveStorage } from '../session/saving.ts';
import { Session } from '../session/session.ts';
import type { App } from './app.ts';
import { storedGames } from './stored-games.ts';
import { terminalWords } from './words.ts';

/** Saving in play takes at most this share of the time, so a very long game is saved every few pieces. */
const SAVING_SHARE = 0.02;

/** A game or match in play, with the file that it is saved in. */
export interface ActiveGame {
  readonly session: Session;
  readonly file: SaveFile;
  /** The id of whoever started it. */
  readonly player: string;
}

export function newGame(app: App, setup: Setup): ActiveGame {
  const player = app.players.current().id;
  return { session: new Session(setup, performance.now()), file: new SaveFile(newSavePath(player)), player };
}

/** A game that was saved before there were players is the first player's. */
export function ownerOfSave({ players }: App, path: string): Owner {
  return players.ownerOf((players.find(playerOfSave(path)) ?? players.list.all.at(0))?.id);
}

/** A saved game, paused where it stood. Reports why not if another terminal has taken it. */
export function resumeSaved(app: App, path: string): ActiveGame | null {
  const file = new SaveFile(path);
  const replay = file.open(app.report);
  if (!replay) {
    app.report(terminalProblem.openElsewhere());
    return null;
  }
  const player = ownerOfSave(app, path).player ?? app.players.current().id;
  return { session: new Session(playThrough(replay), performance.now()), file, player };
}

/** Saves a game after each piece and on each pause, so that it outlives a process that is killed. */
export class Autosave {
  readonly #game: ActiveGame;
  #saved: string;
  #nextAt = 0;

  constructor(game: ActiveGame) {
    this.#game = game;
    this.#saved = this.#progress();
  }

  /** Throws if a save fails, and then tries again only on a pause. */
  update(now: number): void {
    const { session, file } = this.#game;
    const progress = this.#progress();
    const isTooSoon = now < this.#nextAt && session.status !== 'paused';
    if (progress === this.#saved || isTooSoon || session.status === 'over') return;
    this.#saved = progress;
    this.#nextAt = Number.POSITIVE_INFINITY;
    const start = performance.now();
    const replay = session.replay();
    if (hasBegun(replay)) file.write(replay, { flush: false });
    // A disk that stalls once must not put off the saves that follow.
    this.#nextAt = now + Math.min(1000, (performance.now() - start) / SAVING_SHARE);
  }

  #progress(): string {
    const { game, results, status } = this.#game.session;
    return `${results.length} ${game.pieces} ${status === 'paused'}`;
  }
}

/** The data folder, as the place of saves and records. */
export function folderStorage(app: App): SaveStorage<ActiveGame> {
  return {
    now: Date.now,
    addRecord: async (record) => (await storedGames()).addGame(record, app.report),
    ownerOf: ({ player }) => app.players.ownerOf(player),
    save({ session, file }) {
      file.write(session.replay());
      file.close();
      app.exitMessages.add(app.say(terminalWords).saved);
    },
    clearSave({ file }) {
      if (file.remove()) app.exitMessages.delete(app.say(terminalWords).saved);
    },
  };
}
