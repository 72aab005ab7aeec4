import * as v from 'valibot';
import { decodeText } from '../../data/text.ts';
import { parseJson, validate } from '../../data/validate.ts';
import { InputError } from '../../i18n/problem.ts';
import { SecretSchema } from '../../net/messages.ts';
import { hashSecret } from '../../records/secret.ts';
import type { Sender } from '../http.ts';
import { LIMITS } from '../limits.ts';
import { Refused } from '../refused.ts';

export interface ReadCall<Request> {
  readonly request: Request;
  readonly sender: Sender;
}

/** Whose limits a call counts against. Those that name nobody share one set of limits at their address. */
const SenderSchema = v.fallback(
  v.object({
    secret: v.optional(SecretSchema),
    caller: v.optional(v.object({ secret: SecretSchema })),
    visitor: v.optional(SecretSchema),
  }),
  {},
);

export function readCall<Schema extends v.GenericSchema>(
  schema: Schema,
  body: Uint8Array,
  address: string,
): ReadCall<v.InferOutput<Schema>> {
  try {
    const json = parseJson(decodeText(body), LIMITS.hall.jsonValues);
    const { secret, caller, visitor } = v.parse(SenderSchema, json);
    const player = hashSecret(secret ?? caller?.secret ?? visitor ?? address);
    return { request: validate(schema, json), sender: { player, address } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Only a replay can be large enough for that.
    throw error.code === 'tooManyValues' ? new Refused('badReplay', 422) : new Refused('badRequest', 400);
  }
}
