import type { Input } from '../engine/action.ts';
import type { Game, Terms } from '../engine/state.ts';
import { type Budget, type Move, type Thought, think } from '../search/bot.ts';
import { inputsFor, type Pace } from '../search/driver.ts';
import { type View, viewOf } from '../search/view.ts';

/** A budget without its clock, so that it can be sent to a worker. */
export type Allowance = { readonly nodes: number } | { readonly ms: number };

/** Somewhere to think: this thread, or another. */
export type Thinker = (view: View, allowance: Allowance) => Promise<Thought>;

export function budgetOf(allowance: Allowance, now: () => number): Budget {
  return 'ms' in allowance ? { ms: allowance.ms, now } : allowance;
}

export function localThinker(now: () => number): Thinker {
  return async (view, allowance) => think(view, budgetOf(allowance, now));
}

/** The work on one piece. `moves` is `null` until the thinker answers, and `inputs` until they are planned. */
interface Task {
  readonly terms: Terms;
  readonly pieces: number;
  readonly since: number;
  moves: readonly Move[] | null;
  inputs: Input[] | null;
}

/** The computer as a source of inputs, for a game whose clock runs on while it thinks. */
export class ComputerPlayer {
  allowance: Allowance;
  readonly #thinker: Thinker;
  readonly #pace: Pace;
  #task: Task | null = null;

  constructor(thinker: Thinker, allowance: Allowance, pace: Pace) {
    this.#thinker = thinker;
    this.allowance = allowance;
    this.#pace = pace;
  }

  get isThinking(): boolean {
    return this.#task?.moves === null;
  }

  /** The inputs to apply, in order, before the game advances to `time`. */
  due(game: Game, time: number): Input[] {
    const task = this.#task;
    if (task?.terms !== game.terms || task.pieces !== game.pieces) {
      this.#task = this.#begin(game);
      // The piece is gone, but a key may still be down.
      const left = task?.terms === game.terms ? (task.inputs ?? []) : [];
      return left.filter(({ down }) => !down).map((input) => ({ ...input, time: game.time }));
    }
    if (!task.moves) return [];
    const waitMs = Math.max(0, task.since + this.#pace.waitMs - game.time);
    task.inputs ??= inputsFor(game, task.moves, { ...this.#pace, waitMs });
    return task.inputs.splice(0, task.inputs.findLastIndex((input) => input.time <= time) + 1);
  }

  #begin(game: Game): Task | null {
    const view = viewOf(game);
    if (!view) return null;
    const task: Task = { terms: game.terms, pieces: game.pieces, since: game.time, moves: null, inputs: null };
    void this.#thinker(view, this.allowance).then(({ moves }) => {
      task.moves = moves;
    });
    return task;
  }
}
