import type { Input } from '../engine/action.ts';
import { LONGEST_GAME_MS, REPLAY_LIMITS } from './limits.ts';
import { checkInputCount, checkTime, inputAt, RELEASED } from './log-text.ts';

/** An input is five bits of key and eleven of delay. This longest delay has no key, and adds to the next. */
const WAIT = 0x7ff;
/** Added to the key of a press whose release follows at once. */
export const TAPPED = 16;
/** V8 makes a typed array of up to 64 bytes much faster than a larger one. */
const PAGE_WORDS = 32;
const LARGE_PAGE_WORDS = 4096;

/** A page is only ever added to, so a copy of the recording can share the part that it knows. */
interface Stretch {
  readonly page: Uint16Array;
  readonly length: number;
  readonly before: Stretch | null;
}

/** A game's inputs, at two bytes each. Past what a replay may hold it keeps none, so an endless game stays small. */
export class Recording {
  #before: Stretch | null = null;
  #page: Uint16Array | null = null;
  #length = 0;
  #count = 0;
  #time = 0;

  /** `key` is as `keyOf` gives it, or that plus `TAPPED`. */
  add(time: number, key: number): void {
    let delay = time - this.#time;
    this.#time = time;
    this.#count += key < TAPPED ? 1 : 2;
    if (this.#count > REPLAY_LIMITS.inputs || time > LONGEST_GAME_MS) {
      this.#before = this.#page = null;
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
    const pages: Uint16Array[] = [];
    for (let stretch = this.#all(); stretch; stretch = stretch.before)
      pages.push(stretch.page.slice(0, stretch.length));
    const inputs: Input[] = [];
    let time = 0;
    for (const word of pages.reverse().flatMap((page) => [...page])) {
      time += word & WAIT;
      const key = word >> 11;
      if (word !== WAIT) inputs.push(inputAt(time, key % TAPPED));
      if (key >= TAPPED) inputs.push(inputAt(time, key - TAPPED + RELEASED));
    }
    return inputs;
  }

  #all(): Stretch | null {
    return this.#page ? { page: this.#page, length: this.#length, before: this.#before } : this.#before;
  }

  #push(word: number): void {
    if (!this.#page || this.#length === this.#page.length) {
      const isLong = this.#page !== null && this.#count > LARGE_PAGE_WORDS;
      this.#before = this.#all();
      this.#page = new Uint16Array(isLong ? LARGE_PAGE_WORDS : PAGE_WORDS);
      this.#length = 0;
    }
    this.#page[this.#length++] = word;
  }
}
