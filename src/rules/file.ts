import * as v from 'valibot';
import { refuseOtherKinds } from '../data/kind.ts';
import { checkFormat, validate } from '../data/validate.ts';
import type { Rules } from '../engine/rules.ts';
import { nearest } from '../i18n/nearest.ts';
import { within } from '../i18n/problem.ts';
import { choiceProblem } from '../i18n/problems/choice.ts';
import { dataProblem } from '../i18n/problems/data.ts';
import { rulesProblem } from '../i18n/problems/rules.ts';
import { BUILT_IN, findRuleName, RULE_NAMES } from './built-in.ts';
import { changeRules, remainingShapes } from './change.ts';
import { OPTIONAL_PARTS } from './defaults.ts';
import { isTable, PARTS, type Table } from './parts.ts';
import { MAX_NAME_LENGTH, parseRules } from './schema.ts';
import { STANDARD_ATTACK } from './sets/attack.ts';

export const RULE_FILE_HEADER = { format: 'fangkuai-rules', version: 1 } as const;
export const MAX_RULE_FILE_MB = 1;
const UNNAMED = 'custom';

const HeadSchema = v.object({
  $schema: v.optional(v.string()),
  name: v.optional(v.pipe(v.string(), v.trim())),
  extends: v.optional(v.pipe(v.string(), v.trim(), v.maxLength(1000))),
});
const KEYS = [...Object.keys(RULE_FILE_HEADER), ...Object.keys(HeadSchema.entries), ...PARTS];

/**
 * The rule set that a rule file's data describes. `base` is what its `extends` stands for, if that is not a
 * built-in set.
 */
export function resolveRules(data: unknown, fallbackName = UNNAMED, base: Rules | null = null): Rules {
  const { table, name = fallbackName, extends: baseName } = readHead(data);
  if (baseName === undefined) return completeRules(name, table);
  return changeRules(base ?? within('extends', () => builtInBase(baseName)), { ...table, name });
}

/** The name or path that a rule file extends. */
export function baseOf(data: unknown): string | undefined {
  return readHead(data).extends;
}

function readHead(data: unknown): v.InferOutput<typeof HeadSchema> & { readonly table: Table } {
  refuseOtherKinds(data, RULE_FILE_HEADER.format);
  if (!isTable(data)) throw rulesProblem.notATable();
  checkFormat({ ...RULE_FILE_HEADER, ...data }, RULE_FILE_HEADER.format, RULE_FILE_HEADER.version);
  const stray = Object.keys(data).find((key) => !KEYS.includes(key));
  if (stray !== undefined) throw dataProblem.unknownKey(stray, nearest(stray, KEYS));
  return { ...validate(HeadSchema, data), table: data };
}

/** The name for a set that gives none: its file's, without the ending. */
export function nameFromFile(fileName: string): string {
  const stem = fileName.replace(/\.[^.]*$/, '').trim();
  return stem.length > 0 && stem.length <= MAX_NAME_LENGTH ? stem : UNNAMED;
}

/** Whether text that names no built-in set was meant as a path. */
export function looksLikePath(text: string): boolean {
  return /[./\\]/.test(text);
}

export function builtInBase(text: string): Rules {
  const name = findRuleName(text);
  if (name) return BUILT_IN[name];
  if (looksLikePath(text)) throw rulesProblem.extendsFile(text);
  throw choiceProblem.unknownRules(text, nearest(text, RULE_NAMES), RULE_NAMES);
}

function completeRules(name: string, data: Table): Rules {
  const parts: Table = { ...STANDARD_ATTACK, ...OPTIONAL_PARTS, ...data };
  const missing = PARTS.find((part) => parts[part] === undefined);
  if (missing) throw rulesProblem.incomplete(missing);
  const given = Object.fromEntries(PARTS.map((part) => [part, parts[part]]));
  return parseRules({ name, ...given, shapes: remainingShapes(given.shapes) });
}
