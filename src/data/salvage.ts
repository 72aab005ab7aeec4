import type * as v from 'valibot';
import { nearest } from '../i18n/nearest.ts';
import { InputError, within } from '../i18n/problem.ts';
import { dataProblem } from '../i18n/problems/data.ts';
import { validate } from './validate.ts';

type Report = (fault: InputError) => void;

/** A schema, with the ways in which it may hold a table's values. */
type Schema = v.GenericSchema & {
  readonly wrapped?: Schema;
  readonly entries?: Readonly<Record<string, Schema>>;
  readonly value?: Schema;
};

/** What `read` gives or, if it refuses its input, `otherwise`. */
export function orReport<T>(read: () => T, otherwise: T, report: Report): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    report(error);
    return otherwise;
  }
}

/** Reads each item of the list called `name`. One that cannot be read is reported, and the others are kept. */
export function readEach<T>(name: string, items: readonly unknown[], read: (item: unknown) => T, report: Report): T[] {
  return items.flatMap((item, index) => orReport(() => [within(`${name}[${index}]`, () => read(item))], [], report));
}

/** Reads tables value by value, at any depth. What is missing or bad comes from `defaults`. */
export function salvage(schema: Schema, given: unknown, defaults: unknown, report: Report, path = ''): unknown {
  const { entries, value: anyKey } = schema.wrapped ?? schema;
  const reportHere: Report = (fault) => report(fault.at(path));
  if (!entries && !anyKey) return orReport(() => validate(schema, given), defaults, reportHere);
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    reportHere(dataProblem.unexpected('{…}', JSON.stringify(given).slice(0, 40)));
    return defaults;
  }
  const known = Object.keys(entries ?? {});
  const table = new Map(Object.entries(defaults as object));
  for (const [key, item] of Object.entries(given)) {
    const inner = known.includes(key) ? entries?.[key] : anyKey;
    if (!inner) reportHere(dataProblem.unknownKey(key, nearest(key, known)));
    const value = inner && salvage(inner, item, table.get(key), report, path ? `${path}.${key}` : key);
    if (value !== undefined) table.set(key, value);
  }
  return Object.fromEntries(table);
}
