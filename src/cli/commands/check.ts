import { type Command, Option } from 'commander';
import { MAX_SEED } from '../../engine/random.ts';
import type { CheckOptions } from '../check.ts';
import { allowReadOption, trustOption, wholeNumberFor } from '../options.ts';
import { cliLanguage } from '../output.ts';
import type { UsageWords } from '../words/usage.ts';

export function register(program: Command, words: UsageWords): void {
  program
    .command('check')
    .description(words.check.about)
    .argument('<rules>', words.rulesArgument)
    .argument('<program...>', words.check.program)
    .option('--seed <n>', words.check.seed, wholeNumberFor('--seed', 0, MAX_SEED))
    .option('--json', words.bot.json)
    .addOption(new Option('--csv', words.arena.csv).conflicts('json'))
    .option('--xlsx <file>', words.xlsx)
    .addOption(allowReadOption(words))
    .addOption(trustOption(words))
    .addHelpText('after', words.check.notes)
    .action(async (rules: string, programs: string[], options: CheckOptions, command: Command) => {
      await (await import('../check.ts')).runCheck(rules, programs, options, cliLanguage(command));
    });
}
