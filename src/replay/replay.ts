import type { Input } from '../engine/action.ts';
import { advance, applyInput } from '../engine/game.ts';
import { type Result, resultOf } from '../engine/result.ts';
import type { Game, GameEvent } from '../engine/state.ts';
import { type Setup, startGame } from '../modes/setup.ts';
import { replayProblem } from '../words/problems/replay.ts';

/** All that fixes a game, and what it is said to come to. A game not yet over has no `result.ending`. */
export interface Replay {
  readonly setup: Setup;
  readonly inputs: readonly Input[];
  readonly result: Result;
}

/** A game with the setup and inputs that led to it. A session is one. */
export interface Recording extends Omit<Replay, 'result'> {
  readonly game: Game;
}

export interface Mismatch {
  readonly figure: keyof Result;
  readonly stated: Result[keyof Result];
  readonly real: Result[keyof Result];
}

export function replayOf({ setup, inputs, game }: Recording): Replay {
  return { setup, inputs: inputs.slice(), result: resultOf(game) };
}

/** The game as it stands at the replay's end. */
export function playThrough({ setup, inputs, result }: Replay, events: GameEvent[] | null = null): Game {
  const game = startGame(setup, events);
  for (const input of inputs) applyInput(game, input);
  advance(game, result.time);
  return game;
}

/** The figures in which the stated result differs from the real one. None means that it is true. */
export function verify(replay: Replay, game: Game = playThrough(replay)): Mismatch[] {
  const real = resultOf(game);
  return (Object.keys(real) as (keyof Result)[])
    .filter((figure) => replay.result[figure] !== real[figure])
    .map((figure) => ({ figure, stated: replay.result[figure], real: real[figure] }));
}

/** The replay, or an error if its stated result is false. */
export function checkResult(replay: Replay, game: Game = playThrough(replay)): Replay {
  const [mismatch] = verify(replay, game);
  if (!mismatch) return replay;
  throw replayProblem.falseResult(mismatch.figure, JSON.stringify(mismatch.stated), JSON.stringify(mismatch.real));
}
