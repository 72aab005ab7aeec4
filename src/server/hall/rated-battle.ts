import { isBattle } from '../../match/places.ts';
import type { Unrated } from '../../net/messages.ts';
import type { MatchSummary } from '../hosted-match.ts';
import type { RatedBattle } from './ratings.ts';

/** The battle to rate, or the reason why the match is not rated. */
export function ratedBattleOf({ match, guests, winner, standings, isAgreed }: MatchSummary): RatedBattle | Unrated {
  const { seats } = match.setup;
  if (!isBattle(match.rounds[0].players[0].game)) return 'race';
  if (seats.some(({ bot }) => bot !== null)) return 'computer';
  if (winner === null) return 'noWinner';
  if (seats.some(({ handicap }) => handicap)) return 'handicap';
  if (new Set(guests.map(({ player }) => player)).size < guests.length) return 'samePlayer';
  if (!isAgreed) return 'notAgreed';
  const teams = [...new Set(seats.map(({ team }) => team))];
  return teams.map((team) => {
    const own = standings.filter(({ seat }) => seats[seat].team === team);
    const members = own.map(({ seat }) => ({ device: guests[seat].player ?? '', name: guests[seat].givenName }));
    return { place: own[0].place, members };
  });
}
