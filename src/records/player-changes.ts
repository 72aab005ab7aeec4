import { orReport } from '../data/salvage.ts';
import { isSameName, type Owner } from './name.ts';
import { findPlayer, newPlayer, onlyPlayerNamed, type Player, type PlayerList } from './players.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';
import { settingsStore } from './settings-store.ts';
import type { Report } from './store.ts';

// What the page and the terminal do alike with a list of players.

/** The settings that follow a player. The rest belong to the device. */
function controlsIn({ handling, keys, keysEverywhere, buttons }: Settings): Partial<Settings> {
  return { handling, keys, keysEverywhere, buttons };
}

/** These settings' keys and handling, as a player's `controls`. */
export function makeControls(settings: Settings): object {
  return settingsStore.make({ ...DEFAULT_SETTINGS, ...controlsIn(settings) });
}

/** Someone who has no keys of their own starts from the default ones. */
export function controlsOf({ controls }: Player, report: Report): Partial<Settings> {
  return controlsIn(
    controls ? orReport(() => settingsStore.parse(controls), DEFAULT_SETTINGS, report) : DEFAULT_SETTINGS,
  );
}

/** The player of a game from a file, who may be new to the list. With no id it goes by its name, if only one has that. */
export function importedPlayer(list: PlayerList, { player: id, name }: Owner): Player {
  if (id) return findPlayer(list, id) ?? { ...newPlayer(name, null), id };
  const guest = list.all.find((other) => !other.secret && isSameName(other.name, name));
  return onlyPlayerNamed(list, name) ?? guest ?? newPlayer(name, null);
}
