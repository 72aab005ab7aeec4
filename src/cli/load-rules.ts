import type { Rules } from '../engine/rules.ts';
import { parseRuleName } from '../play/typed.ts';
import { BUILT_IN } from '../rules/built-in.ts';

/** What every command means by RULES. */
export async function loadRules(text: string): Promise<Rules> {
  return BUILT_IN[parseRuleName(text)];
}
