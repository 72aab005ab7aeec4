/** A rate limit: so many at once, and so many more each second. */
export class TokenBucket {
  readonly #limit: { readonly burst: number; readonly aSecond: number };
  #left: number;
  #takenAt = 0;

  constructor(limit: { readonly burst: number; readonly aSecond: number }) {
    this.#limit = limit;
    this.#left = limit.burst;
  }

  /** Says whether there was one to take. */
  take(now: number): boolean {
    const { burst, aSecond } = this.#limit;
    this.#left = Math.min(burst, this.#left + ((now - this.#takenAt) * aSecond) / 1000);
    this.#takenAt = now;
    if (this.#left < 1) return false;
    this.#left--;
    return true;
  }
}
