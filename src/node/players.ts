import { InputError } from '../i18n/problem.ts';
import { playersProblem } from '../i18n/problems/players.ts';
import { recordsProblem } from '../i18n/problems/records.ts';
import { cleanName, isSameName, type Owner, tagOf, withTags } from '../records/name.ts';
import { playerFromName } from '../records/named-players.ts';
import { controlsOf, importedPlayer, makeControls } from '../records/player-changes.ts';
import { findPlayer, newPlayer, type Player, type PlayerList, playersStore, withPlayer } from '../records/players.ts';
import { randomSecret } from '../records/secret.ts';
import type { Settings } from '../records/settings.ts';
import type { Report } from '../records/store.ts';
import { dataPath, loadOptional, loadStored, whileLocked, writeStored } from './data-folder.ts';
import { deviceSecret, hasDeviceSecret } from './identity.ts';
import { loadSettings, saveSettings } from './settings.ts';
import { explained } from './system-error.ts';
import { PRIVATE } from './write-whole.ts';

const FILE = 'players.json';

/** By path, the lists that could not be written. Each lasts as long as the process. */
const unsaved = new Map<string, PlayerList>();

/** The settings in force. They have the current player's name, keys and handling. */
export interface SettingsKeeper {
  readonly settings: Settings;
  changeSettings(changes: Partial<Settings>): void;
}

/** The people who play on this computer. The list is stored once something refers to one of them. */
export class Players {
  /** Why the list could not be written, if it could not. */
  failure: unknown = null;
  readonly #keeper: SettingsKeeper;
  readonly #report: Report;
  readonly #path = dataPath(FILE);
  #list: PlayerList;
  /** Another terminal may switch players, and this one stays with its own. */
  #current: string;

  constructor(keeper: SettingsKeeper, report: Report) {
    this.#keeper = keeper;
    this.#report = report;
    this.#list = unsaved.get(this.#path) ?? loadOptional(this.#path, playersStore.parse, report) ?? playersStore.empty;
    this.#current = this.#list.current;
  }

  /** In the order in which they came. */
  get list(): PlayerList {
    return this.#list;
  }

  /** Everyone as games name them, with a tag for those who share a name. */
  get owners(): (Owner & { readonly player: string })[] {
    return withTags(this.#list.all.map(({ id, name }) => ({ player: id, name })));
  }

  /** Whether more than one person has played here. */
  get areSeveral(): boolean {
    return this.#list.all.filter(({ secret }) => secret).length > 1;
  }

  /** With no id, the current player. */
  ownerOf(id = this.#current): Owner {
    return this.owners.find(({ player }) => player === id) ?? { name: cleanName(this.#keeper.settings.name) };
  }

  find(id: string | undefined): Player | undefined {
    return findPlayer(this.#list, id);
  }

  /** The current player, who is stored from now on. */
  current(): Player {
    if (this.#list.all.length === 0) this.#update((list) => list);
    return this.find(this.#current) ?? this.#list.all[0];
  }

  /** A name that was put into the settings file by hand says who plays, as `--name` does. */
  followSettings(): void {
    const name = cleanName(this.#keeper.settings.name);
    const player = this.find(this.#current);
    if (!player || !name || name === player.name) return;
    const namesake = this.#list.all.find((other) => other.secret && isSameName(other.name, name));
    if (isSameName(name, player.name) || (!player.name && !namesake)) this.rename(player.id, name);
    else this.#makeCurrent(namesake ?? this.named(name));
  }

  /** The player that `--name` means, who is added if new. A tag, as in `Lin #3fa9`, tells namesakes apart. */
  named(typed: string): Player {
    const name = cleanName(typed);
    const own = this.#list.all.filter(({ secret }) => secret);
    const tagged = (player: Player): string => `${player.name} #${tagOf(player.id)}`;
    const exact = own.find((player) => isSameName(tagged(player), name.replace(/\s*#(\w{4})$/, ' #$1')));
    if (exact) return exact;
    if (isSameName(name, this.current().name)) return this.current();
    const namesakes = own.filter((player) => isSameName(player.name, name));
    if (namesakes.length > 1) throw playersProblem.severalPlayers(namesakes.map(tagged));
    if (namesakes.length === 1) return namesakes[0];
    const player = this.#fromName(name, this.#list);
    // Whoever first had this name may go by another now.
    return this.find(player.id)?.secret ? this.add(name) : this.#put(player);
  }

  add(name: string): Player {
    return this.#put(newPlayer(name));
  }

  change(id: string, change: (player: Player) => Player): void {
    const before = this.find(id)?.name;
    this.#update((list) => {
      const player = findPlayer(list, id) ?? this.find(id);
      return player ? withPlayer(list, change(player)) : list;
    });
    const name = this.find(id)?.name;
    if (id === this.#list.current && name !== before) this.#keeper.changeSettings({ name });
  }

  /** A blank name changes nothing. `changed` stays set, for any host that has yet to hear. */
  rename(id: string, typed: string): void {
    const name = cleanName(typed);
    if (name && name !== this.find(id)?.name) this.change(id, (player) => ({ ...player, name, changed: ['name'] }));
  }

  switchTo(id: string): void {
    const [left, next] = [this.current(), this.find(id)];
    if (!next || next.id === left.id) return;
    const controls = makeControls(this.#keeper.settings);
    this.change(left.id, (player) => ({ ...player, controls }));
    this.#makeCurrent(next);
    this.#keeper.changeSettings({ name: next.name, ...controlsOf(this.find(id) ?? next, this.#report) });
  }

  /** Adds the players of an import. On a computer where nobody has played, the one who made it carries on. */
  merge(arriving: PlayerList): void {
    const maker = findPlayer(arriving, arriving.current);
    const isFresh = this.#list.all.length === 0 && !this.#keeper.settings.name && !hasDeviceSecret();
    const first = isFresh && maker?.secret ? { current: maker.id, all: [maker] } : undefined;
    this.#update((list) => playersStore.merge?.(list, arriving) ?? list, first);
    if (maker && first) this.#keeper.changeSettings({ name: maker.name });
  }

  /** The players of games that this computer stored under names alone. */
  adoptStored(names: readonly string[]): string[] {
    return this.#adopt(names, (list, name) => this.#fromName(name, list));
  }

  /** The players of games that are being added. */
  adoptImported(owners: readonly Owner[]): string[] {
    const ids = owners.flatMap(({ player }) => this.find(player)?.id ?? []);
    return ids.length === owners.length ? ids : this.#adopt(owners, importedPlayer);
  }

  #adopt<Item>(items: readonly Item[], playerOf: (list: PlayerList, item: Item) => Player): string[] {
    let ids: string[] = [];
    this.#update((before) => {
      let list = before;
      ids = items.map((item) => {
        const player = playerOf(list, item);
        if (!findPlayer(list, player.id)) list = withPlayer(list, player);
        return player.id;
      });
      return list;
    });
    return ids;
  }

  #makeCurrent(next: Player): void {
    this.#current = next.id;
    this.#update((list) => {
      const player = findPlayer(list, next.id) ?? next;
      return { ...withPlayer(list, { ...player, secret: player.secret ?? randomSecret() }), current: next.id };
    });
  }

  #put(player: Player): Player {
    this.#update((list) => withPlayer(list, player));
    return player;
  }

  /** The player that hosts have known by this name. All the names on a computer had the same keys. */
  #fromName(name: string, { all }: PlayerList): Player {
    const isOnHost = all.length > 0 ? all[0].isOnHost : hasDeviceSecret();
    // If the secret cannot be kept, neither can the list, and that is reported.
    const named = { deviceSecret: deviceSecret(() => {}), consents: [], outbox: null };
    return { ...playerFromName(cleanName(name), named), isOnHost, controls: makeControls(this.#keeper.settings) };
  }

  /** Changes the list as it now stands on the disk. In a folder that cannot be written, it goes on in memory. */
  #update(change: (list: PlayerList) => PlayerList, first?: PlayerList): void {
    const orFirst = (list: PlayerList | null): PlayerList => {
      if (list?.all.length) return list;
      if (this.#list.all.length > 0) return this.#list;
      if (first) return first;
      const player = this.#fromName(this.#keeper.settings.name, this.#list);
      return { current: player.id, all: [player] };
    };
    const store = (): PlayerList => {
      const list = change(orFirst(loadStored(this.#path, playersStore.parse, this.#report)));
      writeStored(this.#path, `${JSON.stringify(playersStore.make(list))}\n`, PRIVATE);
      return list;
    };
    try {
      if (!unsaved.has(this.#path)) this.#list = whileLocked(this.#path, store);
    } catch (error) {
      if (!(explained(error) instanceof InputError)) throw error;
      this.failure = explained(error);
      unsaved.set(this.#path, this.#list);
    }
    if (unsaved.has(this.#path)) {
      this.#list = change(orFirst(unsaved.get(this.#path) ?? null));
      unsaved.set(this.#path, this.#list);
    }
    this.#current ||= this.#list.current;
  }
}

/** The players, for work that has no settings in hand. A change to the settings is saved before this resolves. */
export async function withPlayers<T>(report: Report, work: (players: Players) => T | Promise<T>): Promise<T> {
  let changes: Partial<Settings> | undefined;
  // What is wrong with the settings is said by the commands that use them.
  const settings = await loadSettings(() => {});
  const changeSettings = (more: Partial<Settings>): void => {
    changes = { ...changes, ...more };
  };
  try {
    return await work(new Players({ settings, changeSettings }, report));
  } finally {
    if (changes) await saveSettings(changes, report).catch((error: unknown) => report(recordsProblem.notSaving(error)));
  }
}
