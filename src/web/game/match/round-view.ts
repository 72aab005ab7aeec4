import { isOver } from '../../../engine/state.ts';
import type { VersusWords } from '../../../i18n/versus.ts';
import type { MatchFeed } from '../../../match/feed.ts';
import { placesOf } from '../../../match/places.ts';
import type { Setup } from '../../../modes/setup.ts';
import { raceFigure, teamsOf } from '../../../present/match-figures.ts';

/** Apart from each other under the common kinds of colour blindness, and on both grounds. */
const TEAM_COLOURS = ['#2f96d3', '#d98a00', '#009e73', '#c2659a'];

export function teamColour(team: number): string {
  return TEAM_COLOURS[team % TEAM_COLOURS.length];
}

export function hasTeams(setup: Setup): boolean {
  return teamsOf(setup).length < setup.seats.length;
}

/** How one seat stands in the round on show. */
export interface SeatView {
  readonly place: number;
  readonly isOut: boolean;
  /** Its progress in a race. */
  readonly figure: string;
  /** What to write across its board. */
  readonly stamp: string;
}

export function seatViews({ setup, games, roundResult }: MatchFeed, words: VersusWords): SeatView[] {
  const isBattle = setup.mode.kind === 'versus';
  const hasTwoTeams = teamsOf(setup).length === 2;
  const places = roundResult?.places ?? placesOf(setup.seats, games);
  return games.map((game, seat) => {
    const [place, isOut] = [places[seat], isOver(game)];
    const stamp = (): string => {
      if (roundResult && place === 1) return roundResult.winner === null ? words.draw : words.won;
      if (roundResult && hasTwoTeams) return words.lost;
      // A board that is out has no place yet while a team-mate stands.
      if (isOut && isBattle && place === 1) return words.out;
      return roundResult || isOut || (!isBattle && !hasTwoTeams && game.time > 0) ? `#${place}` : '';
    };
    return { place, isOut, figure: isBattle ? '' : raceFigure(game), stamp: stamp() };
  });
}
