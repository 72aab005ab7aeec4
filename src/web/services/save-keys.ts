import type { IDBPTransaction } from 'idb';
import { type Stores, startingWith } from '../platform/database.ts';

// A lock keeps a save to one tab, but a lock can be slow or missing. So a tab writes a save with a key of its own, and
// a tab that takes the save revokes that key. The database then refuses the first tab's writes, its record included.

export const SAVE_STORES = ['saves', 'saveInputs', 'revoked'] as const;

type Transaction = Pick<IDBPTransaction<Stores, (typeof SAVE_STORES)[number][], 'readwrite'>, 'objectStore'>;

export interface EndedSave {
  readonly id: string;
  readonly key: string;
}

/** Fails the transaction if the key is revoked. It reads nothing, since a closing page never gets an answer. */
export function checkKey(transaction: Transaction, key: string): Promise<unknown> {
  const revoked = transaction.objectStore('revoked');
  return Promise.all([revoked.add(true, key), revoked.delete(key)]);
}

/** Removes a save for good, so that no tab and no import brings its game back. */
export function endSave(transaction: Transaction, { id, key }: EndedSave): Promise<unknown> {
  return Promise.all([
    checkKey(transaction, key),
    transaction.objectStore('revoked').add(true, id),
    transaction.objectStore('saves').delete(id),
    transaction.objectStore('saveInputs').delete(startingWith(id)),
  ]);
}

/** Whether a write failed because another tab has taken the game. */
export function isTakenElsewhere(error: unknown): boolean {
  return Object(error).name === 'ConstraintError';
}
