import { activeEntrants, currentRound, pair, type Round, type Tournament } from './state.ts';

/** The circle method: one entrant stays put while the others move round. */
export function roundRobinRounds(entrants: readonly string[]): Round[] {
  const [fixed, ...circle] = entrants.length % 2 ? [...entrants, null] : entrants;
  return circle.map((_, round) => {
    const seats = [fixed, ...circle.slice(round), ...circle.slice(0, round)];
    return seats.slice(0, seats.length / 2).map((seat, index) => {
      const [first, second = null] = entrants.filter((id) => id === seat || id === seats.at(-1 - index));
      return pair(first, second);
    });
  });
}

/** A late arrival meets each entrant in the first round to come in which both are free, or else in an extra one. */
export function joinRoundRobin(tournament: Tournament, id: string): Round[] {
  const rounds = [...tournament.rounds];
  const current = currentRound(tournament);
  for (const opponent of activeEntrants(tournament)) {
    const isFree = (round: Round): boolean =>
      round.every(({ isBye, players }) => isBye || !(players.includes(id) || players.includes(opponent)));
    const free = rounds.findIndex((round, at) => at >= current && isFree(round));
    const at = free < 0 ? rounds.length : free;
    rounds[at] = [...(rounds[at] ?? []).filter(({ players }) => players[0] !== opponent), pair(opponent, id)];
  }
  return rounds;
}
