import { type Command, Option } from 'commander';
import { MAX_SEED } from '../../engine/random.ts';
import type { BotOptions } from '../bot.ts';
import { thinkOption, wholeNumberFor } from '../options.ts';
import { cliLanguage } from '../output.ts';

const HELP = `
Examples:
  fangkuai bot                                  400 pieces of modern
  fangkuai bot console --pieces 100000 --json   a long game, for a script
  fangkuai bot nes --gravity --pieces 1000      how far it gets against the clock
  fangkuai bot --seed 1 --nodes 20000 --replay game.json
                                                the same game every time, kept for "fangkuai watch"`;

export function register(program: Command): void {
  program
    .command('bot')
    .description('let the computer play an endless game')
    .argument('[rules]', "a rule set's name, or the path of a rule file", 'modern')
    .option('--pieces <n>', 'stop after this many, up to 1000000', wholeNumberFor('--pieces', 1, 1_000_000), 400)
    .option('--seed <n>', 'fix the order of the pieces', wholeNumberFor('--seed', 0, MAX_SEED))
    .addOption(thinkOption())
    .addOption(
      new Option('--nodes <n>', 'in place of a time, how many placements to weigh for each piece')
        .argParser(wholeNumberFor('--nodes', 1, 10_000_000))
        .conflicts('think'),
    )
    .option('--gravity', "play against the rule set's gravity")
    .option('--replay <file>', 'save the game as a replay')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', HELP)
    .action(async (rules: string, options: BotOptions, command: Command) => {
      const { runBot } = await import('../bot.ts');
      await runBot(rules, options, cliLanguage(command));
    });
}
