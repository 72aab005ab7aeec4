import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Sender } from '../http.ts';
import { LIMITS } from '../limits.ts';
import { Refused } from '../refused.ts';

/** Each millisecond that a sender has used puts their next job back by this many. */
const DELAY_PER_MS_USED = 10;
const MINUTE_MS = 60_000;

/** The time that each player and address has taken this minute. */
export class TimeUsed {
  readonly #ms = new Map<string, number>();
  #since = performance.now();

  add({ player, address }: Sender, ms: number): void {
    for (const key of [player, address]) this.#ms.set(key, this.by(key) + ms);
  }

  by(key: string): number {
    return this.#ms.get(key) ?? 0;
  }

  forgetLastMinute(): void {
    if (performance.now() - this.#since < MINUTE_MS) return;
    this.#ms.clear();
    this.#since = performance.now();
  }
}

interface Job {
  readonly sender: Sender;
  readonly cameAt: number;
  start(): void;
  refuse(reason: Refused): void;
}

/** Runs a few jobs at a time. They go in the order they came, but those of senders who have used much time go later. */
export class FairQueue {
  readonly #used: TimeUsed;
  readonly #waiting: Job[] = [];
  #free: number;

  constructor(used: TimeUsed, atOnce: number) {
    this.#used = used;
    this.#free = atOnce;
  }

  async run<T>(sender: Sender, work: () => Promise<T>): Promise<T> {
    this.#used.forgetLastMinute();
    await new Promise<void>((start, refuse) => {
      this.#waiting.push({ sender, cameAt: performance.now(), start, refuse });
      // A full queue turns away whoever is last in it, who need not be the one that has just come.
      if (this.#waiting.length > LIMITS.hall.waiting) this.#take(-1).refuse(new Refused('busy', 503));
      this.#startNext();
    });
    const startedAt = performance.now();
    try {
      return await work();
    } finally {
      this.#used.add(sender, performance.now() - startedAt);
      // SQLite never waits, so without this a full queue would keep the thread from new calls and other queues.
      void nextTurn().then(() => {
        this.#free++;
        this.#startNext();
      });
    }
  }

  #startNext(): void {
    if (this.#free === 0 || this.#waiting.length === 0) return;
    this.#free--;
    this.#take(1).start();
  }

  /** Removes the job that is first (1) or last (-1). */
  #take(end: 1 | -1): Job {
    const turns = this.#waiting.map(
      ({ cameAt, sender }) =>
        end * (cameAt + DELAY_PER_MS_USED * (this.#used.by(sender.player) + this.#used.by(sender.address))),
    );
    return this.#waiting.splice(turns.indexOf(Math.min(...turns)), 1)[0];
  }
}
