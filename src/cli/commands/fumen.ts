import type { Command } from 'commander';
import { cliLanguage } from '../output.ts';
import type { UsageWords } from '../words/usage.ts';

export function register(program: Command, words: UsageWords): void {
  program
    .command('fumen')
    .description(words.fumen.about)
    .argument('<text>', words.fumen.text)
    .option('--json', words.fumen.json)
    .addHelpText('after', words.fumen.notes)
    .action(async (text: string, options: { json?: boolean }, command: Command) => {
      const { showFumen } = await import('../fumen.ts');
      showFumen(text, options.json === true, cliLanguage(command));
    });
}
