import type { Input } from '../engine/action.ts';
import { isDifficult } from '../engine/clear.ts';
import { advance, applyInput, copyGame, takeEvents } from '../engine/game.ts';
import { type Game, type GameEvent, isOver, type LockEvent } from '../engine/state.ts';
import { startGame } from '../modes/setup.ts';
import { Playhead } from './playhead.ts';
import type { Replay } from './replay.ts';

/** A seek plays on from the nearest snapshot, and so through no more than this. */
const SNAPSHOT_EVERY = { ms: 10_000, inputs: 500 } as const;

/** A point in a replay. Time alone is not enough, since many inputs may share a millisecond. */
interface Moment {
  readonly time: number;
  /** How many inputs have been applied. */
  readonly applied: number;
}

interface Snapshot extends Moment {
  readonly game: Game;
}

interface Survey {
  readonly snapshots: readonly Snapshot[];
  /** The moment just after each piece locked. */
  readonly locks: readonly Moment[];
  readonly bigClears: readonly LockEvent[];
  readonly end: number;
}

/** Plays a replay through once, noting all that seeking needs. */
function survey({ setup, inputs, result }: Replay): Survey {
  const game = startGame(setup, []);
  const end = Math.max(result.time, inputs.at(-1)?.time ?? game.time);
  const locks: Moment[] = [];
  const bigClears: LockEvent[] = [];
  let latest: Snapshot = { time: game.time, applied: 0, game: copyGame(game) };
  const snapshots = [latest];
  let applied = 0;

  while (!isOver(game) && (game.time < end || applied < inputs.length)) {
    if (inputs[applied]?.time <= game.time) applyInput(game, inputs[applied++]);
    else advance(game, Math.min(inputs[applied]?.time ?? end, latest.time + SNAPSHOT_EVERY.ms));
    for (const event of takeEvents(game)) {
      if (event.kind !== 'lock') continue;
      locks.push({ time: event.time, applied });
      if (event.perfect || isDifficult(event.lines, event.spin)) bigClears.push(event);
    }
    if (game.time - latest.time >= SNAPSHOT_EVERY.ms || applied - latest.applied >= SNAPSHOT_EVERY.inputs) {
      latest = { time: game.time, applied, game: copyGame(game) };
      snapshots.push(latest);
    }
  }
  return { snapshots, locks, bigClears, end: game.time };
}

/** A replay being watched, in the browser or the terminal. It starts paused. */
export class Playback extends Playhead {
  readonly replay: Replay;
  /** The game to draw. A seek replaces it, so read it afresh each frame. */
  game: Game;
  readonly #survey: Survey;
  #applied = 0;

  constructor(replay: Replay) {
    const surveyed = survey(replay);
    const [first] = surveyed.snapshots;
    super(first.time, surveyed.end);
    this.replay = replay;
    this.game = copyGame(first.game, []);
    this.#survey = surveyed;
  }

  /** Quads, spins that clear and perfect clears: what a seek bar marks. */
  get bigClears(): readonly LockEvent[] {
    return this.#survey.bigClears;
  }

  /** Brings the game up to `now`, and returns what happened on the way. */
  override tick(now: number): GameEvent[] {
    if (!this.playing) return [];
    super.tick(now);
    this.#runTo(this.replay.inputs.length);
    return takeEvents(this.game);
  }

  override seek(time: number): void {
    this.#jumpTo({ time, applied: this.replay.inputs.length });
  }

  /** To the moment when `count` pieces had locked. */
  seekPiece(count: number): void {
    const { snapshots, locks } = this.#survey;
    if (count > locks.length) this.seek(this.end);
    else this.#jumpTo(count > 0 ? locks[count - 1] : snapshots[0]);
  }

  /** Pauses on the next lock (1), or on the one before this moment (-1). */
  step(by: number): void {
    const { pieces } = this.game;
    const lock = this.#survey.locks[pieces - 1];
    const isOnLock = lock?.time === this.time && lock.applied === this.#applied;
    this.pause();
    this.seekPiece(by < 0 && !isOnLock ? pieces : pieces + by);
  }

  /** The game so far, from which a session can play on. */
  progress(): { readonly inputs: readonly Input[]; readonly time: number } {
    return { inputs: this.replay.inputs.slice(0, this.#applied), time: this.time };
  }

  #jumpTo({ time, applied }: Moment): void {
    super.seek(time);
    const { snapshots } = this.#survey;
    const from = snapshots.findLast((taken) => taken.time <= this.time && taken.applied <= applied) ?? snapshots[0];
    this.game = copyGame(from.game);
    this.#applied = from.applied;
    this.#runTo(applied);
    this.game.events = [];
  }

  /** Runs the game to the playhead, with at most the first `most` inputs. */
  #runTo(most: number): void {
    const { game, time, replay } = this;
    while (this.#applied < most && replay.inputs[this.#applied].time <= time) {
      applyInput(game, replay.inputs[this.#applied++]);
    }
    advance(game, time);
  }
}
