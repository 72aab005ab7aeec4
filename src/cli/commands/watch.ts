import type { Command } from 'commander';
import type { UsageWords } from '../words/usage.ts';

export function register(program: Command, words: UsageWords): void {
  program
    .command('watch')
    .description(words.watch.about)
    .argument('<file>', words.replayArgument)
    .option('--plain', words.plain)
    .addHelpText('after', words.watch.notes)
    .action(async (file: string, _: unknown, command: Command) => (await import('../play.ts')).watch(file, command));
}
