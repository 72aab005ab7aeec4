import type { Command } from 'commander';
import { printable } from '../terminal/screen/text.ts';
import { type Language, pickLanguage } from '../words/language.ts';

export const EXIT = { failedCheck: 1, badInput: 2 } as const;

export function localeLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return pickLanguage([LC_ALL || LC_MESSAGES || LANG || '']);
}

/** `--lang`, or else the locale's. */
export function cliLanguage(command: Command): Language {
  return command.optsWithGlobals<{ lang?: Language }>().lang ?? localeLanguage();
}

export { printable };

export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

export function printError(message: string): void {
  process.stderr.write(`fangkuai: ${printable(message)}\n`);
}
