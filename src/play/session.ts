import { type Action, actionsIn, BIT, type Input } from '../engine/action.ts';
import { advance, applyInput, copyGame, takeEvents } from '../engine/game.ts';
import { allows } from '../engine/rules.ts';
import { type Game, type GameEvent, isOver } from '../engine/state.ts';
import { type Setup, startGame } from '../modes/setup.ts';

/** The countdown before a timed mode and on resuming: three beats. */
export const COUNTDOWN_MS = 1500;

/** Keys that act for as long as they are held, and so may be held through a countdown. */
const HELD_ACTIONS = BIT.left | BIT.right | BIT.down;

export type SessionStatus = 'playing' | 'paused' | 'resuming' | 'over';

/** A game so far, from which a session can go on. */
export interface Progress {
  readonly inputs: readonly Input[];
  readonly time: number;
}

/**
 * A game in progress on a real clock: the loop that the browser and the terminal share. It turns real
 * time into game time, pauses, and records every input. Each `now` is real milliseconds from any origin.
 */
export class Session {
  readonly setup: Setup;
  readonly inputs: Input[];
  /** The game to draw. A late input replaces it, so read it afresh each frame. */
  game: Game;
  /** The game as of the latest input, from which a late one is played again. */
  readonly #settled: Game;
  /** The real time of game time 0, or `null` while paused. */
  #origin: number | null;
  #resumeAt: number | null = null;
  #heldInCountdown = 0;

  /** Starts at once or, given `progress`, paused where that game stood. */
  constructor(setup: Setup, now: number, progress: Progress | null = null) {
    this.setup = setup;
    this.inputs = progress ? [...progress.inputs] : [];
    this.#settled = startGame(setup, progress ? null : []);
    for (const input of this.inputs) applyInput(this.#settled, input);
    if (progress) advance(this.#settled, progress.time);
    this.game = copyGame(this.#settled, this.#settled.events ?? []);
    this.#settled.events = null;
    this.#origin = progress ? null : now + setup.countdown;
    this.#releaseAll();
  }

  get status(): SessionStatus {
    if (isOver(this.game)) return 'over';
    if (this.#resumeAt !== null) return 'resuming';
    return this.#origin === null ? 'paused' : 'playing';
  }

  /** 3, 2 or 1 during either countdown, and otherwise 0. */
  countdownBeat(now: number): number {
    const left = this.#resumeAt === null ? -this.game.time : this.#resumeAt - now;
    return Math.max(0, Math.min(3, Math.ceil((left * 3) / COUNTDOWN_MS)));
  }

  /** Brings the game up to `now`, and returns all that has happened since the last tick. */
  tick(now: number): GameEvent[] {
    const time = this.#gameTime(now);
    if (time !== null) advance(this.game, time);
    return takeEvents(this.game);
  }

  /** A press or release. `at` is when it really happened, which may be before the latest tick. */
  input(action: Action, down: boolean, at: number): void {
    const time = this.#gameTime(at);
    if (time !== null) this.#record({ time: Math.max(time, this.#settled.time), action, down });
    else if (down) this.#heldInCountdown |= BIT[action] & HELD_ACTIONS;
    else this.#heldInCountdown &= ~BIT[action];
  }

  /** Stops the clock and lets go of every key, since a release may never be seen. */
  pause(now: number): void {
    const time = this.#gameTime(now);
    if (time !== null) advance(this.game, time);
    this.#releaseAll();
    advance(this.#settled, this.game.time);
    this.#origin = null;
    this.#resumeAt = null;
  }

  resume(now: number, countdown = COUNTDOWN_MS): void {
    if (this.status !== 'paused') return;
    // A game paused in its opening countdown still has the rest of that to run.
    this.#resumeAt = this.game.time < 0 ? now : now + countdown;
    this.#heldInCountdown = 0;
  }

  /** The game time at a real time, or `null` while the clock is stopped. Ends a countdown that is due. */
  #gameTime(now: number): number | null {
    if (this.#resumeAt !== null && now >= this.#resumeAt) {
      const { time } = this.game;
      this.#origin = this.#resumeAt - time;
      this.#resumeAt = null;
      for (const action of actionsIn(this.#heldInCountdown)) this.#record({ time, action, down: true });
    }
    return this.#origin === null ? null : Math.floor(now - this.#origin);
  }

  #releaseAll(): void {
    const { time, keys } = this.game;
    // The repeating direction goes last, or its release would hand over to the other one.
    const actions = actionsIn(keys.held);
    if (keys.direction < 0) actions.reverse();
    for (const action of actions) this.#record({ time, action, down: false });
  }

  #record(input: Input): void {
    if (input.time >= this.game.time) advance(this.game, input.time);
    const isHeld = (this.game.keys.held & BIT[input.action]) !== 0;
    if (isOver(this.game) || isHeld === input.down || !allows(this.game.rules, input.action)) return;
    this.inputs.push(input);
    if (input.time < this.game.time) {
      this.#playAgainWith(input);
      return;
    }
    applyInput(this.#settled, input);
    applyInput(this.game, input);
  }

  /** The clock has run past an input: go back, apply it at its own time, and catch up. */
  #playAgainWith(input: Input): void {
    const shown = this.game;
    advance(this.#settled, input.time);
    this.game = copyGame(this.#settled, takeEvents(shown));
    applyInput(this.#settled, input);
    applyInput(this.game, input);
    const told = takeEvents(this.game);
    advance(this.game, shown.time);
    // The stretch played again has been told once. Only an outcome that differs is news.
    const news = takeEvents(this.game).filter(
      (event) => event.kind === 'over' || (event.kind === 'lock' && event.number > shown.pieces),
    );
    this.game.events = [...told, ...news];
  }
}
