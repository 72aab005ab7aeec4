import { Option } from 'commander';
import { within } from '../i18n/problem.ts';
import { parseWholeNumber } from '../session/typed-options.ts';
import type { UsageWords } from './words/usage.ts';

/** Reads an option's whole number, and names the option if it is not one. */
export function wholeNumberFor(flag: string, min: number, max: number): (text: string) => number {
  return (text) => within(flag, () => parseWholeNumber(text, min, max));
}

export function thinkOption(words: UsageWords): Option {
  return new Option('--think <ms>', words.think).argParser(wholeNumberFor('--think', 0, 60_000)).default(100);
}

export function trustOption(words: UsageWords): Option {
  return new Option('--trust', words.trust);
}

export function allowReadOption(words: UsageWords): Option {
  return new Option('--allow-read <path>', words.allowRead).argParser((path, earlier: string[] = []) => [
    ...earlier,
    path,
  ]);
}

/** A browser keeps its records by address and port, so this must never change. */
export const PORT = 7410;
