import { Protocol } from '@colyseus/core';
import * as v from 'valibot';
import { decodeText } from '../data/text.ts';
import { MAX_JSON_DEPTH, parseJson, validate } from '../data/validate.ts';
import { dataProblem } from '../i18n/problems/data.ts';
import { JSON_MESSAGE } from '../net/messages.ts';

// Clients send JSON, which takes memory only in proportion to its length. Colyseus's own decoder believes the sizes
// that a message states, so a hundred bytes could make it ask for gigabytes. No frame may reach that decoder.

const MessageSchema = v.strictTuple([v.string(), v.unknown()]);

/** The frames that our client sends: a handshake, a goodbye, or a message as bytes. */
export function isOurFrame(frame: Uint8Array): boolean {
  if (frame[0] === Protocol.ROOM_DATA_BYTES) return frame[1] === JSON_MESSAGE;
  return frame[0] === Protocol.JOIN_ROOM || frame[0] === Protocol.LEAVE_ROOM;
}

/** A message's type and payload, which are still to be checked. Anything else is an `InputError`. */
export function parseMessage(bytes: Uint8Array): [type: string, payload: unknown] {
  return validate(MessageSchema, parseClientJson(bytes));
}

/** JSON from a client, shallow enough for any code to walk through. */
export function parseClientJson(bytes: Uint8Array): unknown {
  const json = parseJson(decodeText(bytes));
  // Each level takes two brackets, so nearly every message is too short to be too deep.
  let level = bytes.length > 2 * MAX_JSON_DEPTH ? [json] : [];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MAX_JSON_DEPTH) throw dataProblem.notJson();
    level = level.flatMap((value) => (typeof value === 'object' && value !== null ? Object.values(value) : []));
  }
  return json;
}
