export const FORMATS = ['round-robin', 'knockout', 'swiss'] as const;
export type Format = (typeof FORMATS)[number];

/** A tournament is plain data: it can be stored as JSON and continued. Every change returns a new one. */
export interface Tournament {
  readonly version: 1;
  readonly format: Format;
  /** The length of a Swiss. With `null` it is as long as a knockout would be. */
  readonly swissRounds: number | null;
  /** IDs of the caller's choosing, in the order of seeding. */
  readonly entrants: readonly string[];
  /** Those who have left. They keep their results, and forfeit the rest. */
  readonly withdrawn: readonly string[];
  /** Empty until it starts. A Swiss grows a round at a time, and the other formats are laid out whole. */
  readonly rounds: readonly Round[];
}

export type Round = readonly Pairing[];

export interface Pairing {
  /** A bye has no second player. Any other `null` is a place in a knockout that is not decided yet. */
  readonly players: readonly [string | null, string | null];
  readonly isBye: boolean;
  readonly result: MatchResult | null;
}

/** Each pair of values is in the order of the players. */
export interface MatchResult {
  /** Games won. */
  readonly wins: readonly [number, number];
  /** Who did not turn up, or gave up. That loses the match whatever the games say. */
  readonly forfeits?: readonly [boolean, boolean];
  /** Decides a level match in a knockout: the higher figure goes on. If it is level too, the higher seed does. */
  readonly tieBreak?: readonly [number, number];
}

/** Where a pairing is in `rounds`. Both count from 0. */
export interface MatchId {
  readonly round: number;
  readonly index: number;
}

/** With no second player it is a bye. */
export function pair(first: string, second: string | null): Pairing {
  return { players: [first, second], isBye: second === null, result: null };
}

function isDecided({ isBye, result }: Pairing): boolean {
  return isBye || result !== null;
}

/** `null` for a draw, a match still to be played, or a bye in a round robin, where it is only a rest. */
export function winnerOf({ format, entrants }: Tournament, { players, isBye, result }: Pairing): string | null {
  if (isBye) return format === 'round-robin' ? null : players[0];
  if (!result) return null;
  const { wins, forfeits = [false, false], tieBreak = [0, 0] } = result;
  const [first, second] = players.map((id) => entrants.indexOf(id ?? ''));
  const lead =
    (forfeits.includes(true) ? Number(forfeits[1]) - Number(forfeits[0]) : wins[0] - wins[1]) ||
    (format === 'knockout' ? tieBreak[0] - tieBreak[1] || second - first : 0);
  return lead === 0 ? null : players[lead > 0 ? 0 : 1];
}

export function activeEntrants({ entrants, withdrawn }: Tournament): string[] {
  return entrants.filter((id) => !withdrawn.includes(id));
}

/** The first round with a match still to be played, or the number of rounds if there is none. */
export function currentRound({ rounds }: Tournament): number {
  const round = rounds.findIndex((pairings) => !pairings.every(isDecided));
  return round < 0 ? rounds.length : round;
}

/** Gives a match its result by forfeit if one of its players has left. */
export function forfeitIfWithdrawn({ withdrawn }: Tournament, pairing: Pairing): Pairing {
  const [first, second] = pairing.players;
  if (pairing.result || first === null || second === null) return pairing;
  const forfeits = [withdrawn.includes(first), withdrawn.includes(second)] as const;
  return forfeits.includes(true) ? { ...pairing, result: { wins: [0, 0], forfeits } } : pairing;
}
