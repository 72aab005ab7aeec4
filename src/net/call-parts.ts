import * as v from 'valibot';
import { ID } from '../data/id.ts';
import { SecretSchema } from './messages.ts';

// The parts that the hall's calls share.

export const id = v.pipe(v.string(), v.regex(ID));
export const text = v.pipe(v.string(), v.maxLength(200));
export const nothing = v.object({});
/** The secret says who the player is. The name is used only if the host has none for them. */
export const caller = { secret: SecretSchema, name: text };
export type Caller = v.InferOutput<v.ObjectSchema<typeof caller, undefined>>;
