import type { Setup } from '../modes/setup.ts';
import type { RoundResult } from './match.ts';
import { winsOf } from './result.ts';

/** One seat's totals over a match. */
export interface Standing {
  readonly seat: number;
  /** From 1. Seats that tie share a place, as team-mates always do. */
  readonly place: number;
  readonly wins: number;
  readonly pieces: number;
  readonly attack: number;
}

/** Every seat, best first: the match's winner, and then by rounds won and by places in them. */
export function standingsOf(
  { seats }: Pick<Setup, 'seats'>,
  results: readonly RoundResult[],
  winner: number | null,
): Standing[] {
  const total = (part: (round: RoundResult) => number): number => results.reduce((sum, round) => sum + part(round), 0);
  const rows = seats.map(({ team }, seat) => ({
    seat,
    team,
    wins: winsOf(results, team),
    places: total(({ places }) => places[seat]),
    pieces: total(({ pieces }) => pieces[seat]),
    attack: total(({ attack }) => attack[seat]),
  }));
  type Row = (typeof rows)[number];
  const compare = (a: Row, b: Row): number =>
    Number(b.team === winner) - Number(a.team === winner) || b.wins - a.wins || a.places - b.places;
  return rows.toSorted(compare).map((row) => {
    const ahead = new Set(rows.filter((other) => compare(other, row) < 0).map(({ team }) => team));
    const { seat, wins, pieces, attack } = row;
    return { seat, place: ahead.size + 1, wins, pieces, attack };
  });
}
