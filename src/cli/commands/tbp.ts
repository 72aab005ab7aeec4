import type { Command } from 'commander';
import { thinkOption } from '../options.ts';
import { cliLanguage } from '../output.ts';
import type { UsageWords } from '../words/usage.ts';

export function register(program: Command, words: UsageWords): void {
  program
    .command('tbp')
    .description(words.tbp.about)
    .addOption(thinkOption(words))
    .addHelpText('after', words.tbp.notes)
    .action(async ({ think }: { think: number }, command: Command) => {
      const { speakTbp } = await import('../tbp.ts');
      await speakTbp(think, cliLanguage(command));
    });
}
