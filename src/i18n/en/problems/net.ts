import type { Language } from '../../language.ts';
import { describeError } from '../../problem.ts';

/** Why a host has turned a player down, or cannot be reached. */
export const netProblems = {
  otherVersion: () => 'This host runs another version of Fangkuai. Reload the page, or update the command.',
  noRoom: () => 'No room has that code. Check it, or ask for the link again.',
  full: () => 'This room is full.',
  noComputers: () => 'The host has no computer seat to spare for you just now.',
  removed: () => 'The room’s owner has removed you.',
  replaced: () => 'You have opened this room somewhere else, and play on there.',
  stopped: () => 'The host has stopped.',
  misbehaved: () => 'The host could not accept what this game sent, and has let it go.',
  busy: () => 'The host is too busy just now. Try again in a moment.',
  tooFast: () => 'Too many tries. Wait a minute, and try again.',
  badRequest: () => 'The host could not accept that request.',
  tooLarge: () =>
    'That is more than this host takes. A replay may have up to 5 MB, or less if the host’s proxy says so.',
  hallAway: () => 'The host’s hall of fame cannot be used just now. Your games are still on this device.',
  falseResult: () => 'The host played this replay through, and its result is not the one stated.',
  badReplay: () => 'The host could not play this replay: it is damaged, past a limit, or from a newer version.',
  unranked: () =>
    'This game does not rank: it is unfinished, assisted, set up specially, a match, or a Daily that is yet to come.',
  noEntry: () => 'The host has no such game. It may have been removed.',
  noPlayer: () => 'The host has no such player. They may have left.',
  wrongCode: () => 'That code is wrong, used, or too old. Make a new one on the other device.',
  noContest: () => 'This host has no such contest. Check the link.',
  contestClosed: () => 'The contest has closed.',
  otherGame: () => 'This game has other rules, another mode, another start or other pieces than the contest.',
  notYours: () => 'Only the contest’s maker can do that.',
  badClosingTime: () => 'The closing time must be in the future, and within a year.',
  copiedGame: () => 'This game does not rank: its pieces and placements are, or nearly are, those of another player’s.',
  notDealt: () => 'This game’s pieces were not dealt to this device for a try. Start a try on the contest’s page.',
  tooSoon: () => 'This game lasts longer than the time that has passed on the host since its try could start.',
  replayWithheld: () =>
    'Everyone has the same pieces here, so other players’ games can be watched only after the close.',
  roomEnded: () => 'The room has ended.',
  lostLink: () => 'The link to the host was lost, and did not come back in time.',
  unreachable: (host: string) =>
    `No host answers at ${host}. Check that it is running, and that you are on its network.`,
  notAHost: (host: string) => `${host} is not a host for rooms. One is started with "fangkuai host".`,
  notUnderstood: (cause: unknown) => (language: Language) =>
    `The host sent something that could not be read: ${describeError(cause, language)}`,
};
