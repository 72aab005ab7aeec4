import { computed, effect, type ReadonlySignal } from '@preact/signals';
import { consentStore } from '../../records/consent.ts';
import { identityStore } from '../../records/identity.ts';
import { cleanName, isSameName, type Owner, withTags } from '../../records/name.ts';
import { type NamedPlayers, playerFromName } from '../../records/named-players.ts';
import { outboxStore } from '../../records/outbox.ts';
import { controlsOf, importedPlayer, makeControls } from '../../records/player-changes.ts';
import { withChange } from '../../records/player-sync.ts';
import {
  findPlayer,
  newPlayer,
  onlyPlayerNamed,
  type Player,
  type PlayerList,
  playersStore,
  withPlayer,
} from '../../records/players.ts';
import { randomSecret } from '../../records/secret.ts';
import { readJson, type Stored } from '../platform/local-storage.ts';
import type { Needs } from './data.ts';

function isSignedOut({ slip, secret }: Player): boolean {
  return slip !== undefined && secret === null;
}

/** The people who play on this device, of whom one is current in every tab. */
export class Players {
  /** The latest to play first. */
  readonly all: ReadonlySignal<readonly Player[]>;
  readonly current: ReadonlySignal<Player>;
  readonly #needs: Needs<'stored' | 'settings' | 'browser' | 'notices'>;
  readonly #list: Stored<PlayerList>;
  readonly #named: NamedPlayers;
  /** The list of a device that has none yet. It is stored once something refers to it, so a visit leaves nothing. */
  readonly #first: PlayerList;

  constructor(needs: Needs<'stored' | 'settings' | 'browser' | 'notices'>) {
    const { stored, settings, browser } = needs;
    this.#needs = needs;
    this.#list = stored(playersStore);
    this.#named = {
      deviceSecret: stored(identityStore).current.peek(),
      consents: stored(consentStore).current.peek(),
      outbox: readJson(outboxStore, browser),
    };
    const names = [settings.peek().name, ...this.#named.consents.map(({ name }) => name).filter(Boolean)];
    const all = names
      .filter((name, at) => names.findIndex((other) => isSameName(other, name)) === at)
      .map((name) => this.#fromName(name));
    this.#first = { current: all[0].id, all };

    const list = computed(() => this.#orFirst(this.#list.current.value));
    this.all = computed(() => list.value.all);
    this.current = computed(() => findPlayer(list.value, list.value.current) ?? list.value.all[0]);
    if (all[0].isOnHost) this.saveCurrent();
    // The first load shows the name before these services are there.
    effect(() => {
      const { name } = this.current.value;
      if (name !== settings.peek().name) settings.change({ name });
    });
  }

  find(id: string | undefined): Player | undefined {
    return this.all.value.find((player) => player.id === id);
  }

  /** Everyone here as games name them, with a tag for those who share a name. */
  get owners(): (Owner & { readonly player: string })[] {
    return withTags(this.all.value.map(({ id, name }) => ({ player: id, name })));
  }

  /** Those who can take over with no code. */
  get choices(): Players['owners'] {
    return this.owners.filter(({ player }) => !isSignedOut(this.find(player) as Player));
  }

  ownerOf(id = this.current.value.id): Owner {
    return this.owners.find(({ player }) => player === id) ?? { player: id, name: '' };
  }

  /** The current player, who is stored from now on. */
  saveCurrent(): Player {
    if (this.#list.current.peek().all.length === 0) this.#update((list) => list);
    return this.current.peek();
  }

  change(id: string, change: (player: Player) => Player): void {
    this.#update((list) => {
      const player = findPlayer(list, id);
      return player ? withPlayer(list, change(player)) : list;
    });
  }

  /** A blank name changes nothing. A pupil has the name on their teacher's list. */
  rename(typed: string, id = this.saveCurrent().id): void {
    const name = cleanName(typed);
    if (name && name !== this.find(id)?.name && this.find(id)?.slip !== 'pupil')
      this.change(id, (player) => withChange({ ...player, name }, 'name'));
  }

  /** Another person, who becomes the current player. */
  add(name: string): void {
    const player = newPlayer(name);
    this.#update((list) => withPlayer(list, player));
    this.switchTo(player.id);
  }

  /** Someone who has no keys of their own here starts from the default ones. */
  switchTo(id: string): void {
    const { settings, notices } = this.#needs;
    const [left, next] = [this.saveCurrent(), this.find(id)];
    if (!next || left.id === id || isSignedOut(next)) return;
    const theirs = controlsOf(next, notices.report);
    const controls = this.#controlsNow();
    this.#update(({ all }) => ({
      current: id,
      all: all
        .map((player) => {
          if (player.id === id) return { ...player, secret: player.secret ?? randomSecret(), controls: undefined };
          return player.id === left.id ? { ...player, controls } : player;
        })
        .toSorted((a, b) => Number(b.id === id) - Number(a.id === id)),
    }));
    settings.change(theirs);
  }

  /** Makes a player current in the place of the first one, who has no name and has left no trace. The keys stay. */
  replaceFirst(id: string): void {
    this.#update(({ current, all }) => ({
      current: id,
      all: all
        .filter((player) => player.id !== current)
        .map((player) => (player.id === id ? { ...player, secret: player.secret ?? randomSecret() } : player)),
    }));
  }

  /** Adds the players of an import, or one claimed from another device. */
  merge(arriving: PlayerList): void {
    this.#update((list) => playersStore.merge?.(list, arriving) ?? list);
  }

  /** The id for a game that this device stored under a name alone. */
  adoptStored(name: string): string {
    return this.#adopt((list) => onlyPlayerNamed(list, name), this.#fromName(name));
  }

  /** The id for a game from a file. With no id of its own, it goes by its name, if only one player has that. */
  adoptImported(owner: Owner): string {
    const player = importedPlayer(this.#orFirst(this.#list.current.peek()), owner);
    return this.#adopt((list) => findPlayer(list, importedPlayer(list, owner).id), player);
  }

  /**
   * For an id that the database has and the list lacks. A browser writes the list to disk some seconds late, so a crash
   * can lose it. If it is gone altogether, the id is taken to be that of the one at the device.
   */
  recover(id: string, name?: string): void {
    const [first, ...others] = this.#first.all;
    if (this.#list.current.peek().all.length === 0 && isSameName(name ?? first.name, first.name)) {
      this.#update(() => ({ current: id, all: [{ ...first, id }, ...others] }));
    } else if (!this.find(id)) this.adoptImported({ player: id, name: name ?? '' });
  }

  /** All the names on a device had the same keys. */
  #fromName(name: string): Player {
    return { ...playerFromName(name, this.#named), controls: this.#controlsNow() };
  }

  #controlsNow(): object {
    return makeControls(this.#needs.settings.peek());
  }

  #adopt(find: (list: PlayerList) => Player | undefined, otherwise: Player): string {
    if (!find(this.#list.current.peek())) this.#update((list) => (find(list) ? list : withPlayer(list, otherwise)));
    return (find(this.#list.current.peek()) ?? otherwise).id;
  }

  #update(change: (list: PlayerList) => PlayerList): void {
    this.#list.update((list) => change(this.#orFirst(list)));
  }

  #orFirst(list: PlayerList): PlayerList {
    return list.all.length > 0 ? list : this.#first;
  }
}
