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
import { reachableMoves, rehearseMove } from '../bot/reach.ts';
import { waitUntil } from '../bot/rehearsal.ts';
import type { Move } from '../bot/think.ts';
import { unknownChoice } from '../data/validate.ts';
import { ACTIONS, type Action, actionIndex } from '../engine/action.ts';
import { copyGame } from '../engine/copy.ts';
import { advance, press, release, tap } from '../engine/game.ts';
import type * as engine from '../engine/state.ts';
import { activePiece, isOver } from '../engine/state.ts';
import { botProblem } from '../i18n/problems/bot.ts';
import { choiceProblem } from '../i18n/problems/choice.ts';
import { type Setup, startGame } from '../modes/setup.ts';
import { replayText } from '../replay/format.ts';
import { checkTime, keyOf, RELEASED } from '../replay/log-text.ts';
import { Recording, TAPPED } from '../replay/recording.ts';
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
  #game: engine.Game;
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
    const key = checkedKey(action);
    if (this.#reaches(time)) {
      this.#recording.add(time, key);
      press(this.#game, action, time);
    }
    return this.#takeEvents();
  }

  release(action: Action, time = this.time): readonly GameEvent[] {
    const key = checkedKey(action);
    if (this.#reaches(time)) {
      this.#recording.add(time, key + RELEASED);
      release(this.#game, action, time);
    }
    return this.#takeEvents();
  }

  tap(action: Action, time = this.time): readonly GameEvent[] {
    const key = checkedKey(action);
    const game = this.#game;
    if (this.#reaches(time)) {
      tap(game, action, time);
      this.#recording.add(time, isOver(game) ? key : key + TAPPED);
    }
    return this.#takeEvents();
  }

  advanceTo(time: number): readonly GameEvent[] {
    this.#reaches(time);
    return this.#takeEvents();
  }

  state(): GameState {
    return stateOf(this.#game);
  }

  placements(): Placement[] {
    return describeMoves(this.#game, this.#reachable());
  }

  place(placement: Placement): readonly GameEvent[] {
    if (this.over) return NOTHING;
    const { pieces } = this.#game;
    const move = findMove(this.#game, this.#reachable(), placement);
    const played = move && rehearseMove(this.#game, move);
    if (!played) throw botProblem.notAPlacement().at('placement');
    // The rehearsal has played the very keys, so its game goes on as this one.
    const { game, inputs } = played;
    this.#game = game;
    for (const input of inputs) this.#recording.add(input.time, keyOf(input));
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

  /** Runs the clock up to a time. Returns whether the game is still on. */
  #reaches(time: number): boolean {
    const game = this.#game;
    if (time !== game.time) {
      const isValid = Number.isInteger(time) && time > game.time && time <= LAST_TIME;
      if (!isValid) throw choiceProblem.outOfRange(String(time), game.time, LAST_TIME).at('time');
      advance(game, time);
    }
    return !isOver(game);
  }

  /** Ends each call that changes the game. */
  #takeEvents(): readonly GameEvent[] {
    this.#moves = null;
    const { events } = this.#game;
    if (!events?.length) return NOTHING;
    // Most calls have one event, and a list that is pushed onto takes room for seventeen.
    if (events.length === 1) return [events.pop() as GameEvent];
    this.#game.events = [];
    return events as GameEvent[];
  }
}

/** The key of an action's press. */
function checkedKey(action: Action): number {
  const key = actionIndex(action);
  if (key >= 0) return key;
  throw unknownChoice(String(action), ACTIONS).at('action');
}
