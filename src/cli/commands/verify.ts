import type { Command } from 'commander';
import { cliLanguage } from '../output.ts';
import type { UsageWords } from '../words/usage.ts';

export function register(program: Command, words: UsageWords): void {
  program
    .command('verify')
    .description(words.verify.about)
    .argument('<file>', words.replayArgument)
    .addHelpText('after', words.verify.notes)
    .action(async (file: string, _options: unknown, command: Command) => {
      const { verifyFile } = await import('../verify.ts');
      await verifyFile(file, cliLanguage(command));
    });
}
