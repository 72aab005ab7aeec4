import maximumMatching from 'edmonds-blossom-fixed';
import { knockoutLength } from './knockout.ts';
import { roundRobinRounds } from './round-robin.ts';
import { standingsOf } from './standings.ts';
import { activeEntrants, pair, type Round, type Tournament } from './state.ts';

/** With an odd number, each can also have one bye. */
export function mostSwissRounds(entrants: number): number {
  return entrants % 2 ? entrants : entrants - 1;
}

export function swissLength({ swissRounds, entrants }: Tournament): number {
  return swissRounds ?? knockoutLength(entrants.length);
}

/**
 * The next round: entrants meet others with points as near their own as can be. Nobody meets twice or has a second
 * bye, and it is `null` if no such round is left.
 */
export function nextSwissRound(tournament: Tournament): Round | null {
  const active = activeEntrants(tournament);
  if (active.length < 2 || tournament.rounds.length >= swissLength(tournament)) return null;
  const ranked = standingsOf(tournament).filter(({ id }) => active.includes(id));
  // A bye is a match against nobody, who ranks last.
  const ids = [...ranked.map(({ id }) => id), ...(ranked.length % 2 ? [null] : [])];
  const played = new Set(
    tournament.rounds
      .flat()
      .flatMap(({ players }) => [players, players.toReversed()].map((two) => JSON.stringify(two))),
  );
  const isNew = (players: readonly (string | null)[]): boolean => !played.has(JSON.stringify(players));
  function costOf(first: number, second: number): number {
    const halfPoints = 2 * (ranked[first].points - (ranked[second]?.points ?? -1));
    // Among equals, the top half meets the bottom half, and the last has the bye.
    const gap = Math.abs(first - second);
    const distance = ids[second] === null ? 4 * gap : Math.abs(gap - (ranked.length >> 1));
    return halfPoints ** 2 * ids.length ** 2 + distance;
  }

  // Free pairing can reach a dead end once half the field has been met. The rounds of a round robin cannot.
  if (swissLength(tournament) > ids.length / 2) {
    const totalCost = (round: Round): number =>
      round.reduce((sum, { players }) => sum + costOf(ids.indexOf(players[0]), ids.indexOf(players[1])), 0);
    const unplayed = roundRobinRounds(active).filter((round) => round.every(({ players }) => isNew(players)));
    if (unplayed.length > 0)
      return unplayed.reduce((best, round) => (totalCost(round) < totalCost(best) ? round : best));
  }

  const edges = ids.flatMap((id, first) =>
    ids.flatMap((other, second) =>
      first < second && isNew([id, other]) ? [[first, second, costOf(first, second)]] : [],
    ),
  );
  const ceiling = 1 + edges.reduce((most, [, , cost]) => Math.max(most, cost), 0);
  const weighted = edges.map(([first, second, cost]) => [first, second, ceiling - cost]);
  const partners = maximumMatching(weighted, true);
  if (partners.length < ids.length || partners.includes(-1)) return null;
  return ranked.flatMap(({ id }, at) => (at < partners[at] ? pair(id, ids[partners[at]]) : []));
}
