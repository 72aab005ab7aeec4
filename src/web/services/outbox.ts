import { computed, signal } from '@preact/signals';
import { parseJson } from '../../data/validate.ts';
import { InputError } from '../../i18n/problem.ts';
import { netProblem } from '../../i18n/problems/net.ts';
import { HALL_LIMITS, type HallAnswer } from '../../net/hall-calls.ts';
import { recordOfPlayed } from '../../net/played.ts';
import { entryFigure, tableTitle } from '../../present/hall.ts';
import { outboxStore, type Outbox as Waiting, type WaitingGame } from '../../records/outbox.ts';
import { afterSync } from '../../records/player-sync.ts';
import type { Player } from '../../records/players.ts';
import { parseReplay } from '../../replay/format.ts';
import type { Stored } from '../platform/local-storage.ts';
import { language } from '../ui/language.ts';
import type { Needs } from './data.ts';

const RETRY_MS = 30_000;
/** After these, the same request may yet succeed. */
const PASSING = ['unreachable', 'notAHost', 'otherVersion', 'stopped', 'hallAway', 'busy', 'tooFast'];
/** These may be about one game, as when a proxy cuts a long upload off, and then the others can still go. */
const UNEXPLAINED = ['unreachable', 'notAHost', 'busy'];

const isSame = (a: WaitingGame, b: WaitingGame): boolean => a.id === b.id && a.contest === b.contest;
const isFinal = (error: unknown): error is InputError => error instanceof InputError && !PASSING.includes(error.code);
const hasNews = ({ changed, deleted }: Player): boolean => changed.length + deleted.length > 0;

type OutboxNeeds = Needs<'stored' | 'host' | 'records' | 'notices' | 'players' | 'matches' | 'browser'>;

/**
 * All that goes to the host is stored first, and leaves only once the host has answered: games here, and a player's
 * changes with the player. The host takes each once however often it comes, so two tabs may send the same.
 */
export class Outbox {
  readonly waiting: Stored<Waiting>;
  /** Whether the latest try left something waiting. */
  readonly isHeldUp = signal(false);
  /** Why the host has refused games, by their ids. */
  readonly refusals = new Map<string, string>();
  readonly #needs: OutboxNeeds;
  /** The players to ask the host about, though they have no news for it. */
  readonly #toSync = new Set<string>();
  #lastTry = Promise.resolve();
  #cancelRetry = (): void => {};

  constructor(needs: OutboxNeeds) {
    const { players } = needs;
    this.#needs = needs;
    this.waiting = needs.stored(outboxStore);
    computed(() => players.current.value.id).subscribe(() => void this.sync());
    const news = computed(() => JSON.stringify(players.all.value.filter(hasNews)));
    news.subscribe((text) => void (text !== '[]' && this.send()));
  }

  has(id: string): boolean {
    return this.waiting.current.value.games.some((game) => game.id === id);
  }

  /** Sends stored games, now or when the host is back. One for no contest goes only if its player is listed. */
  addGames(games: readonly WaitingGame[]): Promise<void> {
    this.waiting.update((now) => ({
      games: [...now.games.filter((old) => !games.some((game) => isSame(game, old))), ...games],
    }));
    return this.send();
  }

  async hasGamesOf(player: string): Promise<boolean> {
    const entries = await Promise.all(this.waiting.current.peek().games.map(({ id }) => this.#needs.records.entry(id)));
    return entries.some((entry) => entry?.player === player);
  }

  /** Takes back the waiting games that a player finished up to a time. */
  async dropGames(player: string, upTo: number): Promise<void> {
    for (const game of this.waiting.current.peek().games) {
      const entry = await this.#needs.records.entry(game.id);
      if (entry?.player === player && entry.date <= upTo) this.#remove(game);
    }
  }

  /** Sends, and learns what the current player has done on other devices and which matches they have missed. */
  readonly sync = (): Promise<void> => {
    this.#toSync.add(this.#needs.players.current.peek().id);
    return this.send();
  };

  /** Resolves, and never rejects, once all is sent or the host has proved to be away. */
  readonly send = (): Promise<void> => {
    this.#lastTry = this.#lastTry.then(async () => {
      this.#cancelRetry();
      try {
        await this.#sendAll();
        this.isHeldUp.value = false;
      } catch (error) {
        const { code } = Object(error);
        if (code === 'otherVersion' && !this.isHeldUp.peek()) this.#needs.notices.report(error);
        this.isHeldUp.value = true;
        if (code !== 'notAHost') this.#cancelRetry = this.#needs.browser.later(this.send, RETRY_MS);
      }
    });
    return this.#lastTry;
  };

  async #sendAll(): Promise<void> {
    const { host, players } = this.#needs;
    const stuck = new Set<string>();
    const nextPlayer = (): Player | undefined =>
      players.all
        .peek()
        .find((player) => player.isOnHost && player.secret && (hasNews(player) || this.#toSync.has(player.id)));
    const nextGame = (): WaitingGame | undefined => this.waiting.current.peek().games.find(({ id }) => !stuck.has(id));
    if (!nextPlayer() && !nextGame()) return;

    await host.find();
    for (let [player, game] = [nextPlayer(), nextGame()]; player || game; [player, game] = [nextPlayer(), nextGame()]) {
      if (player) await this.#sync(player.id);
      else if (game) {
        const { id } = game;
        await this.#submit(game).catch(async (error: unknown) => {
          if (!UNEXPLAINED.includes(Object(error).code)) throw error;
          await host.find();
          stuck.add(id);
        });
      }
    }
    host.announceChange();
    if (stuck.size > 0) throw netProblem.unreachable(host.url);
  }

  async #sync(id: string, storedMatch?: string): Promise<void> {
    const { host, players, records } = this.#needs;
    const player = players.find(id) as Player;
    const sent = { ...player, deleted: player.deleted.slice(0, HALL_LIMITS.deletions) };
    const { isListed, changed, removedAt, syncedAt, deleted } = sent;
    const answer = await host.ask('sync', {
      ...host.caller(id),
      isListed,
      changed,
      removedAt,
      syncedAt,
      deleted,
      storedMatch,
    });
    for (const game of answer.deleted) {
      const isOwnNews = deleted.some((known) => known.id === game);
      if (!isOwnNews && (await records.entry(game))?.player === id) await records.delete(game);
    }
    if (answer.player && answer.player.removedAt > removedAt) await this.dropGames(id, answer.player.removedAt);
    players.change(id, (now) => afterSync(now, sent, answer));
    if (answer.match) {
      await this.#storeMatch(id, answer.match);
      await this.#sync(id, answer.match.id);
    }
    this.#toSync.delete(id);
  }

  async #storeMatch(
    player: string,
    { replay, seat, date, players: ids }: NonNullable<HallAnswer<'sync'>['match']>,
  ): Promise<void> {
    const { matches, players, notices } = this.#needs;
    try {
      const played = { ...parseReplay(replay), seat };
      const record = await recordOfPlayed(played, players.ownerOf(player), date);
      matches.noteOpponents(player, seat, played.setup.seed, ids);
      if (record) await matches.add(record);
    } catch (error) {
      // A replay that cannot be read must not hold up all that comes after it.
      if (!(error instanceof InputError)) throw error;
      notices.report(error);
    }
  }

  async #submit(game: WaitingGame): Promise<void> {
    const { host, records, notices, players } = this.#needs;
    const { id, contest } = game;
    const owner = players.find((await records.entry(id))?.player);
    // The player may have been renamed, unlisted or removed on another device.
    if (owner?.secret) await this.#sync(owner.id);
    const entry =
      owner?.secret && this.has(id) && (contest || players.find(owner.id)?.isListed) && (await records.entry(id));
    try {
      if (entry)
        await host.ask('submit', {
          ...host.caller(owner.id),
          replay: parseJson(await records.replayText(entry)),
          contest,
          onlyIfListed: true,
        });
    } catch (error) {
      if (!isFinal(error) || !entry) throw error;
      this.refusals.set(id, error.describe(language.peek()));
      notices.report(error.at(`${tableTitle(entry.table, language.peek())} · ${entryFigure(entry)}`));
    }
    this.#remove(game);
  }

  #remove(game: WaitingGame): void {
    this.waiting.update(({ games }) => ({ games: games.filter((other) => !isSame(other, game)) }));
  }
}
