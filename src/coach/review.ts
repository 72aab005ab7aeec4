import type { Move } from '../bot/think.ts';
import { makeBoard, stackHeight } from '../engine/board.ts';
import type { Rules } from '../engine/rules.ts';
import { activePiece, type Game, type Position, previews } from '../engine/state.ts';
import type { Match } from '../match/match.ts';
import { isBattle, lastFrameOf, SURVIVED } from '../match/places.ts';
import { configOf, isSolo, ranksByTime } from '../modes/setup.ts';
import type { Placement } from '../movegen/placements.ts';
import { playThrough, type Replay } from '../replay/replay.ts';
import { finesseOf } from './finesse.ts';
import type { Grade } from './grade.ts';
import { highlightsOf, type Moment, turningPointOf } from './highlights.ts';
import { boardAfter, type Reason } from './reason.ts';
import { paceOf, TIME_USES, type TimeUse, timeUseOf } from './time-use.ts';
import { type Placed, Tracer } from './trace.ts';
import { accuracyOf, gradeOf, judge, type Verdict } from './verdict.ts';

/** Every placement gets a glance, and the likeliest cards a long look. Budgets are in placements scored. */
const GLANCE_NODES = 24_000;
const LONG_LOOK_NODES = 300_000;
const LONG_LOOKS = 10;
const MISTAKES_SHOWN = 5;

/** The pace is that of the last so many pieces. */
const PACE_PIECES = 10;

export interface Mistake {
  /** The piece's place in the series, and its number and time in its own game. */
  readonly index: number;
  readonly number: number;
  readonly time: number;
  /** From 1, in a match. */
  readonly round: number | null;
  readonly cost: number;
  readonly reason: Reason;
  /** Whether a lost game began to go wrong here. */
  readonly isTurningPoint: boolean;
  /** What the player could see. */
  readonly position: Position;
  readonly played: Placement;
  readonly better: Move;
}

/** One value for each placement. */
interface Series {
  /** Seconds of play, summed over a match's rounds. */
  readonly seconds: number[];
  readonly heights: number[];
  /** Pieces a second. */
  readonly paces: number[];
}

/** One seat's garbage rows over a whole battle. */
interface Contribution {
  readonly attack: number;
  /** Rows that its own attacks cancelled. */
  readonly defence: number;
  /** Rows that rose into its field, and those of them that it cleared. */
  readonly received: number;
  readonly downstack: number;
}

export interface Review {
  readonly rules: Rules;
  readonly series: Series;
  /** One for each placement, at its time on the replay's clock. */
  readonly marks: readonly { readonly time: number; readonly grade: Grade }[];
  readonly accuracy: number;
  /** In the order played. */
  readonly mistakes: readonly Mistake[];
  readonly extraPresses: number;
  readonly timeUse: TimeUse;
  /** By seat, or `null` if nobody could attack. */
  readonly contributions: readonly Contribution[] | null;
}

/** A placement, and what has been made of it so far. */
interface Judged extends Moment {
  readonly placed: Placed;
  readonly verdict: Verdict;
}

/** Goes through one seat's play. The same replay always gets the same review. `onProgress` is told each new percent. */
export function review(replay: Replay, seat = 0, onProgress: (percent: number) => void = () => {}): Review {
  const { setup } = replay;
  const match = playThrough(replay);
  const rounds = match.rounds.map((_, round) => {
    const { entries, time } = replay.logs[round][seat];
    return [...new Tracer(configOf(setup, seat, round)).follow(entries, time)];
  });
  const all = rounds.flatMap((placements, round) => placements.map((placed) => ({ placed, round })));
  const player = { pace: paceOf(rounds.flat()), ranksByTime: ranksByTime(setup) };

  const work = all.length * GLANCE_NODES + LONG_LOOKS * LONG_LOOK_NODES;
  let done = 0;
  function look(index: number, nodes: number): Judged {
    const { placed, round } = all[index];
    const verdict = judge(placed, player, nodes);
    const percent = Math.floor((100 * (done + nodes)) / work);
    if (percent > Math.floor((100 * done) / work)) onProgress(percent);
    done += nodes;
    const height = stackHeight(placed.before.board) / setup.rules.field.height;
    return { index, round, height, placed, verdict, cost: verdict.advice ? verdict.cost : 0 };
  }
  const lostRound = match.rounds.findLastIndex(({ players }) => hasToppedOut(players[seat].game));
  const turningPointIn = (game: readonly Judged[]): Judged | undefined =>
    turningPointOf(game.filter(({ round }) => round === lostRound));

  const glanced = all.map((_, index) => look(index, GLANCE_NODES));
  const suspects = new Set(highlightsOf(glanced, LONG_LOOKS, turningPointIn(glanced)));
  const judged = glanced.map((each) => (suspects.has(each) ? look(each.index, LONG_LOOK_NODES) : each));
  const confirmed = judged.map((each, index) => (suspects.has(glanced[index]) ? each : { ...each, cost: 0 }));
  const turningPoint = turningPointIn(confirmed);
  return {
    rules: setup.rules,
    ...courseOf(rounds),
    marks: judged.map(({ placed, round, verdict }) => ({
      time: match.rounds[round].origin + placed.lock.time,
      grade: gradeOf(verdict),
    })),
    accuracy: accuracyOf(judged.map(({ verdict }) => verdict)),
    mistakes: highlightsOf(confirmed, MISTAKES_SHOWN, turningPoint).flatMap(
      (each) => mistakeOf(each, each === turningPoint, isSolo(setup)) ?? [],
    ),
    contributions: contributionsOf(match),
  };
}

function hasToppedOut(game: Game): boolean {
  return lastFrameOf(game) !== SURVIVED && game.phase.kind === 'over' && game.phase.ending !== 'forfeit';
}

function mistakeOf(judged: Judged, isTurningPoint: boolean, isAlone: boolean): Mistake | null {
  const { index, round, cost, placed, verdict } = judged;
  const { before: game, lock } = placed;
  const inPlay = activePiece(game);
  if (!verdict.advice || !inPlay) return null;
  const { piece, rotation, x, y, spin, number, time } = lock;
  const queue = [inPlay.piece, ...previews(game)];
  return {
    ...{ index, number, time, round: isAlone ? null : round + 1, cost, isTurningPoint, ...verdict.advice },
    position: { board: makeBoard(game.board), queue, hold: game.hold, afterQueue: 'random' },
    played: { piece, rotation, x, y, spin },
  };
}

/** What needs no search. */
function courseOf(rounds: readonly (readonly Placed[])[]): Pick<Review, 'series' | 'extraPresses' | 'timeUse'> {
  const series: Series = { seconds: [], heights: [], paces: [] };
  const { seconds, heights, paces } = series;
  const timeUse = Object.fromEntries(TIME_USES.map((use) => [use, 0])) as TimeUse;
  let extraPresses = 0;
  for (const placements of rounds) {
    for (const [index, placed] of placements.entries()) {
      const since = placements[index - 1]?.lock.time ?? 0;
      const now = (seconds.at(-1) ?? 0) + (placed.lock.time - since) / 1000;
      const span = now - (seconds.at(-PACE_PIECES) ?? 0);
      seconds.push(now);
      heights.push(stackHeight(boardAfter(placed.before, placed.lock).board));
      paces.push(span > 0 ? Math.min(PACE_PIECES, seconds.length) / span : 0);
      const { extra } = finesseOf(placed);
      extraPresses += extra;
      const used = timeUseOf(placed, since, extra);
      for (const use of TIME_USES) timeUse[use] += used[use];
    }
  }
  return { series, extraPresses, timeUse };
}

function contributionsOf({ setup, rounds }: Match): Contribution[] | null {
  if (!isBattle(rounds[0].players[0].game)) return null;
  return setup.seats.map((_, seat) => {
    const sum = (count: (game: Game) => number): number =>
      rounds.reduce((total, { players }) => total + count(players[seat].game), 0);
    return {
      attack: sum(({ stats }) => stats.attack),
      defence: sum(({ garbage }) => garbage.cancelled),
      received: sum(({ garbage }) => garbage.entered),
      downstack: sum(({ garbage }) => garbage.dug),
    };
  });
}
