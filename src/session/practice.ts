import { finesseOf } from '../coach/finesse.ts';
import { painted } from '../coach/paint.ts';
import { goalUnder, levelUnder, type Pressure } from '../coach/pressure.ts';
import { firstMoment, type Moment, type Start, Timeline } from '../coach/timeline.ts';
import type { Action, Handling, Input } from '../engine/action.ts';
import { type Cell, fits } from '../engine/board.ts';
import { frameEnd } from '../engine/clock.ts';
import { copyGame } from '../engine/copy.ts';
import { advance, applyInput, createKeys, takeEvents } from '../engine/game.ts';
import type { Point } from '../engine/piece.ts';
import { spawnNext } from '../engine/spawn.ts';
import { activePiece, type Game, type GameEvent, isOver } from '../engine/state.ts';
import type { Placement } from '../movegen/placements.ts';
import { skipDelays } from '../scenario/moves.ts';
import { playPlacement } from '../scenario/placement.ts';

/** What the player may change at any time, with no mark on the timeline. */
export interface Conditions {
  readonly gravity: boolean;
  readonly handling: Handling;
  readonly pressure?: Pressure;
}

/**
 * A game on a real clock that can be undone, redone and edited. After any of those the clock waits for the
 * next key, so there is no pause to leave. Each `now` is real milliseconds from any origin.
 */
export class Practice {
  readonly timeline: Timeline;
  /** The game to draw. Undo replaces it, so read it afresh each frame. */
  game: Game;
  #conditions: Conditions;
  /** The real time of game time 0, or `null` while the clock waits. */
  #origin: number | null = null;
  #events: GameEvent[] = [];
  /** The presses and releases spent on the piece in play. */
  #inputs: Input[] = [];

  constructor(from: Start | Timeline, conditions: Conditions) {
    this.#conditions = conditions;
    this.timeline = from instanceof Timeline ? from : new Timeline([firstMoment(from)]);
    this.game = this.#playable(this.timeline.current.game);
  }

  get isWaiting(): boolean {
    return this.#origin === null;
  }

  get canUndo(): boolean {
    return this.timeline.canUndo || this.#hasHeld;
  }

  /** A hold is undone by itself, before the piece that came before it. */
  get #hasHeld(): boolean {
    return this.game.holdUsed && !this.timeline.current.game.holdUsed;
  }

  get conditions(): Conditions {
    return this.#conditions;
  }

  set conditions(conditions: Conditions) {
    this.#conditions = conditions;
    // Between pieces, the next one comes at once: a stopped clock would never bring it.
    const isBetween = !activePiece(this.game) && !isOver(this.game);
    this.game = this.#playable(isBetween ? this.timeline.current.game : this.game);
    this.#origin = null;
  }

  /** Whoever picks a level wants to feel it, so that turns gravity on. */
  setPressure(pressure: Pressure): void {
    const gravity = this.#conditions.gravity || pressure.level !== this.game.level;
    this.conditions = { ...this.#conditions, gravity, pressure };
  }

  /** Brings the game up to `now`, and returns all that has happened since the last tick. */
  tick(now: number): GameEvent[] {
    this.#run(now);
    return this.#events.splice(0);
  }

  input(action: Action, down: boolean, now: number): void {
    if (down) this.#origin ??= now - this.game.time;
    this.#run(now);
    this.#inputs.push({ action, down, time: Math.floor(now) });
    applyInput(this.game, { action, down, time: this.game.time });
    this.#takeNote();
  }

  /** Stops the clock and lets go of every key, since a release may never be seen. */
  wait(): void {
    this.conditions = this.#conditions;
  }

  /** Puts the piece in play back at the top, as it was before any hold. */
  rewind(): void {
    this.game = this.#playable(this.timeline.current.game);
    this.#origin = null;
    this.#inputs = [];
  }

  undo(): void {
    if (!this.#hasHeld) this.timeline.undo();
    this.rewind();
  }

  undoTo(moment: Moment): void {
    while (this.timeline.current !== moment && this.timeline.canUndo) this.timeline.undo();
    this.rewind();
  }

  redo(): void {
    this.timeline.redo();
    this.rewind();
  }

  /** Starts another game. Undo leads back to this one. */
  restart(start: Start): void {
    this.timeline.add(firstMoment(start));
    this.rewind();
  }

  /** Paints a stroke that began at the moment `from`. Call it again as the stroke grows: it stays one step to undo. */
  paint(from: Moment, points: readonly Point[], cell: Cell): void {
    const game = painted(from.game, points, cell);
    if (game.board.colours.every((colour, index) => colour === from.game.board.colours[index])) return;
    if (this.timeline.current !== from) this.timeline.undo();
    this.timeline.add({ game, cause: { kind: 'paint' }, extraPresses: from.extraPresses });
    this.rewind();
  }

  /** Plays a placement for the player, as from the start of the piece. One that does not fit is ignored. */
  place(placement: Placement): void {
    this.rewind();
    const { piece, rotation, x, y } = placement;
    if (!fits(this.game.board, this.game.shapes[piece][rotation], x, y)) return;
    playPlacement(this.game, placement);
    this.#takeNote();
  }

  #playable(game: Game): Game {
    const keys = { ...createKeys(), hover: game.keys.hover };
    const { gravity, handling, pressure } = this.#conditions;
    const goal = pressure ? goalUnder(game.rules, pressure) : game.config.goal;
    const level = pressure ? levelUnder(game.rules, pressure) : game.level;
    return { ...copyGame(game, []), config: { ...game.config, gravity, handling, goal }, level, keys };
  }

  /** Goes a frame at a time, so that each lock is noted before the next piece has moved. */
  #run(now: number): void {
    if (this.#origin === null) return;
    const time = Math.floor(now - this.#origin);
    while (this.game.time < time && !isOver(this.game)) {
      advance(this.game, Math.min(time, frameEnd(this.game.frame)));
      this.#takeNote();
    }
  }

  #takeNote(): void {
    const goesOn = playsOnFromHold(this.game);
    const events = takeEvents(this.game).filter(({ kind }) => kind !== 'over' || !goesOn);
    this.#events.push(...events);
    const lock = events.find((event) => event.kind === 'lock');
    if (!lock) return;
    const { game: before, extraPresses } = this.timeline.current;
    const firstRotation = activePiece(before)?.rotation ?? 0;
    const { extra } = finesseOf({ before, firstRotation, inputs: this.#inputs.splice(0), lock });
    const game = copyGame(this.game);
    skipDelays(game);
    playsOnFromHold(game);
    this.timeline.add({ game, cause: lock, extraPresses: extraPresses + extra });
  }
}

/** Once the queue has run out, a piece in hold is still there to play. Returns whether one came. */
function playsOnFromHold(game: Game): boolean {
  const { phase, hold } = game;
  if (phase.kind !== 'over' || phase.ending !== 'out-of-pieces' || !hold) return false;
  game.queue.push(hold);
  game.hold = null;
  spawnNext(game);
  return !isOver(game);
}
