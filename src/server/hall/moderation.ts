import { hostProblem } from '../../i18n/problems/host.ts';
import { changing } from './database.ts';
import { blankContestRow, contestsEntered, removeGames } from './games.ts';
import { removePlayer } from './remove-player.ts';
import type { HallSql } from './schema.ts';

// What whoever runs the host can do, and no client can. Each returns the name of the player concerned.

async function find(db: HallSql, id: string, orPlayer: boolean): Promise<{ player: string; name: string }> {
  const game = await db.selectFrom('games').select('player').where('id', '=', id).executeTakeFirst();
  const players = db.selectFrom('players').select(['id as player', 'name']);
  const found = (game || orPlayer) && (await players.where('id', '=', game?.player ?? id).executeTakeFirst());
  if (!found) throw hostProblem.noSuchId(id);
  return found;
}

export function removeEntry(db: HallSql, id: string): Promise<string> {
  return changing(db, async (change) => {
    const { player, name } = await find(change, id, false);
    const shown = await change
      .selectFrom('bests')
      .select('ranking')
      .where((is) => is.and({ player, game: id }))
      .execute();
    const closed = (await contestsEntered(change, player, Date.now())).closed.find((key) =>
      shown.some(({ ranking }) => ranking === key),
    );
    await (closed ? blankContestRow(change, player, closed) : removeGames(change, { player, id }));
    return name;
  });
}

/** `id` is the player's own, or that of any of their games. */
export function removePlayerOf(db: HallSql, id: string): Promise<string> {
  return changing(db, async (change) => {
    const { player, name } = await find(change, id, true);
    await removePlayer(change, player, Date.now());
    return name;
  });
}
