import * as v from 'valibot';
import type { InputError } from '../i18n/problem.ts';
import { netProblem } from '../i18n/problems/net.ts';
import { type HostInfo, PROTOCOL, REFUSALS, type RoomListing } from './messages.ts';
import { ROOM_MODES } from './options.ts';

// A host's HTTP side. `host` is always the address of its page, such as `http://192.168.1.5:7410/`.

const TIMEOUT_MS = 8000;

const RefusalSchema = v.object({ refusal: v.picklist(REFUSALS) });
const InfoSchema = v.object({ protocol: v.number(), address: v.nullable(v.string()) });
const ListingsSchema = v.array(
  v.object({
    code: v.string(),
    owner: v.string(),
    rules: v.string(),
    mode: v.picklist(ROOM_MODES),
    players: v.number(),
    seats: v.number(),
    isPlaying: v.boolean(),
  }),
);

/** Gets a path or, with a body, posts to it. Any failure is an `InputError` that says what to do. */
export async function askHost<Answer>(
  host: string,
  path: string,
  schema: v.GenericSchema<unknown, Answer>,
  body?: object,
  timeoutMs = TIMEOUT_MS,
): Promise<Answer> {
  const response = await requestHost(host, path, body, AbortSignal.timeout(timeoutMs));
  const json: unknown = await response?.json().catch(() => null);
  const answer = v.safeParse(schema, json);
  if (!response?.ok || !answer.success || v.is(RefusalSchema, json)) throw failureOf(host, response, json);
  return answer.output;
}

/** `null` if nothing answers. */
export function requestHost(
  host: string,
  path: string,
  body: object | undefined,
  signal: AbortSignal,
): Promise<Response | null> {
  const post = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  return fetch(new URL(path, host), { ...post, redirect: 'manual', cache: 'no-store', signal }).catch(() => null);
}

/** Why a response is not the answer that was asked for. A proxy gives only a status: 502 to 504 for a host that is away. */
export function failureOf(host: string, response: Response | null, json: unknown): InputError {
  if (v.is(RefusalSchema, json)) return netProblem[json.refusal]();
  if (!response || response.status >= 500) return netProblem.unreachable(host);
  if (response.status === 413) return netProblem.tooLarge();
  return response.status === 429 ? netProblem.tooFast() : netProblem.notAHost(host);
}

/** Throws unless there is a host at this address that this version can play on. */
export async function findHost(host: string): Promise<HostInfo> {
  const info = await askHost(host, 'host.json', InfoSchema);
  if (info.protocol !== PROTOCOL) throw netProblem.otherVersion();
  return info;
}

export function listRooms(host: string): Promise<RoomListing[]> {
  return askHost(host, 'api/rooms', ListingsSchema);
}

export function roomLink(host: string, code: string): string {
  return `${host}#/room/${code}`;
}
