import { setTimeout as wait } from 'node:timers/promises';
import { LIMITS } from '../limits.ts';
import { Refused } from '../refused.ts';

const { shortBytes, calls, longBytes } = LIMITS.hall;
/** A body is let in only if there is room for this many like it, so large ones always leave room for smaller. */
const ROOM_FOR = 3;
/** A long body waits this long for room. Unread, it slows its sender down, where a refusal would let them send again. */
const WAIT_MS = { most: 10_000, step: 250 } as const;

/** Something of which a process has so much, and an address a part. */
class Pool {
  readonly #most: { readonly aProcess: number; readonly anAddress: number };
  readonly #byAddress = new Map<string, number>();
  #total = 0;

  constructor(most: { readonly aProcess: number; readonly anAddress: number }) {
    this.#most = most;
  }

  hasRoom(address: string, amount: number): boolean {
    const { aProcess, anAddress } = this.#most;
    const needed = ROOM_FOR * amount;
    return this.#total + needed <= aProcess && (this.#byAddress.get(address) ?? 0) + needed <= anAddress;
  }

  async hold<T>(address: string, amount: number, work: () => Promise<T>): Promise<T> {
    if (!this.hasRoom(address, amount)) throw new Refused('busy', 503);
    this.#add(address, amount);
    return work().finally(() => this.#add(address, -amount));
  }

  #add(address: string, amount: number): void {
    const held = (this.#byAddress.get(address) ?? 0) + amount;
    if (held === 0) this.#byAddress.delete(address);
    else this.#byAddress.set(address, held);
    this.#total += amount;
  }
}

/** Bounds the memory that calls hold, from before their first byte is read until they are answered. */
export class Uploads {
  readonly #calls = new Pool(calls);
  readonly #bytes = new Pool(longBytes);

  async hold<T>(address: string, bytes: number, work: () => Promise<T>): Promise<T> {
    return this.#calls.hold(address, 1, async () => {
      if (bytes <= shortBytes) return work();
      for (let ms = 0; ms < WAIT_MS.most && !this.#bytes.hasRoom(address, bytes); ms += WAIT_MS.step)
        await wait(WAIT_MS.step);
      return this.#bytes.hold(address, bytes, work);
    });
  }
}
