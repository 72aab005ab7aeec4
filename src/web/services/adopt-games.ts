import { ID } from '../../data/id.ts';
import { cleanName } from '../../records/name.ts';
import { completing, type Database } from '../platform/database.ts';
import type { Players } from './players.ts';

/** Gives a player to each game that was stored with only a name, and to each whose player the list has lost. */
export async function adoptGames(database: Database, players: Players): Promise<void> {
  const { store } = database.transaction('games');
  let cursor = await store.index('player').openCursor(null, 'nextunique');
  for (; cursor; cursor = await cursor.continue()) {
    const { player, name } = Object(cursor.value);
    if (ID.test(player)) players.recover(player, String(name));
  }
  if ((await store.count()) === (await store.index('player').count())) return;

  const transaction = database.transaction('games', 'readwrite');
  await completing(transaction, async () => {
    const [ids, values] = await Promise.all([transaction.store.getAllKeys(), transaction.store.getAll()]);
    const adopted = new Map<string, string>();
    const writes = values.map(Object).map((stored, at) => {
      if (stored.player || typeof stored.name !== 'string') return null;
      const player = adopted.get(stored.name) ?? players.adoptStored(cleanName(stored.name));
      adopted.set(stored.name, player);
      return transaction.store.put({ ...stored, player }, ids[at]);
    });
    await Promise.all(writes);
  });
}
