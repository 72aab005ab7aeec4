import { rating } from 'openskill';
import { isFinished, withdraw } from '../../tournament/tournament.ts';
import { randomId } from './database.ts';
import { blankContestRow, contestsEntered, removeGames } from './games.ts';
import type { HallSql } from './schema.ts';
import { loadTournament, saveTournament } from './tournaments.ts';

/**
 * Erases all but a blank row, from which the player's devices learn of the removal. They still manage the contests that
 * they made. In a contest that has closed, their place stays, with no name.
 */
export async function removePlayer(change: HallSql, player: string, now: number): Promise<void> {
  for (const ranking of (await contestsEntered(change, player, now)).closed)
    await blankContestRow(change, player, ranking);
  await removeGames(change, { player });
  await leaveTournaments(change, player);
  for (const table of ['codes', 'battles', 'deleted', 'pupils'] as const)
    await change.deleteFrom(table).where('player', '=', player).execute();
  const devices = change.selectFrom('secrets').select('device').where('player', '=', player);
  await change.updateTable('seats').set({ name: '', waiting: 0 }).where('device', 'in', devices).execute();
  await change
    .updateTable('players')
    .set({ name: '', ...rating(), battles: 0, listed: null, removed: now })
    .where('id', '=', player)
    .execute();
}

/** They forfeit what is left, and their place passes to an id that is nobody's, so a new name cannot appear in it. */
async function leaveTournaments(change: HallSql, player: string): Promise<void> {
  const [pattern, nobody] = [`%"${player}"%`, randomId()];
  for (const { id } of await change.selectFrom('tournaments').select('id').where('data', 'like', pattern).execute()) {
    const { maker, ...stored } = await loadTournament(change, id);
    const isIn = stored.state.entrants.includes(player) && !isFinished(stored.state);
    const left = JSON.stringify({ ...stored, state: isIn ? withdraw(stored.state, player) : stored.state });
    await saveTournament(change, { ...JSON.parse(left.replaceAll(player, nobody)), maker });
  }
  await change
    .updateTable('tournament_matches')
    .set(({ fn, val }) => ({ players: fn<string>('replace', ['players', val(player), val(nobody)]) }))
    .where('players', 'like', pattern)
    .execute();
}
