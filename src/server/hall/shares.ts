import type { HallCall } from '../../net/hall-calls.ts';
import { hashSecret } from '../../records/secret.ts';
import { PlayerRateLimit, RateLimit, type Sender } from '../http.ts';
import { LIMITS } from '../limits.ts';
import { Refused } from '../refused.ts';
import { FairQueue, TimeUsed } from './fair-queue.ts';

const { hall: MOST } = LIMITS;

/**
 * Replays queue by their likely cost in milliseconds, so a long one never stands before a short one, whatever names it
 * comes under. A queue of long ones plays one at a time, which bounds the memory too.
 */
const REPLAY_QUEUES = [
  { upToMs: 8, atOnce: 2, isRationed: false },
  { upToMs: 32, atOnce: 1, isRationed: false },
  { upToMs: 128, atOnce: 1, isRationed: false },
  { upToMs: 512, atOnce: 1, isRationed: true },
  { upToMs: Number.POSITIVE_INFINITY, atOnce: 1, isRationed: true },
] as const;
const CALLS_AT_ONCE = 4;
const CHANGES: readonly string[] = [
  'newContest',
  'carry',
  'claim',
  'leave',
  'newClass',
  'addPupils',
  'removePupil',
  'newTournament',
  'enterTournament',
] satisfies HallCall[];

/** Shares the hall's thread and its database between players. */
export class Shares {
  readonly #used = new TimeUsed();
  readonly #readQueue = new FairQueue(this.#used, 1);
  readonly #callQueue = new FairQueue(this.#used, CALLS_AT_ONCE);
  readonly #replayQueues = REPLAY_QUEUES.map(({ atOnce }) => new FairQueue(this.#used, atOnce));
  // An address has no limit on calls, or one pupil who makes up players could shut a school out. It only waits longer.
  readonly #calls = new RateLimit(MOST.callsAPlayer);
  readonly #changes = new PlayerRateLimit(MOST.changes);
  readonly #tries = new PlayerRateLimit(MOST.tries);
  readonly #games = new PlayerRateLimit(MOST.games);
  readonly #longGameBytes = new PlayerRateLimit(MOST.longGameBytes);

  /** Reading a body comes before its player is known. Long ones take turns, so that other work goes on between them. */
  async read<T>(address: string, bytes: number, read: () => T): Promise<T> {
    return bytes <= MOST.shortBytes
      ? read()
      : this.#readQueue.run({ player: hashSecret(address), address }, async () => read());
  }

  /** `name` is that of the call, or `changePlayer` for a `sync` that brings a new name or answer. */
  async call<T>(sender: Sender, name: string, work: () => Promise<T>): Promise<T> {
    await this.#calls.take(sender.player);
    if (CHANGES.includes(name)) await this.#changes.take(sender);
    // A device whose answers are being lost sends the same change many times.
    if (name === 'startTry' || name === 'changePlayer') await this.#tries.take(sender);
    return this.#callQueue.run(sender, work);
  }

  async replay<T>(sender: Sender, costMs: number, work: () => Promise<T>): Promise<T> {
    await this.#calls.take(sender.player);
    const at = REPLAY_QUEUES.findIndex(({ upToMs }) => costMs <= upToMs);
    return this.#replayQueues[at].run(sender, () => {
      const isSpent =
        this.#used.by(sender.player) > MOST.workMs.aPlayer || this.#used.by(sender.address) > MOST.workMs.anAddress;
      if (isSpent && REPLAY_QUEUES[at].isRationed) throw new Refused('tooFast', 429);
      return work();
    });
  }

  /** Counts a game that is about to be stored. Games that were refused count against nobody else. */
  async store(sender: Sender, bytes: number): Promise<void> {
    if (bytes > MOST.shortBytes) await this.#longGameBytes.take(sender, bytes);
    await this.#games.take(sender);
  }
}
