import { unknownChoice } from '../data/validate.ts';
import { byPiece, LETTERS, type ShapeTable } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import { rulesProblem } from '../i18n/problems/rules.ts';
import { BUILT_IN, findRuleName, RULE_NAMES } from './built-in.ts';
import { checkShapes } from './check.ts';
import { withOptionalParts } from './defaults.ts';
import { followEndingCells, followKeys, followSpawn, withoutRemovedPieces } from './follow.ts';
import { isTable, kindsOf, PARTS, type Part, type Table } from './parts.ts';
import { parseRules, validateRules } from './schema.ts';

/** Parts as a rule file gives them: a value, some of a table's keys, a kind, or the name of the set to take from. */
export type Changes = Readonly<Partial<Record<keyof Rules, unknown>>>;

/** The rules that `base` becomes. Throws unless they can be played. */
export function changeRules(base: Rules, changes: Changes): Rules {
  const parts = Object.fromEntries(PARTS.map((part) => [part, changePart(base, part, changes[part])]));
  const { name = base.name } = changes;
  const rules = validateRules({ name, ...parts, shapes: remainingShapes(parts.shapes) });
  checkShapes(rules.shapes);
  return parseRules(withoutRemovedPieces({ ...rules, ...followers(base, changes, rules) }, base));
}

/** The change that leaves exactly these shapes, by removing the base's other pieces. */
export function onlyShapes(base: Rules, shapes: ShapeTable): Table {
  return { ...byPiece(base.shapes, () => null), ...shapes };
}

/** A file's shapes, less the pieces that it removes with `null`. */
export function remainingShapes(shapes: unknown): unknown {
  if (!isTable(shapes)) return shapes;
  const stray = Object.keys(shapes).find((key) => !LETTERS.includes(key));
  if (stray !== undefined) throw rulesProblem.badLetter(stray).at('shapes');
  return Object.fromEntries(Object.entries(shapes).filter(([, rotations]) => rotations !== null));
}

function changePart(base: Rules, part: Part, change: unknown): unknown {
  const inherited: unknown = withOptionalParts(base)[part];
  if (change === undefined) return inherited;
  if (typeof change === 'string') return namedPart(base, part, change);
  if (!isTable(change)) return change;
  const start = typeof change.kind === 'string' && ofKind(base, part, change.kind);
  if (start) return { ...start, ...change, kind: start.kind };
  return isTable(inherited) ? { ...inherited, ...change } : change;
}

function namedPart(base: Rules, part: Part, text: string): unknown {
  const lender = findRuleName(text);
  if (lender) return withOptionalParts(BUILT_IN[lender])[part];
  if (part === 'skin') return text.trim().toLowerCase();
  // Other text is no use for a number or a switch, and the schema says so best.
  if (typeof withOptionalParts(base)[part] !== 'object' || part === 'start') return text;
  const ofThatKind = ofKind(base, part, text);
  if (!ofThatKind) throw unknownChoice(text, [...kindsOf(part).keys(), ...RULE_NAMES]).at(part);
  return ofThatKind;
}

/** The base's own part if it is of this kind, or else the kind's example. */
function ofKind(base: Rules, part: Part, typed: string): Table | undefined {
  const kind = typed.trim().toLowerCase();
  const inherited: unknown = base[part];
  return isTable(inherited) && inherited.kind === kind ? inherited : kindsOf(part).get(kind);
}

/** The parts that depend on others, fitted to them. Whatever the changes spell out stays as it is. */
function followers(base: Rules, changes: Changes, rules: Rules): Partial<Rules> {
  const given = (part: Part): Table => (isTable(changes[part]) ? changes[part] : {});
  const source = (part: Part): Rules => {
    const lender = typeof changes[part] === 'string' && findRuleName(changes[part]);
    return lender ? BUILT_IN[lender] : base;
  };
  const { field, shapes, spawn, ending, keys, hardDrop } = rules;
  // A spawn that is placed by hand was placed for the new shapes already.
  const isPlaced = 'x' in given('spawn') && 'y' in given('spawn');
  return {
    field: { ...field, peek: Math.min(field.peek, field.hidden), ...given('field') },
    spawn: isPlaced ? spawn : { ...followSpawn(source('spawn'), field, shapes, spawn.state), ...given('spawn') },
    ending: { ...ending, cells: followEndingCells(source('ending'), field), ...given('ending') },
    keys: isTable(changes.keys) ? keys : followKeys(keys, hardDrop && !source('keys').hardDrop),
  };
}
