import { visibleText } from '../data/visible-text.ts';
import type { Rules } from '../engine/rules.ts';
import { arcade } from './sets/arcade.ts';
import { consoleRules } from './sets/console.ts';
import { course } from './sets/course.ts';
import { modern } from './sets/modern.ts';
import { nes } from './sets/nes.ts';
import { pivot } from './sets/pivot.ts';
import { tetrix } from './sets/tetrix.ts';
import { wide } from './sets/wide.ts';

/** In the order of the menus. The first is where a new player starts. */
export const BUILT_IN = {
  modern,
  tetrix,
  pivot,
  console: consoleRules,
  course,
  wide,
  nes,
  arcade,
} as const satisfies Record<string, Rules>;

export type RuleName = keyof typeof BUILT_IN;
export const RULE_NAMES = Object.keys(BUILT_IN) as RuleName[];

/** A built-in set's name as someone typed it, or `null`. */
export function findRuleName(text: string): RuleName | null {
  const typed = visibleText(text.normalize('NFKC')).toLowerCase();
  return RULE_NAMES.find((name) => name === typed) ?? null;
}
