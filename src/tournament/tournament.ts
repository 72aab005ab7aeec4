import { tournamentProblem } from '../i18n/problems/tournament.ts';
import { fillBracket, joinKnockout, knockoutRounds } from './knockout.ts';
import { joinRoundRobin, roundRobinRounds } from './round-robin.ts';
import {
  currentRound,
  type Format,
  forfeitIfWithdrawn,
  type MatchId,
  type MatchResult,
  pair,
  type Round,
  type Tournament,
} from './state.ts';
import { mostSwissRounds, nextSwissRound, swissLength } from './swiss.ts';

// A caller creates a tournament, and then repeats: `advance`, play the `openMatches`, and `recordResult` for each.

const MOST_ENTRANTS = 256;

export function createTournament(
  format: Format,
  entrants: readonly string[] = [],
  swissRounds: number | null = null,
): Tournament {
  return entrants.reduce(addEntrant, { version: 1, format, swissRounds, entrants: [], withdrawn: [], rounds: [] });
}

/** Starts the tournament, or pairs the next round of a Swiss once the last is over. Otherwise it changes nothing. */
export function advance(tournament: Tournament): Tournament {
  const { format, entrants, rounds } = tournament;
  if (rounds.length === 0) {
    if (entrants.length < 2) throw tournamentProblem.tooFewEntrants();
    if (format === 'knockout') return withRounds(tournament, knockoutRounds(entrants));
    if (format === 'round-robin') return withRounds(tournament, roundRobinRounds(entrants));
    const most = mostSwissRounds(entrants.length);
    if (swissLength(tournament) > most) throw tournamentProblem.tooManyRounds(entrants.length, most);
  }
  const next = format === 'swiss' && currentRound(tournament) === rounds.length && nextSwissRound(tournament);
  return next ? withRounds(tournament, [...rounds, next]) : tournament;
}

/** The matches that can be played now. Nobody is in two of them. */
export function openMatches(tournament: Tournament): (MatchId & { readonly players: readonly [string, string] })[] {
  const current = currentRound(tournament);
  return tournament.rounds.flatMap((pairings, round) =>
    round === current || tournament.format === 'knockout'
      ? pairings.flatMap(({ players: [first, second], result }, index) =>
          result || first === null || second === null ? [] : { round, index, players: [first, second] as const },
        )
      : [],
  );
}

export function isFinished(tournament: Tournament): boolean {
  const { rounds } = tournament;
  return rounds.length > 0 && currentRound(tournament) === rounds.length && advance(tournament) === tournament;
}

/**
 * Records or corrects a result, and with `null` takes it back. In a knockout, the later matches of a player who no
 * longer goes on are played again. The rounds of a Swiss that are already paired stand.
 */
export function recordResult(
  tournament: Tournament,
  { round, index }: MatchId,
  result: MatchResult | null,
): Tournament {
  const { rounds } = tournament;
  const pairing = rounds[round]?.[index];
  if (!pairing || pairing.players.includes(null)) throw tournamentProblem.noSuchMatch();
  return withRounds(tournament, rounds.with(round, rounds[round].with(index, { ...pairing, result })));
}

/** Enters someone, also after the start, or brings back one who left. What they have forfeited stays so. */
export function addEntrant(tournament: Tournament, id: string): Tournament {
  const { entrants, withdrawn, rounds } = tournament;
  if (entrants.includes(id)) return { ...tournament, withdrawn: withdrawn.filter((other) => other !== id) };
  if (entrants.length === MOST_ENTRANTS) throw tournamentProblem.tooManyEntrants(MOST_ENTRANTS);
  const joined = rounds.length === 0 ? rounds : roundsWithLateArrival(tournament, id);
  if (!joined) throw tournamentProblem.tooLate();
  return withRounds({ ...tournament, entrants: [...entrants, id] }, joined);
}

/** Before the start this removes the entrant. After it, they forfeit every match that they have not played. */
export function withdraw(tournament: Tournament, id: string): Tournament {
  const { entrants, withdrawn, rounds } = tournament;
  if (!entrants.includes(id)) throw tournamentProblem.noSuchEntrant(id);
  if (rounds.length === 0) return { ...tournament, entrants: entrants.filter((other) => other !== id) };
  return withRounds({ ...tournament, withdrawn: [...new Set([...withdrawn, id])] }, rounds);
}

function roundsWithLateArrival(tournament: Tournament, id: string): readonly Round[] | null {
  const { format, rounds, withdrawn } = tournament;
  if (isFinished(tournament)) return null;
  if (format === 'knockout') return joinKnockout(tournament, id);
  if (format === 'round-robin') return joinRoundRobin(tournament, id);
  // In a Swiss they start with no points: against whoever has this round's bye, or else in the next round.
  const last = rounds.length - 1;
  const bye = currentRound(tournament) === last ? rounds[last].findIndex(({ isBye }) => isBye) : -1;
  const opponent = rounds[last][bye]?.players[0] ?? null;
  if (opponent !== null && !withdrawn.includes(opponent))
    return rounds.with(last, rounds[last].with(bye, pair(opponent, id)));
  return rounds.length < swissLength(tournament) ? rounds : null;
}

/** Every change ends here, so that winners move on and those who have left forfeit. */
function withRounds(tournament: Tournament, rounds: readonly Round[]): Tournament {
  const changed = { ...tournament, rounds };
  if (changed.format === 'knockout') return { ...changed, rounds: fillBracket(changed) };
  if (changed.withdrawn.length === 0) return changed;
  return { ...changed, rounds: rounds.map((round) => round.map((pairing) => forfeitIfWithdrawn(changed, pairing))) };
}
