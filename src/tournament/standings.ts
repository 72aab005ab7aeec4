import { type Tournament, winnerOf } from './state.ts';

/** One entrant's matches so far. */
export interface Standing {
  readonly id: string;
  /** From 1. Entrants whom nothing sets apart share one. */
  place: number;
  /** 1 for a win or a Swiss bye, and a half for a draw. */
  points: number;
  wins: number;
  draws: number;
  losses: number;
  byes: number;
  /** The points of all its opponents together: the Buchholz score. */
  opponentPoints: number;
  /** Games won less games lost. */
  gameLead: number;
}

/**
 * Best first, and then by seed. A knockout ranks by the round reached. The other formats rank by points, then in a
 * Swiss by the opponents' points, and then by the lead in games.
 */
export function standingsOf(tournament: Tournament): Standing[] {
  const { format, entrants, rounds } = tournament;
  const none = { place: 0, points: 0, wins: 0, draws: 0, losses: 0, byes: 0, opponentPoints: 0, gameLead: 0 };
  const standings: Standing[] = entrants.map((id) => ({ id, ...none }));
  const byId = new Map<string | null, Standing>(standings.map((standing) => [standing.id, standing]));
  const meetings: [Standing, Standing][] = [];
  for (const pairing of rounds.flat()) {
    const { players, isBye, result } = pairing;
    const winner = winnerOf(tournament, pairing);
    for (const side of [0, 1]) {
      const [own, other] = [byId.get(players[side]), byId.get(players[1 - side])];
      if (!own) continue;
      if (isBye) own.byes++;
      if (winner === own.id) own.points++;
      if (!result || !other) continue;
      meetings.push([own, other]);
      own.gameLead += result.wins[side] - result.wins[1 - side];
      if (winner === own.id) own.wins++;
      else if (winner !== null || result.forfeits?.[side]) own.losses++;
      else own.draws++;
    }
  }
  for (const standing of standings) standing.points += standing.draws / 2;
  for (const [own, other] of meetings) own.opponentPoints += other.points;

  // In a knockout each point is a round survived.
  const compare = (a: Standing, b: Standing): number =>
    format === 'knockout'
      ? a.losses - b.losses || (a.losses && b.points - a.points)
      : b.points - a.points || (format === 'swiss' && b.opponentPoints - a.opponentPoints) || b.gameLead - a.gameLead;
  for (const standing of standings)
    standing.place = 1 + standings.filter((other) => compare(other, standing) < 0).length;
  return standings.sort(compare);
}
