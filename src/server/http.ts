import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline, type Readable } from 'node:stream';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Refused } from './refused.ts';

export interface Call {
  readonly request: IncomingMessage;
  readonly url: URL;
  /** The client's network address. */
  readonly address: string;
}

/** By method and path, such as `GET /health`. Each gives the JSON to answer with, or a stream of lines of JSON. */
export type Routes = Readonly<Record<string, (call: Call) => unknown>>;

/** Who a request is from. `player` is the hash of their secret. */
export interface Sender {
  readonly player: string;
  readonly address: string;
}

/** Browsers name the page that a request comes from. Other clients name none. */
export function isFromAnotherOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin !== undefined && !(URL.canParse(origin) && new URL(origin).host === host);
}

export async function readBody(request: IncomingMessage, mostBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  if (Number(request.headers['content-length']) > mostBytes) throw new Refused('tooLarge', 413);
  for await (const chunk of request) {
    size += chunk.length;
    if (size > mostBytes) throw new Refused('tooLarge', 413);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function sendJson(response: ServerResponse, status: number, json: unknown): void {
  const headers = { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store' };
  response.writeHead(status, headers).end(JSON.stringify(json));
}

/** Sends each line as it comes. nginx would hold them back without the last header. */
export function sendLines(response: ServerResponse, lines: Readable): void {
  const headers = { 'content-type': 'application/x-ndjson', 'cache-control': 'no-store', 'x-accel-buffering': 'no' };
  pipeline(lines, response.writeHead(200, headers), () => {});
}

/** So many of something a minute, for each key. */
export class RateLimit {
  readonly #limiter: RateLimiterMemory;

  constructor(aMinute: number) {
    this.#limiter = new RateLimiterMemory({ points: aMinute, duration: 60 });
  }

  /** Counts some, and says whether they were within the limit. */
  tryTaking(key: string, count = 1): Promise<boolean> {
    return this.#limiter.consume(key, count).then(
      () => true,
      () => false,
    );
  }

  /** Counts some, and refuses them if that is too many. */
  async take(key: string, count = 1): Promise<void> {
    if (!(await this.tryTaking(key, count))) throw new Refused('tooFast', 429);
  }

  async isSpent(key: string): Promise<boolean> {
    return (await this.#limiter.get(key))?.remainingPoints === 0;
  }
}

/**
 * So many a minute for each player, and more for their address, since anyone can make up new players. What a player
 * sends past their own limit does not count against those who share their address.
 */
export class PlayerRateLimit {
  readonly players: RateLimit;
  readonly #addresses: RateLimit;

  constructor(aMinute: { readonly aPlayer: number; readonly anAddress: number }) {
    this.players = new RateLimit(aMinute.aPlayer);
    this.#addresses = new RateLimit(aMinute.anAddress);
  }

  async take({ player, address }: Sender, count = 1): Promise<void> {
    await this.players.take(player, count);
    await this.#addresses.take(address, count);
  }
}
