import type { Command } from 'commander';
import { cliLanguage } from '../output.ts';
import type { UsageWords } from '../words/usage.ts';

export function register(program: Command, words: UsageWords): void {
  program
    .command('run')
    .description(words.run.about)
    .argument('<file>', words.run.file)
    .option('--json', words.run.json)
    .addHelpText('after', words.run.notes)
    .action(async (file: string, options: { json?: boolean }, command: Command) => {
      const { playScenarioFile, printJson, printReport } = await import('../scenarios.ts');
      const played = await playScenarioFile(file);
      if (options.json) printJson(played);
      else printReport(played, cliLanguage(command));
    });
}
