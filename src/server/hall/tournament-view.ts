import type { HallAnswer, HallRequest } from '../../net/hall-calls.ts';
import type { TournamentMatch } from '../../net/tournament-calls.ts';
import { hashSecret } from '../../records/secret.ts';
import { standingsOf } from '../../tournament/standings.ts';
import { currentRound, winnerOf } from '../../tournament/state.ts';
import { isFinished, openMatches } from '../../tournament/tournament.ts';
import { namesOf, playerOf } from './players.ts';
import type { HallSql } from './schema.ts';
import { turnOf } from './tournament-matches.ts';
import { loadTournament, matchKey, type StoredTournament } from './tournaments.ts';

/** Every open page asks every two seconds, so one that is up to date costs a single lookup. */
export async function viewTournament(
  db: HallSql,
  request: HallRequest<'tournament'>,
): Promise<HallAnswer<'tournament'>> {
  const latest = await db.selectFrom('tournaments').select('revision').where('id', '=', request.id).executeTakeFirst();
  if (latest && latest.revision === request.known) return { view: null };
  const stored = await loadTournament(db, request.id);
  const { revision, title, options, state } = stored;
  const you = await playerOf(db, hashSecret(request.secret));
  const names = await namesOf(db, state.entrants);
  const next = openMatches(state).find(({ players }) => you !== null && players.includes(you));
  const shown =
    state.format === 'knockout'
      ? [...state.rounds.keys()]
      : [Math.min(request.round ?? currentRound(state), state.rounds.length - 1)];
  return {
    view: {
      ...{ revision, title, options, you, format: state.format, rounds: state.rounds.length },
      status: state.rounds.length === 0 ? 'open' : isFinished(state) ? 'finished' : 'playing',
      isYours: stored.maker === you,
      entrants: standingsOf(state).map(({ id, place, points, wins, losses }) => ({
        ...{ player: id, place, points, wins, losses },
        name: names.get(id) ?? '',
        isWithdrawn: state.withdrawn.includes(id),
      })),
      matches: shown.flatMap((round) => matchesOf(stored, round)),
      yourRooms: you === null ? [] : roomsOf(stored, you),
      next: next ? { round: next.round, index: next.index, turn: turnOf(stored, next) } : null,
    },
  };
}

function roomsOf({ state, matches }: StoredTournament, player: string): string[] {
  return state.rounds.flatMap((pairings, round) => {
    const index = pairings.findIndex(({ players, result }) => !result && players.includes(player));
    return matches[matchKey(state, { round, index })]?.room ?? [];
  });
}

function matchesOf({ state, matches }: StoredTournament, round: number): TournamentMatch[] {
  return (state.rounds[round] ?? []).map((pairing, index) => {
    const { players, isBye, result } = pairing;
    const { room, replay } = matches[matchKey(state, { round, index })] ?? {};
    return {
      ...{ round, index, isBye, replay },
      players: [...players],
      result: result && { wins: [...result.wins], forfeits: result.forfeits && [...result.forfeits] },
      winner: winnerOf(state, pairing),
      room: result ? undefined : room,
    };
  });
}
