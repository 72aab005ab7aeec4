import { effect } from '@preact/signals';
import { LONG_FRAME_MS } from '../../engine/clock.ts';
import type { Game, GameEvent } from '../../engine/state.ts';
import { recordsProblem } from '../../i18n/problems/records.ts';
import type { GameRecord } from '../../records/entry.ts';
import type { Purpose } from '../../records/purpose.ts';
import type { SavedGame } from '../../records/saved-game.ts';
import type { Standing } from '../../records/standing.ts';
import { standingOf } from '../../records/store.ts';
import { type AskedGame, savesToResume } from '../../session/resume.ts';
import { hasBegun, Saving } from '../../session/saving.ts';
import type { Needs } from './data.ts';
import type { ActiveGame } from './games.ts';

/** A lock's own frame and the two after it are the busiest that there are, so its save waits for a later one. */
const SAVE_DELAY_MS = 55;
/** How many frames more it may wait for one in which nothing else happens. */
const MOST_WAITS = 3;

type AutosaveNeeds = Needs<
  'browser' | 'games' | 'router' | 'notices' | 'settings' | 'records' | 'savedGames' | 'listing'
>;

/** Saves the current game after every piece, records it when it ends, and lists the games that wait to be continued. */
export class Autosave {
  readonly #needs: AutosaveNeeds;
  readonly #saving: Saving<ActiveGame>;
  /** Unfinished games that storage refused. They last as long as the page. */
  readonly #unsaved = new Set<ActiveGame>();
  #hasWarned = false;
  #busyAt = 0;

  constructor(needs: AutosaveNeeds) {
    const { games, router, settings, savedGames, browser } = needs;
    this.#needs = needs;
    this.#saving = new Saving({
      now: browser.now,
      playerName: () => settings.peek().name,
      save: (game) => savedGames.save(game, router.route.peek().name !== 'play' || game !== games.current.peek()),
      clearSave: (game) => savedGames.delete(game),
      addRecord: (record, { purpose }) => this.addRecord(record, purpose),
    });
    effect(() => {
      const game = games.current.value;
      this.saveCurrent();
      return () => void (game && this.saveAndClose(game));
    });
    router.route.subscribe(() => this.saveCurrent());
  }

  /** The one way into the records, for a game of any purpose. */
  async addRecord(record: GameRecord, purpose: Purpose): Promise<Standing> {
    const { records, listing } = this.#needs;
    await records.add([record]);
    listing.list(record.entry, purpose);
    records.announceChange();
    return standingOf(records, record.entry);
  }

  /** Records a game that has ended, once however often it is asked. */
  record(game: ActiveGame): Promise<Standing> {
    return this.#saving.record(game);
  }

  saveCurrent(): void {
    const game = this.#needs.games.current.peek();
    if (game) this.#saving.save(game).catch((error) => this.#warnOnce(error));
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
    this.#unsaved.delete(game);
    try {
      await (game.isGivenUp ? this.#saving.giveUp(game) : this.#saving.saveIfBegun(game));
      await this.#needs.savedGames.release(game.id);
    } catch (error) {
      this.#warnOnce(error);
      if (!game.isGivenUp && hasBegun(game.session.replay())) this.#unsaved.add(game);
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
    const held = this.#held();
    const games: SavedGame[] = held
      .filter(({ session }) => session.status === 'paused')
      .map(({ id, purpose, session }) => ({
        id,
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

  /** Shows a saved game, paused, and says whether there was one. `asked` is what the link that opened the page says. */
  async resume(asked?: AskedGame): Promise<boolean> {
    const { savedGames, router, games, notices } = this.#needs;
    try {
      for (const { id } of savesToResume(await savedGames.list(), savedGames.lastOfTab, asked)) {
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

  #warnOnce(error: unknown): void {
    if (!this.#hasWarned) this.#needs.notices.report(recordsProblem.notSaving(error));
    this.#hasWarned = true;
  }
}
