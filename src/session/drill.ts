import type { Device } from '../coach/device.ts';
import { bestKeys, finesseOf } from '../coach/finesse.ts';
import type { Action, Handling } from '../engine/action.ts';
import { createBoard } from '../engine/board.ts';
import { isInput } from '../engine/log.ts';
import { piecesOf } from '../engine/piece.ts';
import { createRandom, draw } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import type { Game, GameEvent, LockEvent } from '../engine/state.ts';
import { createSetup, startGame } from '../modes/setup.ts';
import type { Keystroke } from '../movegen/keys.ts';
import { type Placement, placementsOf, sameCells, spawnLocation } from '../movegen/placements.ts';
import { Session } from './session.ts';

const TASKS_A_DRILL = 20;

/** A place on the empty field, and the shortest way there. */
export interface Task {
  readonly target: Placement;
  readonly keys: readonly Keystroke[];
}

/** What was wrong with a try. */
export type Fault = { readonly kind: 'missed' } | { readonly kind: 'extra'; readonly presses: number };

function dealTasks(rules: Rules, device: Device, seed: number): Task[] {
  const board = createBoard(rules.field);
  const deck = piecesOf(rules.shapes).flatMap((piece) => {
    const from = spawnLocation(rules, board, piece);
    return placementsOf(rules, board, piece).flatMap((placement) => {
      const target = { ...placement, spin: 'none' } as const;
      const keys = from && bestKeys(rules, board, from, target, device);
      return keys ? [{ target, keys }] : [];
    });
  });
  const random = createRandom(seed, 'pieces');
  const length = Math.min(TASKS_A_DRILL, deck.length);
  return Array.from({ length }, () => deck.splice(draw(random, deck.length), 1)[0]);
}

/** The finesse drill: each piece comes again until it reaches its outline in the fewest presses. */
export class Drill {
  readonly tasks: readonly Task[];
  /** How many tasks are done, and how many of those at the first try. */
  done = 0;
  clean = 0;
  /** What was wrong with the latest try at this task, if there has been one. */
  fault: Fault | null = null;
  readonly #rules: Rules;
  readonly #handling: Handling;
  #session: Session;
  readonly #events: GameEvent[] = [];

  constructor(rules: Rules, handling: Handling, device: Device, seed: number, now: number) {
    this.#rules = { ...rules, hold: false, previews: 0, ghost: { kind: 'always' } };
    this.#handling = handling;
    this.tasks = dealTasks(this.#rules, device, seed);
    this.#session = this.#startTry(this.tasks[0], now);
  }

  /** `null` once the drill is over. */
  get task(): Task | null {
    return this.tasks[this.done] ?? null;
  }

  /** The game to draw. Each try is a new one, so read it afresh each frame. */
  get game(): Game {
    return this.#session.game;
  }

  tick(now: number): GameEvent[] {
    this.#run(now);
    return this.#events.splice(0);
  }

  input(action: Action, down: boolean, at: number): void {
    if (this.task) this.#session.input(action, down, at);
    this.#run(at);
  }

  /** Goes on to the next task. This one counts as done, but not at the first try. */
  skip(now: number): void {
    if (!this.task) return;
    this.done++;
    this.fault = null;
    if (this.task) this.#session = this.#startTry(this.task, now);
  }

  #run(now: number): void {
    const { task } = this;
    if (!task) return;
    const events = this.#session.tick(now);
    this.#events.push(...events);
    const lock = events.find((event) => event.kind === 'lock');
    if (!lock) return;
    const fault = this.#judge(lock, task);
    if (!fault) this.done++;
    if (!fault && !this.fault) this.clean++;
    this.fault = fault;
    if (this.task) this.#session = this.#startTry(this.task, now);
  }

  #judge(lock: LockEvent, { target }: Task): Fault | null {
    if (!sameCells(this.#rules, lock, target)) return { kind: 'missed' };
    const inputs = this.#session.entries.filter(isInput);
    const { extra: presses } = finesseOf({ before: startGame(this.#session.setup), firstRotation: 0, inputs, lock });
    return presses > 0 ? { kind: 'extra', presses } : null;
  }

  #startTry({ target }: Task, now: number): Session {
    const position = { board: [], queue: [target.piece], hold: null, afterQueue: 'random' } as const;
    const changes = { mode: { kind: 'practice' }, handling: this.#handling, gravity: false, position } as const;
    return new Session(createSetup(this.#rules, 0, changes), now);
  }
}
