import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { dataProblem } from '../../i18n/problems/data.ts';

const VERSION = 2;

export type PageKey = [id: string, page: number, ...roundAndSeat: number[]];

/** Values are `unknown`, since whatever is read is checked like any file. */
export interface Stores extends DBSchema {
  /** Entries by id. They are small, and the hall of fame reads nothing else. */
  games: { key: string; value: unknown; indexes: Record<'rank' | 'series' | 'date' | 'player', IDBValidKey> };
  /** Each game's replay file, by the same id. */
  replays: { key: string; value: unknown };
  /** Games in progress: a head for each, and its logs in pages. */
  saves: { key: string; value: unknown };
  saveInputs: { key: PageKey; value: unknown };
  /** The keys that may no longer write a save: those of tabs that lost it to another, and the ids of games that have ended. */
  revoked: { key: string; value: true };
  /** Whatever could not be read. */
  setAside: { key: number; value: unknown };
}

export type Database = IDBPDatabase<Stores>;

/** Gives a way to open the database. That fails if storage is denied or is a newer version's, and the next call tries again. */
export function databaseOpener(name = 'fangkuai'): () => Promise<Database> {
  let opening: Promise<Database> | null = null;
  const forget = (): void => {
    opening = null;
  };
  return () => {
    opening ??= open(name, forget);
    opening.catch(forget);
    return opening;
  };
}

async function open(name: string, forget: () => void): Promise<Database> {
  try {
    const opened = await openDB<Stores>(name, VERSION, {
      upgrade(created, from, _to, transaction) {
        if (from < 1) {
          const games = created.createObjectStore('games');
          for (const index of ['rank', 'series', 'date'] as const) games.createIndex(index, index);
          for (const store of ['replays', 'saves', 'saveInputs'] as const) created.createObjectStore(store);
          created.createObjectStore('setAside', { autoIncrement: true });
        }
        transaction.objectStore('games').createIndex('player', 'player');
        created.createObjectStore('revoked');
      },
      // A newer version in another tab cannot upgrade until this one lets go.
      blocking() {
        opened.close();
        forget();
      },
      terminated: forget,
    });
    return opened;
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'VersionError')) throw error;
    const found = (await indexedDB.databases()).find((known) => known.name === name);
    throw dataProblem.newerVersion('fangkuai-database', found?.version ?? VERSION + 1, VERSION);
  }
}

/** All the keys that begin with these parts. An array sorts after every number and string. */
export function startingWith(...parts: IDBValidKey[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []]);
}

/** Does some work in a transaction, and fails if either of the two does. */
export async function completing<T>(
  transaction: Pick<IDBPTransaction, 'done' | 'error'>,
  work: () => Promise<T>,
): Promise<T> {
  // One request that fails aborts the others, and only the transaction knows which came first.
  const [result] = await Promise.all([work(), transaction.done]).catch((error) =>
    Promise.reject(transaction.error ?? error),
  );
  return result;
}
