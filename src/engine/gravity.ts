import { type Gravity, stepValue } from './rules.ts';
import type { Falling, Game } from './state.ts';

// Every kind of gravity is one sum: a piece gains progress each frame, and pays a cost for each row.
// Periods count in milliseconds, so that they cannot drift; the other kinds count in frames.

export function rowCost(gravity: Gravity, level: number): number {
  switch (gravity.kind) {
    case 'harmonic':
      return Math.max(1, Math.floor(gravity.ms / (level + 1)));
    case 'linear':
      return Math.max(gravity.leastMs, gravity.ms - gravity.stepMs * level);
    case 'frames':
      return stepValue(gravity.table, level);
    case 'rate':
      return gravity.unit;
  }
}

/** The progress made in one frame, of which the piece has lived `ms`. */
export function frameGain(gravity: Gravity, level: number, ms: number): number {
  if (gravity.kind === 'rate') return stepValue(gravity.table, level);
  return gravity.kind === 'frames' ? 1 : ms;
}

/** How long one row takes, rounded up to a millisecond. */
export function rowMs(gravity: Gravity, level: number): number {
  const cost = rowCost(gravity, level);
  if (gravity.kind === 'harmonic' || gravity.kind === 'linear') return cost;
  return Math.ceil((cost * 50) / (3 * frameGain(gravity, level, 0)));
}

/** Counts the frame that is ending, `factor` times over, and returns how many rows are due. */
export function dueRows(game: Game, piece: Falling, factor = 1): number {
  const { gravity } = game.rules;
  const gain = frameGain(gravity, game.level, game.time - piece.fallTime);
  return spend(game, piece, gain * factor, rowCost(gravity, game.level));
}

/** Like `dueRows`, for a period of `ms` in place of the rule set's gravity. */
export function dueRowsEvery(game: Game, piece: Falling, ms: number): number {
  return spend(game, piece, game.time - piece.fallTime, ms);
}

function spend(game: Game, piece: Falling, gain: number, cost: number): number {
  piece.fallTime = game.time;
  piece.fall += gain;
  if (piece.fall < cost) return 0;
  const rows = Math.floor(piece.fall / cost);
  piece.fall -= rows * cost;
  return rows;
}

export function restartFall(game: Game, piece: Falling): void {
  piece.fall = 0;
  piece.fallTime = game.time;
}
