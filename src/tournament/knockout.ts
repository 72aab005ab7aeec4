import { forfeitIfWithdrawn, type Pairing, pair, type Round, type Tournament, winnerOf } from './state.ts';

const UNDECIDED: Pairing = { players: [null, null], isBye: false, result: null };

export function knockoutLength(entrants: number): number {
  return 32 - Math.clz32(entrants - 1);
}

/** The whole bracket. The top seeds get the byes, and meet each other as late as possible. */
export function knockoutRounds(entrants: readonly string[]): Round[] {
  let seeds = [0];
  while (2 * seeds.length < entrants.length) seeds = seeds.flatMap((seed, _, all) => [seed, 2 * all.length - 1 - seed]);
  const rounds = [seeds.map((seed) => pair(entrants[seed], entrants[2 * seeds.length - 1 - seed] ?? null))];
  for (let count = seeds.length / 2; count >= 1; count /= 2) rounds.push(Array(count).fill(UNDECIDED));
  return rounds;
}

/** Moves the winners on. A match whose players change, as after a correction, loses its result. */
export function fillBracket(tournament: Tournament): Round[] {
  const rounds: Round[] = [];
  for (const pairings of tournament.rounds) {
    const winners = rounds.at(-1)?.map((pairing) => winnerOf(tournament, pairing));
    const filled = pairings.map((pairing, index): Pairing => {
      const players = winners ? ([winners[2 * index], winners[2 * index + 1]] as const) : pairing.players;
      return players.every((id, side) => id === pairing.players[side]) ? pairing : { ...UNDECIDED, players };
    });
    rounds.push(filled.map((pairing) => forfeitIfWithdrawn(tournament, pairing)));
  }
  return rounds;
}

/** A late arrival plays the lowest seed who had a bye and has not played since. It is `null` if there is none. */
export function joinKnockout({ entrants, rounds }: Tournament, id: string): Round[] | null {
  const [first, second] = rounds;
  const waiting = first.filter(({ isBye }, index) => isBye && !second[index >> 1].result);
  const opponent = entrants.findLast((each) => waiting.some(({ players }) => players[0] === each));
  if (opponent === undefined) return null;
  return rounds.with(
    0,
    first.map((pairing) => (pairing.players[0] === opponent ? pair(opponent, id) : pairing)),
  );
}
