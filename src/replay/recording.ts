import type { Input } from '../engine/action.ts';
import { LONGEST_GAME_MS, REPLAY_LIMITS } from './limits.ts';
import { checkInputCount, checkTime, inputAt, RELEASED } from './log-text.ts';

/** An input is five bits of key and eleven of delay. This longest delay has no key, and adds to the next. */
const WAIT = 0x7ff;
/** Added to the key of a press whose release follows at once. */
export const TAPPED = 16;
/** A page is a plain list, which is quick to make, until it is full. Then it is packed. */
const PAGE_WORDS = 4096;

/** A page is only ever added to, so a copy of the recording can share the part that it knows. */
interface Stretch {
  readonly page: ArrayLike<number>;
  readonly length: number;
  readonly before: Stretch | null;
}

/** A game's inputs, at two bytes each. Past what a replay may hold it keeps none, so an endless game stays small. */
export class Recording {
  #before: Stretch | null = null;
  #page: number[] = [];
  #count = 0;
  #time = 0;

  /** `key` is as `keyOf` gives it, or that plus `TAPPED`. */
  add(time: number, key: number): void {
    let delay = time - this.#time;
    this.#time = time;
    this.#count += key < TAPPED ? 1 : 2;
    if (this.#count > REPLAY_LIMITS.inputs || time > LONGEST_GAME_MS) {
      this.#before = null;
      this.#page = [];
      return;
    }
    for (; delay >= WAIT; delay -= WAIT) this.#push(WAIT);
    this.#push((key << 11) | delay);
  }

  copy(): Recording {
    const copy = new Recording();
    copy.#before = this.#all();
    copy.#count = this.#count;
    copy.#time = this.#time;
    return copy;
  }

  /** Throws if they are more than a replay may hold. */
  inputs(): Input[] {
    checkInputCount(this.#count);
    checkTime(this.#time);
    const pages: number[][] = [];
    for (let stretch = this.#all(); stretch; stretch = stretch.before)
      pages.push(Array.from(stretch.page).slice(0, stretch.length));
    const inputs: Input[] = [];
    let time = 0;
    for (const word of pages.reverse().flat()) {
      time += word & WAIT;
      const key = word >> 11;
      if (word !== WAIT) inputs.push(inputAt(time, key % TAPPED));
      if (key >= TAPPED) inputs.push(inputAt(time, key - TAPPED + RELEASED));
    }
    return inputs;
  }

  #all(): Stretch | null {
    const page = this.#page;
    return page.length > 0 ? { page, length: page.length, before: this.#before } : this.#before;
  }

  #push(word: number): void {
    if (this.#page.push(word) < PAGE_WORDS) return;
    this.#before = { page: Uint16Array.from(this.#page), length: PAGE_WORDS, before: this.#before };
    this.#page = [];
  }
}
