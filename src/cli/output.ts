import type { Command } from 'commander';
import { type Language, pickLanguage } from '../words/language.ts';

export const EXIT = { failedCheck: 1, badInput: 2 } as const;

/** `--lang`, or else the locale's. */
export function cliLanguage(command: Command): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return command.optsWithGlobals<{ lang?: Language }>().lang ?? pickLanguage([LC_ALL || LC_MESSAGES || LANG || '']);
}

/** Users' text stays text: control and direction characters cannot reach the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\ufffd');
}

export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

export function printError(message: string): void {
  process.stderr.write(`fangkuai: ${printable(message)}\n`);
}
