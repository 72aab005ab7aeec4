import {
  describeMoves,
  type Ending,
  findMove,
  type GameState,
  type Placement,
  playerView,
  stateOf,
  type View,
} from '../bot/player-view.ts';
import { inputsOfMove, reachableMoves } from '../bot/reach.ts';
import { waitUntil } from '../bot/rehearsal.ts';
import type { Move } from '../bot/think.ts';
import { unknownChoice } from '../data/validate.ts';
import { ACTIONS, type Action } from '../engine/action.ts';
import { advance, applyInput, copyGame } from '../engine/game.ts';
import type * as engine from '../engine/state.ts';
import { activePiece, isOver } from '../engine/state.ts';
import { botProblem } from '../i18n/problems/bot.ts';
import { choiceProblem } from '../i18n/problems/choice.ts';
import { type Setup, startGame } from '../modes/setup.ts';
import { replayText } from '../replay/format.ts';
import { checkTime, inputAt, keyOf, RELEASED } from '../replay/log-text.ts';
import { Recording } from '../replay/recording.ts';
import { soloReplay } from '../replay/replay.ts';
import { type GameOptions, setupFromOptions } from './options.ts';

/** Something that happened. More kinds and fields may come. */
export type GameEvent =
  | Exclude<engine.GameEvent, { kind: 'lock' | 'over' | 'incoming' | 'cancel' }>
  | Omit<engine.LockEvent, 'rotation' | 'x' | 'y' | 'number'>
  | { readonly kind: 'over'; readonly ending: Ending };

/**
 * A game that moves only when it is told the time. Each `time` is whole milliseconds since the game began, never
 * earlier than `game.time`, which is its default. Each call returns what happened, in order.
 */
export interface Game {
  readonly time: number;
  readonly over: boolean;
  press(action: Action, time?: number): readonly GameEvent[];
  release(action: Action, time?: number): readonly GameEvent[];
  /** A press and its release, in the same millisecond. */
  tap(action: Action, time?: number): readonly GameEvent[];
  advanceTo(time: number): readonly GameEvent[];
  state(): GameState;
  /** Every place that the piece, or the one from hold, can reach. None while no piece is in play. */
  placements(): Placement[];
  /** Presses the keys for one of `placements()`, and runs on to the next piece. */
  place(placement: Placement): readonly GameEvent[];
  /** What a player can see, with `placements`. */
  view(): View;
  /** The text of a replay file of the game so far. */
  replay(): string;
  /** An independent game, which plays on exactly as this one would, and so knows the pieces to come. */
  copy(): Game;
}

/** Starts a game, with its first piece in play at time 0. Bad options throw an `InputError`. */
export function createGame(options: GameOptions = {}): Game {
  const setup = setupFromOptions(options);
  const game = startGame(setup);
  game.events = [];
  return new HeadlessGame(setup, game, new Recording());
}

const NOTHING: readonly GameEvent[] = Object.freeze([]);
/** Over thirty years, and far from where the clock's sums would lose digits. */
const LAST_TIME = 1e12;

class HeadlessGame implements Game {
  readonly #setup: Setup;
  readonly #game: engine.Game;
  readonly #recording: Recording;
  /** The moves of the present moment, once somebody has asked for them. */
  #moves: readonly Move[] | null = null;

  constructor(setup: Setup, game: engine.Game, recording: Recording) {
    this.#setup = setup;
    this.#game = game;
    this.#recording = recording;
  }

  get time(): number {
    return this.#game.time;
  }

  get over(): boolean {
    return isOver(this.#game);
  }

  press(action: Action, time = this.time): readonly GameEvent[] {
    this.#input(checkedKey(action), this.#checkTime(time));
    return this.#takeEvents();
  }

  release(action: Action, time = this.time): readonly GameEvent[] {
    this.#input(checkedKey(action) + RELEASED, this.#checkTime(time));
    return this.#takeEvents();
  }

  tap(action: Action, time = this.time): readonly GameEvent[] {
    const key = checkedKey(action);
    this.#input(key, this.#checkTime(time));
    this.#input(key + RELEASED, time);
    return this.#takeEvents();
  }

  advanceTo(time: number): readonly GameEvent[] {
    advance(this.#game, this.#checkTime(time));
    return this.#takeEvents();
  }

  state(): GameState {
    return stateOf(this.#game);
  }

  placements(): Placement[] {
    return describeMoves(this.#game, this.#reachable());
  }

  place(placement: Placement): readonly GameEvent[] {
    const game = this.#game;
    if (isOver(game)) return NOTHING;
    const move = findMove(game, this.#reachable(), placement);
    const inputs = move && inputsOfMove(game, move);
    if (!inputs) throw botProblem.notAPlacement().at('placement');
    const { pieces } = game;
    for (const input of inputs) this.#input(keyOf(input), input.time);
    waitUntil(game, () => game.pieces > pieces && activePiece(game) !== null);
    return this.#takeEvents();
  }

  view(): View {
    return playerView(this.#game, this.#reachable());
  }

  replay(): string {
    checkTime(this.time);
    return replayText(soloReplay(this.#setup, this.#recording.inputs(), this.#game));
  }

  copy(): Game {
    const copy = new HeadlessGame(this.#setup, copyGame(this.#game, []), this.#recording.copy());
    copy.#moves = this.#moves;
    return copy;
  }

  #reachable(): readonly Move[] {
    this.#moves ??= reachableMoves(this.#game);
    return this.#moves;
  }

  #input(key: number, time: number): void {
    advance(this.#game, time);
    if (isOver(this.#game)) return;
    this.#recording.add(time, key);
    applyInput(this.#game, inputAt(time, key));
  }

  #checkTime(time: number): number {
    if (Number.isInteger(time) && time >= this.time && time <= LAST_TIME) return time;
    throw choiceProblem.outOfRange(String(time), this.time, LAST_TIME).at('time');
  }

  /** Ends each call that changes the game. */
  #takeEvents(): readonly GameEvent[] {
    this.#moves = null;
    const { events } = this.#game;
    if (!events?.length) return NOTHING;
    this.#game.events = [];
    return events as GameEvent[];
  }
}

/** The key of an action's press. */
function checkedKey(action: Action): number {
  const key = ACTIONS.indexOf(action);
  if (key >= 0) return key;
  throw unknownChoice(String(action), ACTIONS).at('action');
}
