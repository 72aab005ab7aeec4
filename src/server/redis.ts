import { once } from 'node:events';
import type { IRoomCache } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis, type RedisOptions } from 'ioredis';
import { hostProblem } from '../i18n/problems/host.ts';
import { Refused } from './refused.ts';

// Colyseus expects Redis to stay. Here a process goes on alone while it is away, and writes all again when it returns.

/** Commands fail at once while Redis is away, and a Redis that is silent counts as away. */
const FAIL_FAST: RedisOptions = {
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  autoResubscribe: false,
  retryStrategy: () => 250,
  connectTimeout: 2000,
  socketTimeout: 2000,
  disconnectTimeout: 100,
};
const SYNC_EVERY_MS = 3000;
/** After Redis returns, other processes need this long to write their rooms again. */
const SETTLE_MS = 3000;
/** The hash in which Colyseus's driver keeps every room. */
const ROOMS_KEY = 'roomcaches';

type Listing = ReturnType<RedisDriver['createInstance']>;
const ignore = (): void => {};

export interface SharedRedis {
  readonly presence: RedisPresence;
  readonly driver: RedisDriver;
  isUp(): boolean;
}

/** What lets several processes share their rooms. Throws at once if Redis is not there, where its client would wait. */
export async function connectRedis(url: string, log: (line: string) => void): Promise<SharedRedis> {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) throw hostProblem.notRedis().at('--redis');
  const { host } = new URL(url);
  // Colyseus takes a URL or options, but not both.
  const { options } = new Redis(url, { ...FAIL_FAST, lazyConnect: true });
  const presence = new Presence({ ...options, lazyConnect: false });
  const driver = new Driver({ ...options, lazyConnect: false });
  const clients = [driver.client, ...presence.clients];
  for (const client of clients) client.on('error', ignore);
  try {
    await Promise.all(clients.map((client) => once(client, 'ready')));
  } catch (error) {
    for (const client of clients) client.disconnect();
    throw hostProblem.noRedis(host, error).at('--redis');
  }
  const isUp = (): boolean => clients.every(({ status }) => status === 'ready');
  let wasUp = true;
  const logChange = (): void => {
    if (wasUp !== isUp()) log(`Redis at ${host} ${wasUp ? 'is away' : 'is back'}`);
    wasUp = isUp();
  };
  for (const client of clients) client.on('reconnecting', logChange).on('ready', logChange);
  driver.client.on('ready', () => driver.reconnected());
  // This also mends a Redis that was emptied, and rooms that another process took for dead.
  setInterval(() => {
    driver.sync();
    for (const client of clients) client.ping().catch(ignore);
  }, SYNC_EVERY_MS).unref();
  return { presence, driver, isUp };
}

/** Carries calls between processes. One that is lost ends in Colyseus's own timeout. */
class Presence extends RedisPresence {
  readonly clients = [this.sub, this.pub] as Redis[];

  constructor(options: RedisOptions) {
    super(options);
    this.sub.on('ready', () => {
      for (const topic of this.subscriptions.eventNames()) this.sub.subscribe(String(topic)).catch(ignore);
    });
  }

  override subscribe(...args: Parameters<RedisPresence['subscribe']>): Promise<this> {
    return super.subscribe(...args).catch(() => this);
  }

  override unsubscribe(...args: Parameters<RedisPresence['unsubscribe']>): Promise<this> {
    return super.unsubscribe(...args).catch(() => this);
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch(ignore);
  }

  override hset(key: string, field: string, value: string): Promise<boolean> {
    return super.hset(key, field, value).catch(() => false);
  }

  override hdel(key: string, field: string): Promise<boolean> {
    return super.hdel(key, field).catch(() => false);
  }

  override shutdown(): void {
    for (const client of this.clients) client.disconnect();
  }
}

/** The list of rooms. A process knows its own, and asks Redis only for those of others. */
class Driver extends RedisDriver {
  readonly client = (this as unknown as { _client: Redis })._client;
  readonly #own = new Map<string, Listing>();
  /** Rooms that have ended, until Redis has heard of it. */
  readonly #ended = new Set<string>();
  #settledAt = 0;

  override createInstance(values?: Partial<IRoomCache>): Listing {
    const room = super.createInstance(values);
    const [save, remove] = [room.save.bind(room), room.remove.bind(room)];
    let hasEnded = false;
    room.save = async () => {
      if (!hasEnded) this.#own.set(room.roomId, room);
      await save().catch(ignore);
    };
    room.remove = async () => {
      hasEnded = true;
      this.#own.delete(room.roomId);
      return remove().catch(() => this.#ended.add(room.roomId).size);
    };
    return room;
  }

  reconnected(): void {
    this.#settledAt = performance.now() + SETTLE_MS;
    this.sync();
  }

  /** Brings Redis into line with this process's rooms. */
  sync(): void {
    for (const code of this.#ended) this.client.hdel(ROOMS_KEY, code).then(() => this.#ended.delete(code), ignore);
    for (const room of this.#own.values()) void room.save();
  }

  /** Colyseus's own query keeps a failure, and gives it as the answer ever after. */
  override async query(conditions: Partial<IRoomCache>): Promise<Listing[]> {
    const stored = await this.client.hvals(ROOMS_KEY).catch(() => []);
    const others = stored
      .map((text): Listing => JSON.parse(text))
      .filter(({ roomId }) => !this.#own.has(roomId) && !this.#ended.has(roomId));
    const wanted = Object.entries(conditions);
    return [...this.#own.values(), ...others].filter((room) =>
      wanted.every(([field, value]) => room[field as keyof Listing] === value),
    );
  }

  /** Where a room may exist unseen, the answer is "try again", since a client gives up on a room that has ended. */
  override async findOne(conditions: Partial<IRoomCache>): Promise<Listing> {
    const room = this.#own.get(conditions.roomId ?? '') ?? (await super.findOne(conditions).catch(() => null));
    if (room === null || (!room && performance.now() < this.#settledAt)) throw new Refused('busy', 503);
    return room;
  }

  override cleanup(processId: string): Promise<void> {
    return super.cleanup(processId).catch(ignore);
  }

  override async shutdown(): Promise<void> {
    this.client.disconnect();
  }
}
