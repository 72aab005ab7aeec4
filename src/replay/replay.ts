import { canonicalJson } from '../engine/hash.ts';
import { isAttack, type Log } from '../engine/log.ts';
import { resultOf } from '../engine/result.ts';
import type { Game } from '../engine/state.ts';
import { replayProblem } from '../i18n/problems/replay.ts';
import { addRound, createMatch, currentRound, logOf, type Match, type Round } from '../match/match.ts';
import { endRoundIfDecided } from '../match/referee.ts';
import { isMatchOver, type MatchResult, matchResultOf } from '../match/result.ts';
import type { Setup } from '../modes/setup.ts';
import { runAtOnce, runWithoutBlocking, type Steps } from './steps.ts';
import { playLog, WorkLimit } from './work.ts';

/** All that fixes a match, and what it is said to come to. It need not have ended. */
export interface Replay {
  readonly setup: Setup;
  /** By round, and then by seat. */
  readonly logs: readonly (readonly Log[])[];
  readonly result: MatchResult;
}

export interface Mismatch {
  /** Such as `score` or `rounds[2]`. */
  readonly figure: string;
  readonly stated: unknown;
  readonly real: unknown;
}

/** Plays one seat's log on its game. */
type LogPlayer = (game: Game, log: Log, limit: WorkLimit) => Steps<void>;

/** The match as it stands at the replay's end. Logs of rounds that cannot follow are left out. */
export function* playingThrough({ setup, logs }: Omit<Replay, 'result'>, play: LogPlayer = playLog): Steps<Match> {
  const match = createMatch(setup);
  const limit = new WorkLimit(logs.flat());
  for (const [index, roundLogs] of logs.entries()) {
    if (index > 0 && (!currentRound(match).result || isMatchOver(match))) break;
    const round = index > 0 ? addRound(match) : currentRound(match);
    for (const [seat, player] of round.players.entries()) {
      yield* play(player.game, roundLogs[seat], limit);
      // With these a session can go on from here.
      for (const entry of roundLogs[seat].entries) player.entries.push(entry);
      player.routed = player.game.garbage.sent.length;
    }
    endRoundIfDecided(round);
  }
  return match;
}

export function playThrough(replay: Replay): Match {
  return runAtOnce(playingThrough(replay));
}

/** Where the replay differs from what really happens in it. None means that it is true. */
export function verify(replay: Replay, match: Match = playThrough(replay)): Mismatch[] {
  const { rounds: statedRounds = [], ...stated } = replay.result;
  const { rounds: realRounds = [], ...real } = matchResultOf(match);
  const figures = Object.keys({ ...real, ...stated }) as (keyof typeof real)[];
  const compared: Mismatch[] = [
    ...figures.map((figure) => ({ figure, stated: stated[figure], real: real[figure] })),
    ...Array.from({ length: Math.max(statedRounds.length, realRounds.length) }, (_, index) => ({
      figure: `rounds[${index}]`,
      stated: statedRounds.at(index) ?? null,
      real: realRounds.at(index) ?? null,
    })),
    { figure: 'logs.length', stated: replay.logs.length, real: match.rounds.length },
  ];
  const differing = compared.filter((figure) => canonicalJson(figure.stated) !== canonicalJson(figure.real));
  return [...differing, ...match.rounds.flatMap(unsentGarbage)];
}

/** The seats from which opponents took in more rows than they ever sent. */
function unsentGarbage({ players }: Round, index: number): Mismatch[] {
  const taken = new Map<number, number>();
  for (const { entries } of players) {
    for (const { from, rows } of entries.filter(isAttack)) taken.set(from, rows + (taken.get(from) ?? 0));
  }
  return [...taken]
    .map(([seat, stated]) => {
      const sender = players.at(seat);
      const real = sender ? Math.floor((sender.game.stats.attack * sender.sendPercent) / 100) : 0;
      return { figure: `rounds[${index}].attack[${seat}]`, stated, real };
    })
    .filter(({ stated, real }) => stated > real);
}

/** The match that the replay plays, or an error if its stated result is false. */
export function checkResult(replay: Replay, match: Match = playThrough(replay)): Match {
  const [mismatch] = verify(replay, match);
  if (!mismatch) return match;
  throw replayProblem.falseResult(mismatch.figure, JSON.stringify(mismatch.stated), JSON.stringify(mismatch.real));
}

/** As `checkResult`, for a page, which must stay alive however long the replay is. */
export async function checkResultWithoutBlocking(replay: Replay): Promise<Match> {
  return checkResult(replay, await runWithoutBlocking(playingThrough(replay)));
}

/** The replay of a solo game that was played straight on the engine. */
export function soloReplay(setup: Setup, entries: Log['entries'], game: Game): Replay {
  return { setup, logs: [[{ entries: entries.slice(), time: game.time }]], result: resultOf(game) };
}

export function replayOfMatch(match: Match): Replay {
  return {
    setup: match.setup,
    logs: match.rounds.map(({ players }) => players.map(logOf)),
    result: matchResultOf(match),
  };
}
