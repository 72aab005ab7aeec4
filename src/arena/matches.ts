import type { MatchResult, Tournament } from '../tournament/state.ts';
import { advance, isFinished, recordResult } from '../tournament/tournament.ts';
import type { ArenaGame } from './game.ts';
import type { Fixture } from './schedule.ts';

/** Plays games, in any order, and tells of each as it ends. */
export type PlayGames = (
  fixtures: Iterable<Fixture>,
  onEnd: (fixture: Fixture, game: ArenaGame) => void,
) => Promise<void>;

/** One side's totals in a match. */
interface Side {
  wins: number;
  forfeits: number;
  attack: number;
  lines: number;
}

/**
 * Plays a tournament to its end, with `games` games to a match. The bots are its entrants, in their order. All the
 * matches of a round get the same seeds, and so do all those of a round robin.
 */
export async function playTournament(start: Tournament, games: number, play: PlayGames): Promise<Tournament> {
  let tournament = advance(start);
  let number = 0;
  for (let stage = 0; !isFinished(tournament); stage++) {
    const { rounds, entrants } = tournament;
    const matches = rounds.flatMap((pairings, round) =>
      pairings.flatMap(({ players, result }, index) => {
        if (result || players.includes(null) || (tournament.format !== 'round-robin' && round !== stage)) return [];
        const bots = players.map((id) => entrants.indexOf(id ?? ''));
        return { round, index, bots, sides: bots.map((): Side => ({ wins: 0, forfeits: 0, attack: 0, lines: 0 })) };
      }),
    );
    const matchOf = new WeakMap<Fixture, (typeof matches)[number]>();
    function* fixtures(): Generator<Fixture> {
      for (let game = 0; game < games; game++) {
        for (const match of matches) {
          // A pair changes seats from one game to the next.
          const bots = game % 2 ? match.bots.toReversed() : match.bots;
          const fixture = { number: ++number, deal: stage * games + game, bots };
          matchOf.set(fixture, match);
          yield fixture;
        }
      }
    }
    await play(fixtures(), (fixture, { seats, winner }) => {
      const match = matchOf.get(fixture);
      for (const [seat, { game, failure }] of seats.entries()) {
        const side = match?.sides[match.bots.indexOf(fixture.bots[seat])];
        if (!side) continue;
        if (failure) side.forfeits++;
        else if (winner === seat) side.wins++;
        side.attack += game.stats.attack;
        side.lines += game.lines;
      }
    });
    for (const match of matches) tournament = recordResult(tournament, match, resultOf(match.sides, games));
    tournament = advance(tournament);
  }
  return tournament;
}

/** A level match in a knockout goes to the bot with fewer forfeits, then more attack, and then more lines. */
function resultOf([first, second]: readonly Side[], games: number): MatchResult {
  const lead = second.forfeits - first.forfeits || first.attack - second.attack || first.lines - second.lines;
  return {
    wins: [first.wins, second.wins],
    forfeits: [first.forfeits === games, second.forfeits === games],
    tieBreak: [lead, 0],
  };
}
