import { type Command, Option } from 'commander';
import { MAX_SEED } from '../../engine/random.ts';
import { FORMATS } from '../../tournament/state.ts';
import type { ArenaOptions } from '../arena.ts';
import {
  allowReadOption,
  battleOption,
  choiceFor,
  protocolOption,
  thinkOption,
  trustOption,
  wholeNumberFor,
} from '../options.ts';
import { cliLanguage } from '../output.ts';
import type { UsageWords } from '../words/usage.ts';

export function register(program: Command, words: UsageWords): void {
  program
    .command('arena')
    .description(words.arena.about)
    .argument('<bot...>', words.botArgument)
    .option('--rules <rules>', words.rulesArgument, 'modern')
    .option('--games <n>', words.arena.games, wholeNumberFor('--games', 1, 100_000), 10)
    .option('--pieces <n>', words.arena.pieces, wholeNumberFor('--pieces', 1, 100_000))
    .option('--format <format>', words.arena.format, choiceFor('--format', FORMATS), 'round-robin')
    .option('--rounds <n>', words.arena.rounds, wholeNumberFor('--rounds', 1, 200))
    .addOption(battleOption(words))
    .addOption(protocolOption(words))
    .option('--trace', words.arena.trace)
    .addOption(thinkOption(words))
    .addOption(allowReadOption(words))
    .addOption(trustOption(words))
    .option('--seed <n>', words.seed, wholeNumberFor('--seed', 0, MAX_SEED))
    .option('--replays <folder>', words.arena.replays)
    .option('--json', words.bot.json)
    .addOption(new Option('--csv', words.arena.csv).conflicts('json'))
    .option('--xlsx <file>', words.xlsx)
    .addHelpText('after', words.arena.notes)
    .action(async (bots: string[], options: ArenaOptions, command: Command) => {
      await (await import('../arena.ts')).runArena(bots, options, cliLanguage(command));
    });
}
