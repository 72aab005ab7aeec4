import { type Command, Option } from 'commander';
import { MOST_ROUNDS_TO_WIN } from '../../modes/opponent.ts';
import { REPLAY_LIMITS } from '../../replay/limits.ts';
import type { JoinFlags } from '../join.ts';
import { allowReadOption, battleOption, protocolOption, thinkOption, trustOption, wholeNumberFor } from '../options.ts';
import type { UsageWords } from '../words/usage.ts';

export function register(program: Command, words: UsageWords): void {
  program
    .command('join')
    .description(words.join.about)
    .argument('<address>', words.join.address)
    .argument('[code]', words.join.code)
    .option('--name <name>', words.join.name)
    .addOption(new Option('--watch', words.join.watch).conflicts('bot'))
    .addOption(new Option('--quick', words.join.quick).conflicts(['bot', 'firstTo', 'battle']))
    .option('--first-to <n>', words.join.firstTo, wholeNumberFor('--first-to', 1, MOST_ROUNDS_TO_WIN))
    .option('--plain', words.plain)
    .option('--bot <bot>', words.join.bot)
    .addOption(battleOption(words))
    .addOption(protocolOption(words))
    .addOption(thinkOption(words))
    .addOption(allowReadOption(words))
    .addOption(trustOption(words))
    .option('--start-at <n>', words.join.startAt, wholeNumberFor('--start-at', 2, REPLAY_LIMITS.seats))
    .option('--replay <file>', words.join.replay)
    .option('--json', words.join.json)
    .addHelpText('after', words.join.notes)
    .action(async (address: string, code: string | undefined, flags: JoinFlags, command: Command) => {
      await (await import('../join.ts')).join(address, code, flags, command);
    });
}
