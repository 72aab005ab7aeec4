import type { Action } from '../../engine/action.ts';
import type { Key } from './key.ts';
import { type Controller, Taps } from './taps.ts';

/** One player's keys, whether or not the terminal reports their release. */
export class Player {
  readonly #controller: Controller;
  readonly #taps: Taps;
  readonly #held = new Map<string, Action>();

  constructor(controller: Controller) {
    this.#controller = controller;
    this.#taps = new Taps(controller);
  }

  key({ kind, code }: Key, action: Action, now: number): void {
    if (kind === 'tap') this.#taps.tap(action, now);
    if (kind === 'release') this.#held.delete(code);
    const isHeld = [...this.#held.values()].includes(action);
    // A second key for the same action is a new press, not a longer hold.
    if (kind === 'press' ? isHeld : kind === 'release' && !isHeld) this.#controller.input(action, false, now);
    if (kind !== 'press') return;
    this.#held.set(code, action);
    this.#controller.input(action, true, now);
  }

  /** Call on every frame, with the game brought up to `now`. */
  update(now: number): void {
    this.#taps.update(now);
  }

  /** Forgets every key, as a pause does. */
  clear(): void {
    this.#taps.clear();
    this.#held.clear();
  }
}
