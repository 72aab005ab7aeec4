import { parseTypedJson } from '../../data/json.ts';
import { decodeText } from '../../data/text.ts';
import type { Rules } from '../../engine/rules.ts';
import { workshopProblem } from '../../i18n/problems/workshop.ts';
import { resolveRules } from '../../rules/file.ts';
import { makeShortRuleFile } from '../../rules/write.ts';
import { makeLinkText, parseLinkText } from './text.ts';

/** Several times the largest rule set that there can be. */
const MAX_LINK_MB = 0.05;

export function makeRulesLink(rules: Rules): Promise<string> {
  return makeLinkText([JSON.stringify(makeShortRuleFile(rules))]);
}

export async function parseRulesLink(text: string): Promise<Rules> {
  const bytes = await parseLinkText(text, MAX_LINK_MB, workshopProblem.damagedRulesLink);
  return resolveRules(await parseTypedJson(decodeText(bytes)));
}
