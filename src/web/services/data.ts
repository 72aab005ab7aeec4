import { effect } from '@preact/signals';
import type { QueryClient } from '@tanstack/preact-query';
import type { Store } from '../../data/format.ts';
import { ownRulesStore } from '../../records/own-rules.ts';
import { settingsStore } from '../../records/settings-store.ts';
import type { Browser } from '../platform/browser.ts';
import { openStore, type Stored } from '../platform/local-storage.ts';
import { Autosave } from './autosave.ts';
import type { Services } from './context.ts';
import { Host } from './host.ts';
import { Listing } from './listing.ts';
import { Matches } from './matches.ts';
import { Outbox } from './outbox.ts';
import { Players } from './players.ts';
import { createQueries } from './queries.ts';
import { Records } from './records.ts';
import { Replays } from './replays.ts';
import { SavedGames } from './saved-games.ts';

/** The services that store things or talk to the host. They load behind the first screen. */
export interface DataServices {
  readonly browser: Browser;
  readonly queries: QueryClient;
  readonly players: Players;
  readonly records: Records;
  readonly savedGames: SavedGames;
  readonly autosave: Autosave;
  readonly replays: Replays;
  readonly host: Host;
  readonly matches: Matches;
  readonly outbox: Outbox;
  readonly listing: Listing;
  /** A store of `src/records/stores.ts`, which is read when it is first asked for. */
  stored<Value>(store: Store<Value>): Stored<Value>;
  /** What `create` gave the first time that it was called with this key. */
  once<Value>(key: object, create: () => Value): Value;
}

export type CoreServices = Pick<Services, 'notices' | 'settings' | 'ruleSets' | 'games'> & {
  readonly router: Pick<Services['router'], 'go' | 'route'>;
};

export function createDataServices(core: CoreServices, browser: Browser): DataServices {
  const made = new Map<object, unknown>();
  function once<Value>(key: object, create: () => Value): Value {
    if (!made.has(key)) made.set(key, create());
    return made.get(key) as Value;
  }
  const stored: DataServices['stored'] = (store) => once(store, () => openStore(store, browser, core.notices.report));

  core.settings.keepIn(stored(settingsStore));
  effect(() => {
    core.ruleSets.own.value = stored(ownRulesStore).current.value;
  });

  const players = new Players({ ...core, browser, stored });
  const base = { ...core, browser, queries: createQueries(), stored, once, players };
  const records = new Records(base);
  const savedGames = new SavedGames(base);
  const host = new Host(base);
  const matches = new Matches({ ...base, records });
  const outbox = new Outbox({ ...base, records, host, matches });
  const listing = new Listing({ ...base, records, host, outbox, matches });
  const autosave = new Autosave({ ...base, records, savedGames, listing });
  core.games.dealSeed = async (id) => (await host.ask('startTry', { id, secret: host.register().secret })).seed;
  return {
    ...base,
    records,
    savedGames,
    autosave,
    replays: new Replays({ records, host }),
    host,
    matches,
    outbox,
    listing,
  };
}

/** The services that one service is given. */
export type Needs<Names extends keyof (CoreServices & DataServices)> = Pick<CoreServices & DataServices, Names>;
