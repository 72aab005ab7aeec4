import type { Command } from 'commander';
import { cliLanguage } from '../output.ts';
import type { UsageWords } from '../words/usage.ts';

export function register(program: Command, words: UsageWords): void {
  program
    .command('assignment')
    .description(words.assignment.about)
    .argument('<rules>', words.rulesArgument)
    .argument('<folder>', words.assignment.folder)
    .addHelpText('after', words.assignment.notes)
    .action(async (rules: string, folder: string, _: unknown, command: Command) => {
      await (await import('../assignment.ts')).writeAssignment(rules, folder, cliLanguage(command));
    });
}
