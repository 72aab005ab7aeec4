import { setTimeout as wait } from 'node:timers/promises';
import { RateLimit, type Sender } from './http.ts';
import { LIMITS } from './limits.ts';
import { Refused } from './refused.ts';

const { aPlayer, anAddress, slowedMs, longestWaitMs } = LIMITS.wrongCodes;

/** Slows the guessing of room codes. A player is refused, but an address is only made to wait: it may be a school's. */
export class CodeGuesses {
  readonly #players = new RateLimit(aPlayer);
  readonly #addresses = new RateLimit(anAddress);
  /** The last turn given to each address that has codes waiting. */
  readonly #lastTurns = new Map<string, number>();

  /** A right code takes the same turn as a wrong one, or the wait would tell them apart. */
  async takeTurn({ player, address }: Sender, isRight: boolean): Promise<void> {
    const [isPlayerSpent, isAddressSpent] = [
      await this.#players.isSpent(player),
      await this.#addresses.isSpent(address),
    ];
    if (isPlayerSpent) throw new Refused('tooFast', 429);
    const isSlowed = isRight ? isAddressSpent : !(await this.#addresses.tryTaking(address));
    if (!isRight) await this.#players.take(player);
    if (isSlowed) await this.#waitInLine(address);
  }

  async #waitInLine(address: string): Promise<void> {
    const now = performance.now();
    const turn = (this.#lastTurns.get(address) ?? now) + slowedMs;
    if (turn - now > longestWaitMs) throw new Refused('tooFast', 429);
    this.#lastTurns.set(address, turn);
    await wait(turn - now);
    if (this.#lastTurns.get(address) === turn) this.#lastTurns.delete(address);
  }
}
