import { standingsOf } from '../tournament/standings.ts';
import type { Tournament } from '../tournament/state.ts';
import type { ArenaGame } from './game.ts';
import { type Estimate, meanOf, shareOf } from './intervals.ts';
import type { Fixture } from './schedule.ts';

/** One bot's totals over all its games. */
export interface Totals {
  name: string;
  games: number;
  wins: number;
  draws: number;
  forfeits: number;
  pieces: number;
  lines: number;
  attack: number;
  score: number;
}

/**
 * `rating` is what ranks it: its share of wins, with a draw as half, or in solo games its mean score, with a
 * forfeit as 0. Of two with one rating, the one with fewer forfeits comes first. A knockout or a Swiss
 * ranks by its matches instead.
 */
export interface Standing extends Totals {
  readonly rating: Estimate;
  readonly place: number;
  /** In a tournament: 1 for each match won, and a half for each drawn. */
  readonly points?: number;
}

export class Tally {
  readonly #totals: Totals[];
  readonly #isSolo: boolean;
  /** By bot and then by deal. A forfeited game has no score. */
  readonly #scores: (number | null)[][];

  constructor(names: readonly string[], isSolo: boolean) {
    const none = { games: 0, wins: 0, draws: 0, forfeits: 0, pieces: 0, lines: 0, attack: 0, score: 0 };
    this.#totals = names.map((name) => ({ name, ...none }));
    this.#scores = names.map(() => []);
    this.#isSolo = isSolo;
  }

  add({ bots, deal }: Fixture, { seats, winner }: ArenaGame): void {
    for (const [seat, { game, failure }] of seats.entries()) {
      const totals = this.#totals[bots[seat]];
      totals.games++;
      if (winner === seat && !failure) totals.wins++;
      if (failure) totals.forfeits++;
      else if (winner === null && !this.#isSolo) totals.draws++;
      totals.pieces += game.pieces;
      totals.lines += game.lines;
      totals.attack += game.stats.attack;
      totals.score += failure ? 0 : game.score;
      this.#scores[bots[seat]][deal] = failure ? null : game.score;
    }
  }

  /** In the order of the names. */
  standings(tournament: Tournament | null = null): Standing[] {
    const table = tournament ? standingsOf(tournament) : [];
    const rated = this.#totals.map((totals, bot) =>
      this.#isSolo
        ? { ...totals, wins: this.#bestScores(bot), rating: meanOf(this.#scores[bot].map((score) => score ?? 0)) }
        : { ...totals, rating: shareOf(totals.wins + totals.draws / 2, totals.games) },
    );
    return rated.map((each) => {
      const ahead = rated.filter(
        ({ rating, forfeits }) => (rating.value - each.rating.value || each.forfeits - forfeits) > 0,
      );
      const row = table.find(({ id }) => id === each.name);
      const place = row && tournament?.format !== 'round-robin' ? row.place : 1 + ahead.length;
      return { ...each, place, ...(row && { points: row.points }) };
    });
  }

  /** A solo game is won by scoring more than every other bot did with the same pieces. */
  #bestScores(bot: number): number {
    const others = this.#scores.filter((_, other) => other !== bot);
    const isBest = (score: number | null, deal: number): boolean =>
      score !== null && others.every((scores) => (scores[deal] ?? -1) < score);
    return others.length === 0 ? 0 : this.#scores[bot].filter(isBest).length;
  }
}
