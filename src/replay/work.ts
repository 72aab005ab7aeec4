import { advance } from '../engine/game.ts';
import { isIdle } from '../engine/idle.ts';
import { applyEntry, type Log } from '../engine/log.ts';
import { type Game, isOver } from '../engine/state.ts';
import { replayProblem } from '../i18n/problems/replay.ts';
import { WORK_LIMITS } from './limits.ts';

/** `playLog` pauses at least this often. */
const STEP = { ms: 10_000, entries: 500 } as const;

/** Runs games' clocks for one replay, and refuses it once it has asked for more work than its size allows. */
export class WorkLimit {
  #piecesLeft: number;
  #msLeft: number;

  constructor(logs: readonly Log[]) {
    const inputs = logs.reduce((sum, { entries }) => sum + entries.length, 0);
    this.#piecesLeft = WORK_LIMITS.pieces + inputs * WORK_LIMITS.piecesAnInput;
    this.#msLeft = WORK_LIMITS.hours * 3_600_000 + inputs * WORK_LIMITS.secondsAnInput * 1000;
  }

  /** Advances a game toward `until`: all the way if it is idle, and otherwise by one step at most. */
  advance(game: Game, until: number): void {
    const { time, pieces } = game;
    const isFree = isIdle(game);
    advance(game, isFree ? until : Math.min(until, time + STEP.ms));
    this.#piecesLeft -= game.pieces - pieces;
    this.#msLeft -= isFree ? 0 : game.time - time;
    if (this.#piecesLeft < 0) throw replayProblem.tooManyPieces(WORK_LIMITS.pieces);
    if (this.#msLeft < 0) throw replayProblem.tooLongUnattended(WORK_LIMITS.hours, WORK_LIMITS.secondsAnInput);
  }
}

/** Plays a log on its game. Both each pause and `onChange` give the number of entries applied so far. */
export function* playLog(
  game: Game,
  { entries, time }: Log,
  limit: WorkLimit,
  onChange?: (applied: number) => void,
): Generator<number, void, void> {
  let applied = 0;
  let paused = { time: game.time, applied };
  while (!isOver(game) && (applied < entries.length || game.time < time)) {
    const until = applied < entries.length ? entries[applied].time : time;
    if (game.time < until) limit.advance(game, until);
    else applyEntry(game, entries[applied++]);
    onChange?.(applied);
    if (game.time - paused.time < STEP.ms && applied - paused.applied < STEP.entries) continue;
    paused = { time: game.time, applied };
    yield applied;
  }
}
