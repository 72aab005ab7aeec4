import * as v from 'valibot';
import { validate, wholeNumber } from '../data/validate.ts';
import type { Allowed } from './definition.ts';
import { definitionOf, MODE_KINDS, type Mode } from './mode.ts';

const count = wholeNumber(1, 1_000_000_000);

function schemaOf(allowed: Allowed): v.GenericSchema {
  if (typeof allowed === 'string') return allowed === 'number' ? count : v.optional(count);
  if (allowed instanceof RegExp) return v.pipe(v.string(), v.regex(allowed));
  const oneOf = v.union(allowed.flatMap((each) => (each === undefined ? [] : v.literal(each))));
  return allowed.includes(undefined) ? v.optional(oneOf) : oneOf;
}

export function parseMode(json: unknown): Mode {
  const { kind, fields = {} } = definitionOf(validate(v.object({ kind: v.picklist(MODE_KINDS) }), json));
  const entries = Object.entries(fields).map(([name, allowed]) => [name, schemaOf(allowed)]);
  return validate(v.strictObject({ kind: v.literal(kind), ...Object.fromEntries(entries) }), json) as Mode;
}
