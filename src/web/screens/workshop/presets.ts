import { BUILT_IN, RULE_NAMES, type RuleName } from '../../../rules/built-in.ts';
import { kindsOf, type Part, type Table } from '../../../rules/parts.ts';
import { isSame } from '../../../rules/write.ts';

/** A value of a part that can be picked from a list, and the built-in sets that have it. */
export interface Preset {
  readonly value: Table;
  readonly sets: readonly RuleName[];
}

/** Every different value that the built-in sets give a part, and the kinds that none uses, kind by kind. */
export function presetsOf(part: Part): Preset[] {
  const kinds = kindsOf(part);
  const order = [...kinds.keys()];
  return [...RULE_NAMES.map((name) => BUILT_IN[name][part] as Table), ...kinds.values()]
    .filter((value, index, all) => all.findIndex((other) => isSame(other, value)) === index)
    .sort((a, b) => order.indexOf(String(a.kind)) - order.indexOf(String(b.kind)))
    .map((value) => ({ value, sets: RULE_NAMES.filter((name) => isSame(BUILT_IN[name][part], value)) }));
}
