import { canonicalJson } from '../engine/hash.ts';
import type { Rules } from '../engine/rules.ts';
import { InputError } from '../i18n/problem.ts';
import { BUILT_IN, RULE_NAMES, type RuleName } from './built-in.ts';
import { onlyShapes } from './change.ts';
import { RULE_FILE_HEADER, resolveRules } from './file.ts';
import { isTable, PARTS, type Part, type Table } from './parts.ts';

/** Past this many characters, a part is easier to read as the name of the set that has it. */
const LONG_PART = 48;
const LINE_WIDTH = 100;

/** A file that spells out every part, and so depends on nothing else. */
export function makeRuleFile(rules: Rules): Table {
  return { ...RULE_FILE_HEADER, ...rules };
}

/** A file as a person would write it: the nearest built-in set, and what differs. */
export function makeShortRuleFile(rules: Rules): Table {
  const base = nearestBuiltIn(rules);
  const shapes = onlyShapes(BUILT_IN[base], rules.shapes);
  let file: Table = { ...RULE_FILE_HEADER, extends: base, ...rules, shapes };
  if (!describes(file, rules)) return makeRuleFile(rules);
  // Parts follow one another, so each shorter form is kept only if the whole still reads the same.
  for (const part of PARTS) {
    const { [part]: _, ...without } = file;
    const shorter = shorterForms(rules, file[part], BUILT_IN[base], part).map((form) => ({ ...file, [part]: form }));
    file = [without, ...shorter].find((candidate) => describes(candidate, rules)) ?? file;
  }
  return file;
}

/** JSON with each short table or list on one line. */
export function ruleFileText(value: unknown, indent = ''): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const items = Object.entries(value).map(
    ([key, item]) => (Array.isArray(value) ? '' : `"${key}": `) + ruleFileText(item, inner),
  );
  const line = open + items.join(', ') + close;
  if (indent !== '' && line.length <= LINE_WIDTH && !line.includes('\n')) return line;
  return `${open}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${close}`;
}

export function isSame(a: unknown, b: unknown): boolean {
  return canonicalJson(a) === canonicalJson(b);
}

/** The built-in set whose part this is, if any. */
function lenderOf(rules: Rules, part: Part): RuleName | undefined {
  return RULE_NAMES.find((name) => isSame(BUILT_IN[name][part], rules[part]));
}

function nearestBuiltIn(rules: Rules): RuleName {
  const shared = RULE_NAMES.map((name) => PARTS.filter((part) => isSame(BUILT_IN[name][part], rules[part])).length);
  return RULE_NAMES[shared.indexOf(Math.max(...shared))];
}

function shorterForms(rules: Rules, value: unknown, base: Rules, part: Part): unknown[] {
  if (!isTable(value)) return [];
  const changed = Object.entries(value).filter(([key, item]) => !isSame(item, Object(base[part])[key]));
  const lender = JSON.stringify(changed).length > LONG_PART && lenderOf(rules, part);
  const isKindAlone = 'kind' in value && Object.keys(value).length === 1;
  return [isKindAlone && value.kind, lender, Object.fromEntries(changed)].filter(Boolean);
}

/** Whether a rule file gives exactly these rules. */
export function describes(file: Table, rules: Rules): boolean {
  try {
    return isSame(resolveRules(file, rules.name), rules);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
