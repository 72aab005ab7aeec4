import { frameAt, frameEnd } from '../engine/clock.ts';
import type { GameEvent } from '../engine/state.ts';
import { copyMatch, createMatch, type Match, type Pair, runMatch, takeMatchEvents, winnerOf } from '../modes/match.ts';
import type { MatchReplay } from './match.ts';
import { Playhead } from './playhead.ts';

/** A seek plays on from the nearest snapshot, and so through no more than this. */
const SNAPSHOT_EVERY_MS = 10_000;

interface Snapshot {
  readonly match: Match;
  /** How many inputs it has had. */
  readonly applied: number;
}

interface Survey {
  readonly snapshots: readonly Snapshot[];
  /** When each round's play began, and when each piece locked, on either side. */
  readonly roundStarts: readonly number[];
  readonly locks: readonly number[];
  readonly end: number;
}

/** Plays a replay through once, noting all that seeking needs. */
function survey({ setup, inputs, result }: MatchReplay): Survey {
  const match = createMatch(setup, true);
  const snapshots: Snapshot[] = [{ match: copyMatch(match), applied: 0 }];
  const roundStarts: number[] = [];
  const locks: number[] = [];
  let applied = 0;
  while (match.time < result.time && winnerOf(match) === null) {
    // A step of one frame cannot carry events over the end of a round.
    applied = runMatch(match, inputs, applied, Math.min(result.time, frameEnd(frameAt(match.time))));
    const { index, origin } = match.round;
    roundStarts[index] = origin;
    for (const event of takeMatchEvents(match).flat()) if (event.kind === 'lock') locks.push(origin + event.time);
    if (match.time >= snapshots.length * SNAPSHOT_EVERY_MS) snapshots.push({ match: copyMatch(match), applied });
  }
  return { snapshots, roundStarts, locks: locks.sort((a, b) => a - b), end: match.time };
}

/** A match being watched, in the browser or the terminal. It starts paused. */
export class MatchPlayback extends Playhead {
  readonly replay: MatchReplay;
  /** The match to draw. A seek replaces it, so read it afresh each frame. */
  match: Match;
  readonly #survey: Survey;
  #applied = 0;

  constructor(replay: MatchReplay) {
    const surveyed = survey(replay);
    super(0, surveyed.end);
    this.replay = replay;
    this.match = createMatch(replay.setup, true);
    this.#survey = surveyed;
  }

  get roundStarts(): readonly number[] {
    return this.#survey.roundStarts;
  }

  /** Brings the match up to `now`, and returns what happened to each side on the way. */
  override tick(now: number): Pair<GameEvent[]> {
    super.tick(now);
    this.#catchUp();
    return takeMatchEvents(this.match);
  }

  override seek(time: number): void {
    super.seek(time);
    const { snapshots } = this.#survey;
    const from = snapshots.findLast(({ match }) => match.time <= this.time) ?? snapshots[0];
    this.match = copyMatch(from.match, true);
    this.#applied = from.applied;
    this.#catchUp();
    takeMatchEvents(this.match);
  }

  /** Pauses on the next lock (1), or on the one before this moment (-1). */
  step(by: number): void {
    const { locks } = this.#survey;
    this.pause();
    if (by > 0) this.seek(locks.find((time) => time > this.time) ?? this.end);
    else this.seek(locks.findLast((time) => time < this.time) ?? this.start);
  }

  #catchUp(): void {
    this.#applied = runMatch(this.match, this.replay.inputs, this.#applied, this.time);
  }
}
