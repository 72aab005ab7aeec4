import { MAX_SEED } from '../engine/random.ts';
import { findLanguage, LANGUAGES, type Language } from '../i18n/language.ts';
import { nearest } from '../i18n/nearest.ts';
import { choiceProblem } from '../i18n/problems/choice.ts';
import { MODE_NAMES, type ModeName } from '../modes/mode.ts';
import { findModeName } from '../modes/mode-name.ts';
import { findRuleName, RULE_NAMES, type RuleName } from '../rules/built-in.ts';

// Choices as people type them, in a command or a link.

export function parseRuleName(text: string): RuleName {
  const name = findRuleName(text);
  if (!name) throw choiceProblem.unknownRules(text, nearest(text, RULE_NAMES), RULE_NAMES);
  return name;
}

export function parseModeName(text: string): ModeName {
  const name = findModeName(text);
  if (!name) throw choiceProblem.unknownMode(text, nearest(text, MODE_NAMES), MODE_NAMES);
  return name;
}

export function parseLanguage(text: string): Language {
  const language = findLanguage(text);
  if (!language) throw choiceProblem.unknownLanguage(text, LANGUAGES);
  return language;
}

export function parseWholeNumber(text: string, min: number, max: number): number {
  const digits = text.normalize('NFKC').trim();
  const number = /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
  if (!(number >= min && number <= max)) throw choiceProblem.outOfRange(text, min, max);
  return number;
}

export function parseSeed(text: string): number {
  return parseWholeNumber(text, 0, MAX_SEED);
}
