import type { Game, GameEvent } from '../../engine/state.ts';
import type { Language } from '../../i18n/language.ts';
import { newsOf } from '../../present/feats.ts';
import { type Fight, FightWatcher } from '../../present/fight.ts';

const SHOWN_MS = 1800;

/** The names of a game's latest notable clear or new level, for as long as they are news. */
export class Feats {
  /** How its fight stands, in a game with attacks. */
  fight: Fight | null = null;
  readonly #watcher = new FightWatcher();
  #names: readonly string[] = [];
  #time = 0;

  hear(events: readonly GameEvent[], game: Game, language: Language): void {
    this.fight = this.#watcher.read(game, events);
    const news = events.length > 0 && newsOf(events, game.rules, language);
    // A battle shows its count of back-to-backs all the time.
    const isShown = (role: string): boolean => role !== 'run' || !this.fight?.clock;
    if (news)
      [this.#names, this.#time] = [news.lines.flatMap(([role, text]) => (isShown(role) ? text : [])), game.time];
    // The clock goes back in a seek, and for a new game.
    if (game.time < this.#time || game.time > this.#time + SHOWN_MS) this.#names = [];
  }

  get names(): readonly string[] {
    return this.#names;
  }
}
