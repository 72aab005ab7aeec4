import type { SearchService } from '../bot/bot.ts';
import { BOT_HANDLING } from '../bot/self-play.ts';
import type { Rules } from '../engine/rules.ts';
import { rungAfter, rungSeat } from '../modes/ladder.ts';
import { type AnyModeName, matchMode } from '../modes/mode.ts';
import { type Level, type Opponent, PRESETS, type Tuning } from '../modes/opponent.ts';
import { COUNTDOWN_MS, createSetup, type Handicap, type Seat, type Setup } from '../modes/setup.ts';
import type { Settings } from '../records/settings.ts';
import { adapting } from './adapting.ts';
import { computerSource } from './bot-source.ts';
import { rematchSetup } from './retry.ts';
import { randomSeed, withGhostSetting } from './selection.ts';
import type { Session } from './session.ts';

/** Each computer thinks on a thread of its own. */
export const MOST_LOCAL_SEATS = 8;

export interface LocalSeat {
  readonly bot: Level | null;
  /** A rung of the ladder, which then stands in for the level. */
  readonly rung?: number;
  /** Taken modulo the number of teams. */
  readonly team: number;
  readonly handicap: Handicap | null;
}

/** A match on one device. */
export interface LocalMatch {
  readonly mode: AnyModeName;
  /** How many teams a battle has, or 0 for everyone alone. */
  readonly teams: number;
  readonly seats: readonly LocalSeat[];
}

/** `rung` counts where the opponent is the ladder. */
export function matchAgainst(opponent: Opponent, rung = 1): LocalMatch {
  const rival =
    opponent === 'ladder' ? { bot: rungSeat(rung).bot, rung } : { bot: opponent === 'person' ? null : opponent };
  const seats = [{ bot: null }, rival].map((seat, team) => ({ ...seat, team, handicap: null }));
  return { mode: 'versus', teams: 0, seats };
}

/** What the player has made of a level, or `null` if it is as it comes. */
export function tuningFor(level: Level, settings: Settings): Tuning | null {
  const preset = PRESETS[level];
  const { opponentSpeed, opponentSkill, opponentAdapts: adapts } = settings;
  const [speed, skill] = [opponentSpeed ?? preset.speed, opponentSkill ?? preset.skill];
  return adapts || speed !== preset.speed || skill !== preset.skill ? { speed, skill, adapts } : null;
}

/** People share the device's handling, and the settings tune the second seat. A race has no teams or handicaps. */
export function localSetup(rules: Rules, match: LocalMatch, settings: Settings): Setup {
  const { firstTo, handling } = settings;
  const isBattle = match.mode === 'versus';
  const { bot: opponent } = match.seats[1];
  const tuning = opponent !== null && opponent === settings.opponent && tuningFor(opponent, settings);
  const seats = match.seats.map(
    ({ bot, rung, team, handicap }, seat): Seat => ({
      team: isBattle && match.teams > 0 ? team % match.teams : seat,
      handling: bot === null ? handling : BOT_HANDLING,
      bot,
      ...(seat === 1 && tuning && { tuning }),
      ...(rung && rungSeat(rung)),
      ...(isBattle && handicap && { handicap }),
    }),
  );
  const changes = {
    mode: matchMode(match.mode, settings.battlePreset, rules),
    seats,
    firstTo,
    countdown: COUNTDOWN_MS,
  };
  return createSetup(withGhostSetting(rules, settings), randomSeed(), changes);
}

/** The player in the first seat, in a battle against one opponent. */
export function versusSetup(rules: Rules, opponent: Opponent, settings: Settings, rung?: number): Setup {
  return localSetup(rules, matchAgainst(opponent, rung), settings);
}

/** The match that follows one that has ended: a rematch or, after a win on the ladder, the next rung. */
export function nextMatchSetup({ setup, result }: Session, settings: Settings, ruleSets: readonly Rules[]): Setup {
  const again = rematchSetup(setup, settings, ruleSets);
  const rung = rungAfter(setup, result.winner);
  return rung ? { ...again, seats: again.seats.with(1, { ...again.seats[1], ...rungSeat(rung) }) } : again;
}

/** Gives each of the computer's seats to our bot, with a search service of its own. */
export function seatBots(session: Session, startService: () => SearchService): Session {
  if (session.status === 'over') return session;
  for (const [seat, { bot, tuning: own }] of session.setup.seats.entries()) {
    if (bot === null) continue;
    const tuning = own ?? PRESETS[bot];
    session.seat(
      seat,
      computerSource(tuning.adapts ? adapting(tuning, session, seat) : () => tuning, startService(), seat),
    );
  }
  return session;
}
