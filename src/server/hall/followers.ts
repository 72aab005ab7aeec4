import { PassThrough, type Readable } from 'node:stream';
import { setTimeout as wait } from 'node:timers/promises';
import { type FollowRequest, HEARTBEAT_MS } from '../../net/hall-calls.ts';
import { LIMITS } from '../limits.ts';
import { Refused } from '../refused.ts';

/** Other processes change the database too, so it is asked for changes: once for each contest, whoever follows it. */
const CHECK_EVERY_MS = 1000;
/** The hall's thread answers other calls between batches. */
const BATCH = 20;

export interface ContestSource {
  digest(id: string): Promise<string>;
  views(viewers: readonly FollowRequest[]): Promise<string[]>;
}

interface Follower {
  readonly request: FollowRequest;
  readonly address: string;
  readonly stream: PassThrough;
  /** The digest of what it was last sent. */
  seen: string | null;
  sentAt: number;
}

/** Pushes contests' standings to those who have them on screen. */
export class Followers {
  readonly #source: ContestSource;
  readonly #all = new Set<Follower>();
  #isPushing = false;

  constructor(source: ContestSource) {
    this.#source = source;
  }

  /** The lines to send, which start with `view`. The follower leaves when the stream is destroyed. */
  add(request: FollowRequest, address: string, view: string): Readable {
    const all = [...this.#all];
    const { aPlayer, anAddress, aProcess } = LIMITS.followers;
    if (all.filter((other) => other.request.secret === request.secret).length >= aPlayer)
      throw new Refused('tooFast', 429);
    if (all.filter((other) => other.address === address).length >= anAddress || all.length >= aProcess)
      throw new Refused('busy', 503);
    const follower: Follower = { request, address, stream: new PassThrough(), seen: null, sentAt: 0 };
    this.#all.add(follower);
    follower.stream.once('close', () => this.#all.delete(follower));
    send(follower, view);
    if (!this.#isPushing) void this.#push();
    return follower.stream;
  }

  close(): void {
    for (const { stream } of this.#all) stream.destroy();
  }

  async #push(): Promise<void> {
    this.#isPushing = true;
    while (this.#all.size > 0) {
      await wait(CHECK_EVERY_MS, null, { ref: false });
      const byContest = new Map<string, Follower[]>();
      for (const follower of this.#all) {
        const { id } = follower.request;
        byContest.get(id)?.push(follower) ?? byContest.set(id, [follower]);
      }
      for (const [id, followers] of byContest) {
        // If the database is away, they connect again and are told so.
        await this.#update(id, followers).catch(() => {
          for (const { stream } of followers) stream.destroy();
        });
      }
    }
    this.#isPushing = false;
  }

  async #update(id: string, followers: readonly Follower[]): Promise<void> {
    const digest = await this.#source.digest(id);
    // Nothing piles up for one that does not read. It gets the latest when it does.
    const ready = followers.filter(({ stream }) => !stream.writableNeedDrain);
    for (const stale = ready.filter(({ seen }) => seen !== digest); stale.length > 0; ) {
      const batch = stale.splice(0, BATCH);
      const views = await this.#source.views(batch.map(({ request }) => request));
      for (const [at, follower] of batch.entries()) {
        follower.seen = digest;
        send(follower, views[at]);
      }
    }
    for (const follower of ready) if (performance.now() - follower.sentAt > HEARTBEAT_MS) send(follower, '');
  }
}

function send(follower: Follower, line: string): void {
  follower.sentAt = performance.now();
  if (follower.stream.writable) follower.stream.write(`${line}\n`);
}
