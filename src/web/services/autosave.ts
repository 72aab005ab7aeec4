import { effect, untracked } from '@preact/signals';
import { LONG_FRAME_MS } from '../../engine/clock.ts';
import type { Game, GameEvent } from '../../engine/state.ts';
import { recordsProblem } from '../../i18n/problems/records.ts';
import type { GameRecord } from '../../records/entry.ts';
import type { SavedGame } from '../../records/saved-game.ts';
import type { Standing } from '../../records/standing.ts';
import { standingNow, standingOf } from '../../records/store.ts';
import { playingThrough } from '../../replay/replay.ts';
import { runWithoutBlocking } from '../../replay/steps.ts';
import { type AskedGame, savesToResume } from '../../session/resume.ts';
import { hasBegun, Saving } from '../../session/saving.ts';
import { Session } from '../../session/session.ts';
import type { Needs } from './data.ts';
import { type ActiveGame, newGame } from './games.ts';
import { isTakenElsewhere } from './save-keys.ts';

/** A lock's own frame and the two after it are the busiest that there are, so its save waits for a later one. */
const SAVE_DELAY_MS = 55;
/** How many frames more it may wait for one in which nothing else happens. */
const MOST_WAITS = 3;

/** What this tab remembers over a reload: the id and purpose of the game whose result it shows. */
const RESULT_KEY = 'fangkuai-result';

type AutosaveNeeds = Needs<
  'browser' | 'games' | 'router' | 'notices' | 'players' | 'records' | 'savedGames' | 'listing'
>;

/** Saves the current game after every piece, records it when it ends, and lists the games that wait to be continued. */
export class Autosave {
  readonly #needs: AutosaveNeeds;
  readonly #saving: Saving<ActiveGame>;
  /** Unfinished games that storage refused. They last as long as the page. */
  readonly #unsaved = new Set<ActiveGame>();
  /** Games that another tab has taken from this one. */
  readonly #lost = new WeakSet<ActiveGame>();
  #hasWarned = false;
  #busyAt = 0;

  constructor(needs: AutosaveNeeds) {
    const { games, router, players, savedGames, browser } = needs;
    this.#needs = needs;
    this.#saving = new Saving({
      now: browser.now,
      ownerOf: ({ player }) => players.ownerOf(player),
      save: (game) => savedGames.save(game, router.route.peek().name !== 'play' || game !== games.current.peek()),
      clearSave: (game) => savedGames.delete(game),
      addRecord: (record, game) => this.#addRecord(record, game),
    });
    for (const game of games.early ?? []) void this.saveAndClose(game);
    games.early = null;
    effect(() => {
      const game = games.current.value;
      untracked(() => this.saveCurrent());
      return () => {
        if (!game) return;
        browser.tabValue(RESULT_KEY, '');
        void this.saveAndClose(game);
      };
    });
    router.route.subscribe(() => this.saveCurrent());
  }

  async #addRecord(record: GameRecord, game: ActiveGame): Promise<Standing> {
    const { browser, games, records, listing, savedGames } = this.#needs;
    await records.add([record], savedGames.ending(game));
    if (game === games.current.peek()) browser.tabValue(RESULT_KEY, JSON.stringify([record.entry.id, game.purpose]));
    listing.list(record.entry, game.purpose);
    await savedGames.release(game.id);
    records.announceChange();
    return standingOf(records, record.entry);
  }

  /** Records a game that has ended, once however often it is asked. */
  record(game: ActiveGame): Promise<Standing> {
    return this.#saving.record(game);
  }

  saveCurrent(): void {
    const game = this.#needs.games.current.peek();
    if (game) this.#saving.save(this.#withPlayer(game)).catch((error) => this.#onFailure(game, error));
  }

  onEvents(events: readonly GameEvent[], board: Game): void {
    this.#busyAt = performance.now();
    const session = this.#needs.games.current.peek()?.session;
    if (!session?.games.includes(board)) return;
    if (session.status === 'over') this.saveCurrent();
    else if (events.some(({ kind }) => kind === 'lock'))
      setTimeout(() => this.#saveWhenQuiet(MOST_WAITS), SAVE_DELAY_MS);
  }

  /** Lets go of a game that is not the current one. Unless it was given up, it waits among the unfinished ones. */
  async saveAndClose(game: ActiveGame): Promise<void> {
    this.#unsaved.delete(this.#withPlayer(game));
    if (this.#lost.has(game)) return this.#needs.savedGames.release(game.id);
    try {
      await (game.isGivenUp ? this.#saving.giveUp(game) : this.#saving.saveIfBegun(game));
      await this.#needs.savedGames.release(game.id);
    } catch (error) {
      this.#onFailure(game, error);
      if (!this.#lost.has(game) && !game.isGivenUp && hasBegun(game.session.replay())) this.#unsaved.add(game);
    }
    this.#needs.records.announceChange();
  }

  readonly giveUp = (game: ActiveGame): void => {
    const { current } = this.#needs.games;
    game.isGivenUp = true;
    if (game === current.peek()) current.value = null;
    else void this.saveAndClose(game);
  };

  /** The games that this tab holds, which are there even if storage is not, and then the saved ones. */
  async unfinished(): Promise<SavedGame[]> {
    const { savedGames, browser } = this.#needs;
    // Without storage there are no saves, and the first game has said why.
    const saves = await savedGames.list().catch(() => []);
    const held: ActiveGame[] = [];
    for (const game of this.#held()) if (!(await savedGames.isTaken(game).catch(() => false))) held.push(game);
    const games: SavedGame[] = held
      .filter(({ session }) => session.status === 'paused')
      .map(({ id, player, purpose, session }) => ({
        id,
        player,
        purpose,
        replay: session.replay(),
        date: browser.now(),
        wasLeft: true,
      }));
    for (const saved of saves.filter(({ id }) => !held.some((game) => game.id === id))) {
      if (hasBegun(saved.replay)) games.push(saved);
      // A tab was closed on a game that nobody played, and closing that game removes it.
      else void savedGames.take(saved.id).then((game) => game && this.saveAndClose(game));
    }
    return games;
  }

  /** An unfinished game, or `null` if another tab has it. */
  async take(id: string): Promise<ActiveGame | null> {
    return this.#held().find((game) => game.id === id) ?? this.#needs.savedGames.take(id);
  }

  /** Goes on with an unfinished game. Its player takes over the device, with their keys. */
  readonly continue = (game: ActiveGame): void => {
    if (game.player) this.#needs.players.switchTo(game.player);
    this.#needs.games.show(game);
  };

  /** Shows this tab's last result or a saved game, and says whether there was one. `asked` comes from a link. */
  async resume(asked?: AskedGame): Promise<boolean> {
    const { savedGames, router, games, notices, players } = this.#needs;
    try {
      if (!asked && (await this.#showLastResult())) return true;
      const all = await savedGames.list();
      const own = players.current.peek().id;
      const saves = all.filter(({ player = own }) => player === own);
      for (const { id } of savesToResume(saves, savedGames.lastOfTab, asked)) {
        const game = await savedGames.take(id);
        if (!game) continue;
        router.go('play', 'replace');
        games.show(game);
        return true;
      }
    } catch (error) {
      notices.report(recordsProblem.notSaving(error));
    }
    return false;
  }

  async #showLastResult(): Promise<boolean> {
    const { browser, games, players, records } = this.#needs;
    const [id, purpose] = JSON.parse(browser.tabValue(RESULT_KEY) || '[]');
    const standing = id && (await standingNow(records, id));
    if (!standing || standing.entry.player !== players.current.peek().id) return false;
    const session = new Session(await runWithoutBlocking(playingThrough(await records.replay(id))), performance.now());
    if (session.status !== 'over') return false;
    const game = { ...newGame(session, purpose), player: standing.entry.player };
    this.#saving.markRecorded(game, standing);
    if (!games.current.peek()) games.current.value = game;
    return true;
  }

  #held(): ActiveGame[] {
    return [...new Set([this.#needs.games.current.peek(), ...[...this.#unsaved].reverse()])].filter(
      (game) => game !== null,
    );
  }

  #saveWhenQuiet(waits: number): void {
    if (waits > 0 && performance.now() - this.#busyAt < LONG_FRAME_MS)
      setTimeout(() => this.#saveWhenQuiet(waits - 1), LONG_FRAME_MS);
    else this.saveCurrent();
  }

  #withPlayer(game: ActiveGame): ActiveGame {
    game.player ??= this.#needs.players.saveCurrent().id;
    return game;
  }

  #onFailure(game: ActiveGame, error: unknown): void {
    const { games, notices, router } = this.#needs;
    if (!isTakenElsewhere(error)) {
      if (!this.#hasWarned) notices.report(recordsProblem.notSaving(error));
      this.#hasWarned = true;
      return;
    }
    this.#lost.add(game);
    if (game !== games.current.peek()) return;
    if (router.route.peek().name === 'play') router.go('', 'replace');
    games.current.value = null;
    notices.report(recordsProblem.takenElsewhere());
  }
}
