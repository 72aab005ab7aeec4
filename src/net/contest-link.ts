import * as v from 'valibot';
import { decodeText } from '../data/text.ts';
import { parseJson, validate, wholeNumber } from '../data/validate.ts';
import { MAX_SEED } from '../engine/random.ts';
import { gameLinkProblem } from '../i18n/problems/game-link.ts';
import { MODE_NAMES } from '../modes/mode.ts';
import { makeLinkText, parseLinkText } from '../records/links/text.ts';
import { cleanLine } from '../records/name.ts';
import { resolveRules } from '../rules/file.ts';
import { makeShortRuleFile } from '../rules/write.ts';
import type { GameSelection } from '../session/selection.ts';
import { HALL_LIMITS } from './hall-calls.ts';

// A contest with no host is all in its link.

/** Several times the largest rule set that there can be. */
const MAX_LINK_MB = 0.05;

export interface ContestOptions extends GameSelection {
  readonly title: string;
}

const ContestOptionsSchema = v.object({
  title: v.string(),
  rules: v.unknown(),
  mode: v.picklist(MODE_NAMES),
  seed: v.nullable(wholeNumber(0, MAX_SEED)),
});

export function makeContestText({ title, rules, mode, seed }: ContestOptions): Promise<string> {
  return makeLinkText([JSON.stringify({ title, rules: makeShortRuleFile(rules), mode, seed })]);
}

export async function parseContestText(text: string): Promise<ContestOptions> {
  const bytes = await parseLinkText(text, MAX_LINK_MB, gameLinkProblem.damagedContestLink);
  const options = validate(ContestOptionsSchema, parseJson(decodeText(bytes)));
  return { ...options, title: cleanLine(options.title, HALL_LIMITS.titleLength), rules: resolveRules(options.rules) };
}
