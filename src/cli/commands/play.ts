import { type Command, Option } from 'commander';
import { MAX_SEED } from '../../engine/random.ts';
import { within } from '../../i18n/problem.ts';
import { usageProblem } from '../../i18n/problems/usage.ts';
import { MODE_NAMES } from '../../modes/mode.ts';
import { parseModeName } from '../../session/typed-options.ts';
import { allowReadOption, battleOption, protocolOption, thinkOption, trustOption, wholeNumberFor } from '../options.ts';
import type { PlayOptions } from '../play.ts';
import type { AgainstOptions } from '../play-against.ts';
import type { UsageWords } from '../words/usage.ts';

export function register(program: Command, words: UsageWords): void {
  program
    .command('play')
    .description(words.play.about)
    .argument('[rules]', words.rulesArgument)
    .option('--mode <mode>', MODE_NAMES.join(', '), (text) => within('--mode', () => parseModeName(text)))
    .option('--seed <n>', words.seed, wholeNumberFor('--seed', 0, MAX_SEED))
    .option('--level <n>', words.play.level)
    .addOption(new Option('--against <bot>', words.play.against).conflicts(['mode', 'level']))
    .addOption(battleOption(words))
    .addOption(protocolOption(words))
    .addOption(thinkOption(words))
    .addOption(allowReadOption(words))
    .addOption(trustOption(words))
    .option('--plain', words.plain)
    .addHelpText('after', words.play.notes)
    .action(async (rules: string | undefined, options: PlayOptions | AgainstOptions, command: Command) => {
      if ('against' in options)
        await (await import('../play-against.ts')).playAgainst(rules ?? 'modern', options, command);
      else if ('battle' in options) throw usageProblem.needsOption('--battle', '--against');
      else await (await import('../play.ts')).play(rules, options, command);
    });
}
