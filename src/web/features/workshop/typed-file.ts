import { parseJsonc, withValue } from '../../../data/jsonc.ts';
import type { Rules } from '../../../engine/rules.ts';
import { changeRules } from '../../../rules/change.ts';
import { resolveRules } from '../../../rules/file.ts';
import { isTable, PARTS, type Table } from '../../../rules/parts.ts';
import { describes, isSame, makeShortRuleFile } from '../../../rules/write.ts';

// A rule file as the player typed it, kept in step with the form.

const KEYS = ['name', ...PARTS] as const;

/** A whole part, or one `key` of it. */
interface Edit {
  readonly part: string;
  readonly key?: string;
  readonly value: unknown;
}

/** The text, with as few values changed as make it give these rules. Its comments and layout stay. */
export function textFor(text: string, rules: Rules): string {
  const file = parseJsonc(text) as Table;
  const works = (edits: readonly Edit[]): boolean => describes(edits.reduce(withEdit, file), rules);
  if (works([])) return text;
  const byValue = editsBetween(resolveRules(file, rules.name), rules).map(
    (edit): Edit =>
      // A part that is given by name has no keys to set.
      typeof file[edit.part] === 'string' ? { part: edit.part, value: Reflect.get(rules, edit.part) } : edit,
  );
  const short = makeShortRuleFile(rules);
  const byPart = ['extends', ...KEYS].map((part) => ({ part, value: short[part] }));
  let edits: readonly Edit[] = works(byValue) ? byValue : byPart;
  // Some parts follow others, as the spawn does the width, and should go on doing so.
  for (const edit of edits.toReversed()) {
    const fewer = edits.filter((other) => other !== edit);
    if (works(fewer)) edits = fewer;
  }
  return edits.reduce((now, { part, key, value }) => withValue(now, key ? [part, key] : [part], value), text);
}

/**
 * The rules of a text that has been mended, with what the form changed while it had an error. `lastGood` is the text
 * from before the error. A value that was changed in both is the text's. Throws if the two cannot be played together.
 */
export function withFormChanges(mended: Rules, lastGood: string, form: Rules): Rules {
  const base = resolveRules(parseJsonc(lastGood), form.name);
  const [before, after] = [lastGood, textFor(lastGood, form)].map((text) => parseJsonc(text) as Table);
  const typed = editsBetween(base, mended);
  // A part that only followed another is left to follow the mended text.
  const kept = editsBetween(base, form).filter(
    ({ part, key }) =>
      !isSame(before[part] ?? null, after[part] ?? null) &&
      !typed.some((other) => other.part === part && (!key || !other.key || other.key === key)),
  );
  return changeRules(mended, kept.reduce(withEdit, {}));
}

function editsBetween(from: Rules, to: Rules): Edit[] {
  return KEYS.flatMap((part): Edit[] => {
    const [old, value]: unknown[] = [from[part] ?? null, to[part] ?? null];
    if (isSame(old, value)) return [];
    if (!isTable(old) || !isTable(value) || old.kind !== value.kind) return [{ part, value }];
    return Object.keys({ ...old, ...value })
      .filter((key) => !isSame(old[key] ?? null, value[key] ?? null))
      .map((key) => ({ part, key, value: value[key] ?? null }));
  });
}

function withEdit(file: Table, { part, key, value }: Edit): Table {
  if (key) return { ...file, [part]: { ...(file[part] as Table), [key]: value } };
  const { [part]: _, ...others } = file;
  return value === undefined ? others : { ...others, [part]: value };
}
