import type { Log } from '../engine/log.ts';
import type { Game, GameEvent } from '../engine/state.ts';
import type { Setup } from '../modes/setup.ts';
import type { RoundResult } from './match.ts';

/** A match as a screen shows it, whether it is being played or played back. */
export interface MatchFeed {
  readonly setup: Setup;
  /** The boards to draw, by seat. They may be replaced at any time, so read them afresh each frame. */
  readonly games: readonly Game[];
  /** The rounds that have ended so far. */
  readonly results: readonly RoundResult[];
  /** The result of the round on show, once it has ended. */
  readonly roundResult: RoundResult | null;
  /** Brings the match up to `now`, and returns what has happened to one seat since it was last asked. */
  tick(now: number, seat?: number): GameEvent[];
}

/** A match as its result shows it. */
export interface EndedMatch extends Pick<MatchFeed, 'setup' | 'games' | 'results'> {
  /** By round and seat. A log's time is how long its board was in play. */
  readonly logs: readonly (readonly Log[])[];
}
