import { type Command, Option } from 'commander';
import { MAX_SEED } from '../../engine/random.ts';
import type { BotOptions } from '../bot.ts';
import { thinkOption, wholeNumberFor } from '../options.ts';
import { cliLanguage } from '../output.ts';
import type { UsageWords } from '../words/usage.ts';

export function register(program: Command, words: UsageWords): void {
  program
    .command('bot')
    .description(words.bot.about)
    .argument('[rules]', words.rulesArgument, 'modern')
    .option('--pieces <n>', words.bot.pieces, wholeNumberFor('--pieces', 1, 1_000_000), 400)
    .option('--seed <n>', words.seed, wholeNumberFor('--seed', 0, MAX_SEED))
    .addOption(thinkOption(words))
    .addOption(
      new Option('--nodes <n>', words.bot.nodes).argParser(wholeNumberFor('--nodes', 1, 10_000_000)).conflicts('think'),
    )
    .option('--gravity', words.bot.gravity)
    .option('--level <n>', words.bot.level, wholeNumberFor('--level', 0, 999))
    .option('--replay <file>', words.bot.replay)
    .option('--json', words.bot.json)
    .addHelpText('after', words.bot.notes)
    .action(async (rules: string, options: BotOptions, command: Command) => {
      const { runBot } = await import('../bot.ts');
      await runBot(rules, options, cliLanguage(command));
    });
}
