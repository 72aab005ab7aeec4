import { setTimeout as wait } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { type Remote, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { FOLLOW_PATH, type FollowRequest, HALL_CALLS, HALL_LIMITS, type HallCall } from '../../net/hall-calls.ts';
import type { MatchReport } from '../../net/messages.ts';
import { builtPath } from '../../node/built.ts';
import { replayOfMatch } from '../../replay/replay.ts';
import type { Fixture, FixtureOutcome } from '../fixture.ts';
import type { MatchSummary } from '../hosted-match.ts';
import { type Call, type Routes, readBody } from '../http.ts';
import { LIMITS } from '../limits.ts';
import { Refused } from '../refused.ts';
import { Followers } from './followers.ts';
import { placeName } from './place.ts';
import type { Identity } from './players.ts';
import { ratedBattleOf } from './rated-battle.ts';
import type { HallService, Reply } from './service.ts';
import type { MatchAsked, openFixture } from './tournament-matches.ts';
import { Uploads } from './uploads.ts';

/** Quick play goes on without a rating that takes longer than this. */
const RATING_MS = 300;
const HEALTH_MS = 1000;
const CLOSE_MS = 3000;
const RETRY_MS = 5000;
/** A database that is away fails every call, and the log needs that only now and then. */
const LOG_EVERY_MS = 10_000;

/** Without a limit, garbage would pile up to a size that depends on the machine's memory. */
const HEAP = { maxOldGenerationSizeMb: 200, maxYoungGenerationSizeMb: 16 } as const;

interface Thread {
  readonly worker: Worker;
  readonly service: Remote<HallService>;
  /** Fails each call that is under way, if the thread crashes. */
  readonly waiting: Set<(error: unknown) => void>;
}

/** The shared hall of fame, as the rooms' thread has it. Replays are played, and the database used, in another. */
export class Hall {
  readonly #place: string;
  readonly #log: (line: string) => void;
  readonly #uploads = new Uploads();
  readonly #followers = new Followers({
    digest: (id) => this.#ask((service) => service.contestDigest(id, Date.now())),
    views: (viewers) => this.#ask((service) => service.contestViews(viewers, Date.now())),
  });
  #thread: Thread | null = null;
  #checking: Promise<void> | null = null;
  #wasUp = true;
  #loggedAt = Number.NEGATIVE_INFINITY;

  constructor(place: string, log: (line: string) => void) {
    this.#place = place;
    this.#log = log;
  }

  readonly routes: Routes = {
    ...Object.fromEntries(
      (Object.keys(HALL_CALLS) as HallCall[]).map((name) => [
        `POST /api/hall/${name}`,
        (call: Call) =>
          this.#answer(name, call, (service, body) => service.answer(name, body, Date.now(), call.address)),
      ]),
    ),
    [`POST /${FOLLOW_PATH}`]: async (call) => {
      const { request, view } = await this.#answer<{ request: FollowRequest; view: string }>(
        'follow',
        call,
        (service, body) => service.follow(body, Date.now(), call.address),
      );
      return this.#followers.add(request, call.address, view);
    },
  };

  /** A failure is only logged, since rooms need no database. */
  open(): void {
    this.#ask((service) => service.open()).catch(() => {});
  }

  /** Whether the database answers. While an answer is slow to come, the last one stands. */
  async isUp(): Promise<boolean> {
    this.#checking ??= this.#ask((service) => service.check())
      .then(
        () => true,
        () => false,
      )
      .then((isUp) => {
        this.#wasUp = isUp;
        this.#checking = null;
      });
    await Promise.race([this.#checking, wait(HEALTH_MS, null, { ref: false })]);
    return this.#wasUp;
  }

  /** Rates a match, and keeps it for those who missed its end. Gives what to tell each seat, and never fails. */
  async matchEnded(summary: MatchSummary): Promise<MatchReport[]> {
    const { match, guests, away } = summary;
    const battle = ratedBattleOf(summary);
    const rating =
      typeof battle === 'string'
        ? battle
        : this.#ask((service) => service.rate(battle, Date.now())).catch(() => 'delayed' as const);
    if (away.length > 0) {
      const seats = guests.map((guest) => ({ device: guest.player ?? '', wasAway: away.includes(guest) }));
      this.#ask((service) => service.storeMatch({ replay: replayOfMatch(match), seats }, Date.now())).catch(() => {});
    }
    const devices = guests.map(({ player }) => player);
    const changes = await rating;
    const players = await this.#ask((service) => service.idsOf(devices)).catch(() => []);
    return devices.map((device) => ({
      seed: match.setup.seed,
      players,
      rating: typeof changes === 'string' ? changes : (changes.get(device ?? '') ?? 'samePlayer'),
    }));
  }

  async openFixture(asked: MatchAsked, device: string): ReturnType<typeof openFixture> {
    return answerIn(await this.#ask(async (service) => service.openFixture(asked, device)));
  }

  async assignRoom(fixture: Fixture, room: string, lost?: string): Promise<string> {
    return answerIn(await this.#ask(async (service) => service.assignRoom(fixture, room, lost)));
  }

  /** While the database is away it is tried again, for as long as the host runs. */
  fixtureEnded(outcome: FixtureOutcome): void {
    this.#ask((service) => service.recordFixture(outcome, Date.now())).catch(() => {
      setTimeout(() => this.fixtureEnded(outcome), RETRY_MS).unref();
    });
  }

  ratingOf(identity: Identity): Promise<number | null> {
    return Promise.race([this.#ask((service) => service.ratingOf(identity)).catch(() => null), wait(RATING_MS, null)]);
  }

  async close(): Promise<void> {
    this.#followers.close();
    const thread = this.#thread;
    for (const end = performance.now() + CLOSE_MS; thread?.waiting.size && performance.now() < end; ) await wait(10);
    await Promise.race([thread?.service.close().catch(() => {}), wait(CLOSE_MS, null, { ref: false })]);
    await thread?.worker.terminate();
  }

  async #answer<Json>(
    name: HallCall | 'follow',
    { request, address }: Call,
    work: (service: Remote<HallService>, body: Uint8Array) => Promise<Reply<Json>>,
  ): Promise<Json> {
    const mostBytes = name === 'submit' ? HALL_LIMITS.replayMegabytes * 1e6 : LIMITS.messageBytes;
    const statedBytes = Number(request.headers['content-length'] ?? mostBytes);
    if (statedBytes > mostBytes) throw new Refused('tooLarge', 413);
    const reply = await this.#uploads.hold(address, statedBytes, async () => {
      const body = await readBody(request, mostBytes);
      return this.#ask((service) => work(service, body));
    });
    return answerIn(reply);
  }

  #ask<T>(work: (service: Remote<HallService>) => Promise<T>): Promise<T> {
    this.#thread ??= this.#startThread();
    const { service, waiting } = this.#thread;
    return new Promise<T>((resolve, reject) => {
      waiting.add(reject);
      work(service)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    }).catch((error: unknown) => {
      if (performance.now() - this.#loggedAt > LOG_EVERY_MS) {
        this.#loggedAt = performance.now();
        this.#log(`${placeName(this.#place)}: ${Object(error).message}`);
      }
      throw new Refused('hallAway', 503);
    });
  }

  #startThread(): Thread {
    const worker = new Worker(builtPath('node/hall-worker.js'), { workerData: this.#place, resourceLimits: HEAP });
    const thread: Thread = { worker, service: wrap<HallService>(nodeEndpoint(worker)), waiting: new Set() };
    worker.on('error', (error) => {
      this.#thread = null;
      for (const fail of thread.waiting) fail(error);
    });
    return thread;
  }
}

function answerIn<Json>(reply: Reply<Json>): Json {
  if ('refusal' in reply) throw new Refused(reply.refusal, reply.status);
  return reply.json;
}
