import type { Player } from './players.ts';

/** What the host knows of a player, as of its time `now`. `player` is `null` if it does not know them. */
interface HostView {
  readonly player: Pick<Player, 'name' | 'isListed' | 'removedAt'> | null;
  readonly now: number;
}

/** A player once the host has answered what was `sent`. What they have changed since then still waits. */
export function afterSync(player: Player, sent: Player, { player: known, now }: HostView): Player {
  const deleted = player.deleted.filter(({ id }) => !sent.deleted.some((game) => game.id === id));
  // Another tab has had a later answer.
  if (now < player.syncedAt) return { ...player, deleted };
  const synced = { ...player, deleted, syncedAt: now };
  if (known && known.removedAt > player.removedAt)
    return { ...synced, ...known, name: known.name || player.name, changed: [] };
  const changed = player.changed.filter(
    (what) =>
      !sent.changed.includes(what) || (what === 'name' ? player.name !== sent.name : player.isListed !== sent.isListed),
  );
  return {
    ...synced,
    changed,
    name: changed.includes('name') ? player.name : known?.name || player.name,
    isListed: changed.includes('listed') ? player.isListed : (known?.isListed ?? player.isListed),
  };
}

/** A player with a change that the host has yet to hear, if it knows them. */
export function withChange(player: Player, what: Player['changed'][number]): Player {
  return player.isOnHost ? { ...player, changed: [...new Set([...player.changed, what])] } : player;
}
