import { Option } from 'commander';
import { within } from '../i18n/problem.ts';
import { usageProblem } from '../i18n/problems/usage.ts';
import { BATTLE_PRESETS } from '../modes/versus.ts';
import { parseWholeNumber } from '../session/typed-options.ts';
import type { UsageWords } from './words/usage.ts';

/** Reads an option's whole number, and names the option if it is not one. */
export function wholeNumberFor(flag: string, min: number, max: number): (text: string) => number {
  return (text) => within(flag, () => parseWholeNumber(text, min, max));
}

/** Reads one of `choices`, in either case. */
export function choiceFor<T extends string>(flag: string, choices: readonly T[]): (text: string) => T {
  return (text) => {
    const choice = choices.find((each) => each === text.normalize('NFKC').trim().toLowerCase());
    if (!choice) throw usageProblem.notAChoice(text, choices).at(flag);
    return choice;
  };
}

export function protocolOption(words: UsageWords): Option {
  return new Option('--protocol <name>', words.protocol).argParser(choiceFor('--protocol', ['tbp', 'text']));
}

export function battleOption(words: UsageWords): Option {
  return new Option('--battle <preset>', words.battle).argParser(choiceFor('--battle', BATTLE_PRESETS));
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
