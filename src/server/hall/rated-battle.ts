import { isBattle } from '../../match/places.ts';
import type { MatchSummary } from '../hosted-match.ts';
import type { RatedBattle } from './ratings.ts';

/** `null` unless the match was a battle that people, who all asked to play and had no handicap, fought to a win. */
export function ratedBattleOf({ match, guests, winner, standings, isAgreed }: MatchSummary): RatedBattle | null {
  const { seats } = match.setup;
  const isEven = seats.every(({ bot, handicap }) => bot === null && !handicap);
  const isApart = new Set(guests.map(({ player }) => player)).size === guests.length;
  if (!isBattle(match.rounds[0].players[0].game) || winner === null || !isEven || !isApart || !isAgreed) return null;
  const teams = [...new Set(seats.map(({ team }) => team))];
  return teams.map((team) => {
    const own = standings.filter(({ seat }) => seats[seat].team === team);
    const members = own.map(({ seat }) => ({ device: guests[seat].player ?? '', name: guests[seat].givenName }));
    return { place: own[0].place, members };
  });
}
