import { canonicalJson, digest } from '../engine/hash.ts';
import type { Rules } from '../engine/rules.ts';
import { BUILT_IN, findRuleName, type RuleName } from './built-in.ts';
import { STANDARD_ATTACK } from './sets/attack.ts';

/** The rules less the parts that may be left out. Leaving them out must not split a ranking. */
function withoutDefaults(rules: Rules): Partial<Rules> {
  const defaults: Readonly<Record<string, unknown>> = STANDARD_ATTACK;
  const isDefault = (part: string, value: unknown): boolean =>
    part in defaults && canonicalJson(value) === canonicalJson(defaults[part]);
  return Object.fromEntries(Object.entries(rules).filter(([part, value]) => !isDefault(part, value)));
}

/** The same for rule sets of one name that play alike, whatever their skin, colours and keys. */
export function fingerprint(rules: Rules): string {
  return digest(canonicalJson({ ...withoutDefaults(rules), skin: undefined, colors: undefined, keys: undefined }));
}

/** The name of the built-in set that these rules are, unchanged. A name alone proves nothing. */
export function builtInName(rules: Rules): RuleName | null {
  const name = findRuleName(rules.name);
  return name && (rules === BUILT_IN[name] || canonicalJson(rules) === canonicalJson(BUILT_IN[name])) ? name : null;
}
