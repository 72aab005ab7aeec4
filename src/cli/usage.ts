import { type Argument, Command, type CommanderError, type HelpConfiguration, type Option } from 'commander';
import { findLanguage, type Language } from '../i18n/language.ts';
import type { InputError } from '../i18n/problem.ts';
import { usageProblem } from '../i18n/problems/usage.ts';
import { columnsOf } from '../terminal/screen/text.ts';
import { localeLanguage } from './output.ts';
import type { UsageWords } from './words/usage.ts';

// Commander's own help and errors, in the user's language.

/** The commands are described before they are parsed, so `--lang` is read ahead, wherever it stands. */
export function usageLanguage(args: string[]): Language {
  const reader = new Command().option('--lang [language]');
  reader.parseOptions(args);
  return findLanguage(String(reader.opts().lang)) ?? localeLanguage();
}

export function helpIn(words: UsageWords): HelpConfiguration {
  const headings: Record<string, string> = words.headings;
  const placeholders: Record<string, string> = words.placeholders;
  const translate = (term: string): string => term.replace(/(?<=[<[])\w+/g, (name) => placeholders[name] ?? name);
  const describe = ({ description, defaultValue }: Option | Argument): string =>
    defaultValue === undefined ? description : words.withDefault(description, JSON.stringify(defaultValue));
  return {
    styleTitle: (title) => headings[title],
    styleUsage: translate,
    styleSubcommandTerm: translate,
    styleOptionTerm: translate,
    styleArgumentTerm: (name) => placeholders[name] ?? name,
    optionDescription: describe,
    argumentDescription: describe,
    displayWidth: (text) => [...text].reduce((sum, character) => sum + columnsOf(character, false), 0),
  };
}

/** Commander gives an error's kind as a code, but its facts only within an English sentence. */
export function usageError({ code, message }: CommanderError): InputError {
  const [first, second] = [...message.matchAll(/'(.*?)'(?= |$)/gm)].map(([, quoted]) => quoted.split(' <')[0]);
  switch (code) {
    case 'commander.unknownOption':
      return usageProblem.unknownOption(first, /\(Did you mean (?:one of )?([\w-]+)/.exec(message)?.[1] ?? null);
    case 'commander.missingArgument':
      return usageProblem.missingArgument(first);
    case 'commander.optionMissingArgument':
      return usageProblem.missingValue(first);
    case 'commander.conflictingOption':
      return usageProblem.conflictingOptions(first, second);
    case 'commander.excessArguments': {
      const [most, found] = (message.match(/\d+/g) ?? []).map(Number);
      return usageProblem.tooManyArguments(most, found);
    }
    default:
      return usageProblem.badUsage(message);
  }
}
