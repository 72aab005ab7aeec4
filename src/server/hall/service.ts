import { describeError } from '../../i18n/problem.ts';
import { type FollowRequest, FollowSchema, HALL_CALLS, type HallCall, type HallRequest } from '../../net/hall-calls.ts';
import type { Refusal } from '../../net/messages.ts';
import { likelyCostMs } from '../../replay/solo.ts';
import type { Fixture, FixtureOutcome } from '../fixture.ts';
import { Refused } from '../refused.ts';
import { BattleQueue } from './battle-queue.ts';
import { ANSWERS } from './calls.ts';
import { contestDigest, contestViews } from './contest-views.ts';
import { changing, eraseDeleted, openHall } from './database.ts';
import { type Identity, identityOf, idsOf } from './players.ts';
import { prove, readStated } from './prove.ts';
import { type RatedBattle, type RatingChanges, rateBattle, ratingOf } from './ratings.ts';
import { type ReadCall, readCall } from './read-call.ts';
import type { HallSql } from './schema.ts';
import { Shares } from './shares.ts';
import { submit } from './submit.ts';
import type { MissedMatch } from './sync.ts';
import { storeMissedMatch } from './sync.ts';
import type { MatchAsked } from './tournament-matches.ts';
import { assignRoom, openFixture, recordFixture } from './tournament-matches.ts';

/** A refusal is returned as data, because a thrown error loses its class between threads. */
export type Reply<Json = unknown> = { readonly json: Json } | { readonly refusal: Refusal; readonly status: number };

/** The hall as its thread offers it. A method throws only if the database has failed, and the next call tries again. */
export class HallService {
  readonly #place: string;
  readonly #battles: BattleQueue;
  readonly #shares = new Shares();
  #opening: Promise<HallSql> | null = null;

  constructor(place: string) {
    this.#place = place;
    this.#battles = new BattleQueue(place, async (ended) =>
      changing(await this.#database(), (change) => rateBattle(change, ended)),
    );
  }

  async open(): Promise<void> {
    await this.#battles.resume();
    await this.#database();
  }

  async check(): Promise<void> {
    await (await this.#database()).selectFrom('schema_version').select('version').execute();
  }

  answer(call: HallCall, body: Uint8Array, now: number, address: string): Promise<Reply> {
    return replying<unknown>(async () => {
      if (call === 'submit') {
        const read = () => readCall(HALL_CALLS.submit.request, body, address);
        return this.#submit(await this.#shares.read(address, body.length, read), now);
      }
      const { request, sender } = readCall(HALL_CALLS[call].request, body, address);
      return this.#shares.call<unknown>(
        sender,
        'changed' in request && request.changed.length > 0 ? 'changePlayer' : call,
        async () => {
          const db = await this.#database();
          const answer = await ANSWERS[call](db, request as never, now);
          if (call === 'leave' || call === 'removePupil') await eraseDeleted(db, this.#place);
          return answer;
        },
      );
    });
  }

  /** Reads a request to follow a contest, and gives its first view. */
  follow(body: Uint8Array, now: number, address: string): Promise<Reply<{ request: FollowRequest; view: string }>> {
    return replying(async () => {
      const { request, sender } = readCall(FollowSchema, body, address);
      const [view] = await this.#shares.call(sender, 'follow', () => this.contestViews([request], now));
      return { request, view };
    });
  }

  #submit({ request, sender }: ReadCall<HallRequest<'submit'>>, now: number): Promise<unknown> {
    const stated = readStated(request.replay);
    return this.#shares.replay(sender, likelyCostMs(stated), async () => {
      const db = await this.#database();
      const game = await prove(stated, identityOf(request), now);
      return submit(db, { request, game, beforeStoring: () => this.#shares.store(sender, game.replay.length) }, now);
    });
  }

  async contestDigest(id: string, now: number): Promise<string> {
    return contestDigest(await this.#database(), id, now);
  }

  async contestViews(viewers: readonly FollowRequest[], now: number): Promise<string[]> {
    return contestViews(await this.#database(), viewers, now);
  }

  rate(battle: RatedBattle, now: number): Promise<RatingChanges> {
    return this.#battles.add(battle, now);
  }

  async idsOf(devices: readonly (string | null)[]): Promise<(string | null)[]> {
    return idsOf(await this.#database(), devices);
  }

  async storeMatch(match: MissedMatch, now: number): Promise<void> {
    await changing(await this.#database(), (change) => storeMissedMatch(change, match, now));
  }

  openFixture(asked: MatchAsked, device: string): Promise<Reply<Awaited<ReturnType<typeof openFixture>>>> {
    return replying(async () => openFixture(await this.#database(), asked, device));
  }

  assignRoom(fixture: Fixture, room: string, lost?: string): Promise<Reply<string>> {
    return replying(async () => changing(await this.#database(), (change) => assignRoom(change, fixture, room, lost)));
  }

  async recordFixture(outcome: FixtureOutcome, now: number): Promise<void> {
    await changing(await this.#database(), (change) => recordFixture(change, outcome, now));
  }

  async ratingOf(identity: Identity): Promise<number | null> {
    return ratingOf(await this.#database(), identity);
  }

  async close(): Promise<void> {
    this.#battles.stop();
    await (await this.#opening)?.destroy();
  }

  #database(): Promise<HallSql> {
    this.#opening ??= openHall(this.#place).catch((error: unknown) => {
      this.#opening = null;
      throw new Error(describeError(error, 'en') || Object(error).code);
    });
    return this.#opening;
  }
}

async function replying<Json>(work: () => Promise<Json>): Promise<Reply<Json>> {
  try {
    return { json: await work() };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal, status: error.status };
    throw error;
  }
}
