import { DEFAULT_HANDLING, type Handling, type Input } from '../engine/action.ts';
import { applyInput } from '../engine/game.ts';
import { startLevels } from '../engine/levels.ts';
import type { Rules } from '../engine/rules.ts';
import { hasGoal } from '../engine/rules.ts';
import { activePiece, type Game } from '../engine/state.ts';
import { createSetup, type Setup } from '../modes/setup.ts';
import { inputsFor, type Pace } from './driver.ts';
import { initialTurn } from './initial-turn.ts';
import { waitUntil } from './rehearsal.ts';
import type { Budget } from './think.ts';
import { Thinker } from './thinker.ts';
import { viewOf } from './view.ts';

export const BOT_HANDLING: Handling = { ...DEFAULT_HANDLING, softDrop: 'infinite' };

/** An endless game for the computer. It counts as assisted, so it never ranks among people's. */
export function botSetup(
  rules: Rules,
  seed: number,
  gravity: boolean,
  startLevel = startLevels(rules.levels).min,
): Setup {
  return createSetup(rules, seed, {
    mode: { kind: 'marathon', endless: hasGoal(rules) },
    assisted: true,
    handling: BOT_HANDLING,
    gravity,
    startLevel,
  });
}

/**
 * Plays the next piece of a game to its lock, and returns the inputs. The game's clock stands still for thought. Give
 * it the same `thinker` for each piece, and the search goes on from where it was.
 */
export function playPiece(game: Game, budget: Budget, pace: Pace, thinker = new Thinker()): Input[] {
  const { pieces } = game;
  const inputs: Input[] = [];
  const enter = (input: Input): void => {
    inputs.push(input);
    applyInput(game, input);
  };
  const turn = initialTurn(game);
  if (turn) enter({ time: game.time, action: turn, down: true });
  waitUntil(game, () => activePiece(game) !== null || game.pieces > pieces);
  if (turn) enter({ time: game.time, action: turn, down: false });
  const view = game.pieces === pieces && viewOf(game, pace.keyMs);
  if (!view) return inputs;
  for (const input of inputsFor(game, thinker.think(view, budget).moves, pace)) enter(input);
  waitUntil(game, () => game.pieces > pieces);
  return inputs;
}
