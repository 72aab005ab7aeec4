import * as v from 'valibot';
import { nearest } from '../i18n/nearest.ts';
import { InputError } from '../i18n/problem.ts';
import { dataProblem } from '../i18n/problems/data.ts';
import { wrongKind } from './kind.ts';

// The one door for outside data: every file, link and stored record comes through these.

/** Far deeper than any of our files, and far shallower than the stack. */
export const MAX_JSON_DEPTH = 64;

/** A value takes far more memory than its two or three characters. The largest match has about 400,000. */
export const MAX_JSON_VALUES = 1_000_000;

/** Up to this many values, every fault is gathered so that the most useful can be named. */
const FEW_VALUES = 10_000;

/** Refuses JSON text that has too many values, before any is made. */
export function checkValueCount(text: string, most = MAX_JSON_VALUES): void {
  if (text.length <= most) return;
  const marks = /[,[{"]/g;
  const stringMarks = /["\\]/g;
  for (let count = 0; marks.test(text); ) {
    if (text[marks.lastIndex - 1] !== '"') {
      if (++count > most) throw dataProblem.tooManyValues(most);
      continue;
    }
    // A string ends at its first quote that no backslash escapes.
    stringMarks.lastIndex = marks.lastIndex;
    while (stringMarks.test(text) && text[stringMarks.lastIndex - 1] !== '"') stringMarks.lastIndex++;
    if (stringMarks.lastIndex === 0) return;
    marks.lastIndex = stringMarks.lastIndex;
  }
}

/** JSON that only programs write. A file that a person brings goes through `parseTypedJson`. */
export function parseJson(text: string, mostValues?: number): unknown {
  checkValueCount(text, mostValues);
  try {
    return JSON.parse(text);
  } catch {
    throw dataProblem.notJson();
  }
}

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** The value as the schema reads it, or an error with the path and the cause of its first fault. */
export function validate<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  // Each fault takes a kilobyte, so a long list of them is refused at its first.
  const issues = (isSmall(value) && v.safeParse(schema, value).issues) || result.issues;
  // A misspelt key is both unknown and missing, and "unknown" is the more useful half.
  throw explain(issues.find(isUnknownKey) ?? issues[0], schema);
}

function isSmall(value: unknown): boolean {
  const values = [value];
  for (const part of values) {
    const inner = part && typeof part === 'object' ? (Array.isArray(part) ? part : Object.values(part)) : [];
    if (values.length + inner.length > FEW_VALUES) return false;
    values.push(...inner);
  }
  return true;
}

/** Refuses another kind of data, or a version from the future, by name. Returns the version. */
export function checkFormat(value: unknown, format: string, latest: number): number {
  const header = v.object({ format: v.literal(format), version: wholeNumber(1, Number.MAX_SAFE_INTEGER) });
  if (!v.is(v.object({ format: header.entries.format }), value)) throw wrongKind(value, format);
  const { version } = validate(header, value);
  if (version > latest) throw dataProblem.newerVersion(format, version, latest);
  return version;
}

/** Whether `checkFormat` refused data for being newer. Such data is not damaged, and must be left alone. */
export function isFromNewerVersion(error: unknown): boolean {
  return error instanceof InputError && error.code === 'newerVersion';
}

type Issue = v.BaseIssue<unknown>;

function isAboutKey(issue: Issue): boolean {
  return issue.path?.at(-1)?.origin === 'key' && issue.type.endsWith('object');
}

function isUnknownKey(issue: Issue): boolean {
  return isAboutKey(issue) && issue.expected === 'never';
}

function keysOf(issue: Issue): unknown[] {
  return issue.path?.map(({ key }) => key) ?? [];
}

function pathText(keys: readonly unknown[]): string {
  return keys
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
}

/** The ways in which one schema holds others. */
interface Container {
  readonly type: string;
  readonly entries?: Readonly<Record<string, Container>>;
  readonly item?: Container;
  readonly wrapped?: Container;
  readonly options?: readonly Container[];
}

/** The keys that the object at `path` may have, optional ones included. */
function knownKeys({ entries, item, wrapped, options }: Container, path: readonly unknown[]): string[] {
  if (wrapped) return knownKeys(wrapped, path);
  if (options) return options.flatMap((option) => knownKeys(option, path));
  if (path.length === 0) return Object.keys(entries ?? {});
  const inner = entries?.[String(path[0])] ?? item;
  return inner ? knownKeys(inner, path.slice(1)) : [];
}

function explain(issue: Issue, schema: Container): InputError {
  const keys = keysOf(issue);
  if (isAboutKey(issue)) {
    const key = String(keys.pop());
    if (!isUnknownKey(issue)) return dataProblem.missingKey(key).at(pathText(keys));
    const others = knownKeys(schema, keys).filter((other) => other !== key);
    return dataProblem.unknownKey(key, nearest(key, others)).at(pathText(keys));
  }
  // A pair with a third item is reported at that item, but the fault is the pair's.
  if (issue.type === 'strict_tuple' && issue.expected === 'never') {
    return dataProblem.tooManyItems(Number(keys.pop())).at(pathText(keys));
  }
  return explainValue(issue).at(pathText(keys));
}

function explainValue({ type, input, expected, received, requirement, message }: Issue): InputError {
  const found = received.length > 40 ? `${received.slice(0, 40)}…` : received;
  if (type === 'integer') return dataProblem.notWhole(found);
  if (type === 'min_value') return dataProblem.tooLow(String(requirement), found);
  if (type === 'max_value') return dataProblem.tooHigh(String(requirement), found);
  if (type.endsWith('length')) return dataProblem.badLength(expected ?? message, found);
  if ((type === 'picklist' || type === 'variant') && typeof input === 'string') {
    const choices = Array.from(String(expected).matchAll(/"([^"]*)"/g), ([, choice]) => choice);
    if (choices.length > 0) return unknownChoice(input, choices);
  }
  return dataProblem.unexpected(expected ?? message, found);
}

export function unknownChoice(typed: string, choices: readonly string[]): InputError {
  return dataProblem.unknownChoice(typed, nearest(typed, choices), choices);
}
