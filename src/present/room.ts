import { hallWords } from '../i18n/hall.ts';
import type { Language } from '../i18n/language.ts';
import { type RoomWords, roomWords } from '../i18n/room.ts';
import { versusWords } from '../i18n/versus.ts';
import type { Member, Phrase } from '../net/messages.ts';
import type { RoomClient } from '../net/room-client.ts';
import { NO_SHOW_MS } from '../net/tournament-calls.ts';
import { winnerText } from './match-figures.ts';
import { teamCount } from './match-options.ts';

// What both front ends say about a room.

export function memberName({ name, bot, rung }: Pick<Member, 'name' | 'bot' | 'rung'>, language: Language): string {
  const words = versusWords[language];
  if (rung) return words.ladder.seat(words.ladder.names[rung - 1]);
  return name || (bot === null ? hallWords[language].anonymous : words.computer(words.levels[bot].title));
}

/** A key of the room's words for `states`. */
export function memberState({ isPlaying, round }: RoomClient, member: Member): keyof RoomWords['states'] {
  if (member.isAway) return 'away';
  if (member.isWatching) return 'watching';
  if (isPlaying && round?.members.includes(member.id)) return 'playing';
  return member.isReady ? 'ready' : 'waiting';
}

/** Nothing for a computer on the host, or before the first measure. */
export function delayText({ delays }: RoomClient, member: number, language: Language): string {
  const delay = delays.get(member);
  return delay === undefined ? '' : roomWords[language].ms(Math.round(delay));
}

/** Those with a seat, best first. Equals stay in the order in which they came. */
export function rankedPlayers({ members }: RoomClient): Member[] {
  return members.filter(({ isWatching }) => !isWatching).sort((a, b) => b.wins - a.wins || b.points - a.points);
}

export function phraseText(member: Member, phrase: Phrase, language: Language): string {
  const words = roomWords[language];
  return words.said(memberName(member, language), words.phrases[phrase]);
}

/** Whether a match has two sides to play it. */
export function canStart(client: RoomClient): boolean {
  const hasTeams = teamCount(client.options) > 0;
  return new Set(rankedPlayers(client).map(({ id, team }) => (hasTeams ? team : id))).size >= 2;
}

/** What is wrong with the link or the host, or else nothing. */
export function roomWarning(
  { status, isClosing, isSilent, wasPlayedOn, isPlaying, round }: RoomClient,
  language: Language,
): string {
  const words = roomWords[language].status;
  const isSeated = isPlaying && round?.seat !== null;
  if (isSeated && round?.isHeldByHost) return words.heldByHost;
  if (status === 'reconnecting' || isSilent) {
    if (!isSeated) return words.reconnecting;
    // A race waits for late keys, but a battle soon goes on without them.
    return round?.setup.mode.kind === 'versus' ? words.keysAtRisk : words.keysWait;
  }
  if (isSeated && wasPlayedOn) return words.playedOn;
  return isClosing ? words.closing : '';
}

/** Whether quick play has brought in the computer, for a player who has nobody else. */
function hasStandIn({ members }: RoomClient): boolean {
  return members.some(({ rung }) => rung);
}

/** Whether the player sits out a match against the stand-in, which their Ready would end. */
export function canCallBack(client: RoomClient): boolean {
  return client.isPlaying && hasStandIn(client) && client.round?.seat === null && client.me?.isWatching === false;
}

/** What the button that says Ready does just now, in place of `usual`. */
export function readyText(client: RoomClient, usual: string, language: Language): string {
  const words = roomWords[language];
  if (client.me?.isReady) return words.notReady;
  const present = rankedPlayers(client).filter(({ isAway }) => !isAway);
  if (hasStandIn(client) && present.length === 2 && !client.isPlaying) return words.playComputer;
  // Whoever comes after the computer is no rematch.
  return client.round?.setup.seats.some(({ tuning }) => tuning) ? words.ready : usual;
}

/** What the room is waiting for. Nothing for a player in a match. */
export function roomStatus(client: RoomClient, now: number, language: Language): string {
  const words = roomWords[language].status;
  if (client.status === 'joining') return words.joining;
  const warning = roomWarning(client, language);
  if (warning) return warning;
  if (canCallBack(client)) return words.callBack;
  if (client.isPlaying) return client.round?.seat !== null ? '' : client.me?.isWatching ? words.watching : words.late;
  const players = rankedPlayers(client);
  if (players.length < 2 && client.tournament) return words.awaitingOpponent(NO_SHOW_MS / 60_000);
  if (players.length < 2) return client.isOwner ? words.aloneAsOwner : words.alone;
  if (hasStandIn(client)) return words.standIn;
  if (!canStart(client)) return words.oneTeam;
  const startsIn = client.startsIn(now);
  if (startsIn !== null) return words.startsIn(Math.ceil(startsIn / 1000));
  return words.ready(players.filter(({ isReady }) => isReady).length, players.length);
}

/** Whether the latest match has a result for this member. Whoever ends a match with the stand-in by coming has none. */
export function hasResult({ round, outcome }: RoomClient): boolean {
  return outcome !== null && (outcome.ending !== 'someoneCame' || round?.seat !== null);
}

/** How the latest match ended, or nothing while it is on. */
export function outcomeText({ round, outcome }: RoomClient, language: Language): string {
  if (!round || !outcome) return '';
  if (outcome.ending === 'someoneCame') return roomWords[language].someoneCame;
  if (outcome.winner === null) return roomWords[language].stopped;
  return winnerText(round.setup, outcome.winner, versusWords[language], round.seat);
}

/** Why the latest match was not played out, or nothing if it was. */
export function endingText({ outcome }: RoomClient, language: Language): string {
  return outcome?.ending ? roomWords[language].endings[outcome.ending] : '';
}

/** Whether a spectator could take a seat. */
export function hasFreeSeat(client: RoomClient): boolean {
  return rankedPlayers(client).length < client.options.seats;
}
