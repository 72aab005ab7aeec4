import type { Command } from 'commander';
import { MAX_SEED } from '../../engine/random.ts';
import { THEMES } from '../../scenario/themes.ts';
import { choiceFor, wholeNumberFor } from '../options.ts';
import type { PuzzleOptions } from '../puzzle.ts';
import type { UsageWords } from '../words/usage.ts';

export function register(program: Command, words: UsageWords): void {
  program
    .command('puzzle')
    .description(words.puzzle.about)
    .option('--seed <n>', words.puzzle.seed, wholeNumberFor('--seed', 0, MAX_SEED))
    .option('--theme <theme>', THEMES.join(', '), choiceFor('--theme', THEMES))
    .option('--json', words.puzzle.json)
    .option('--plain', words.plain)
    .addHelpText('after', words.puzzle.notes)
    .action(async (options: PuzzleOptions, command: Command) => {
      await (await import('../puzzle.ts')).puzzle(options, command);
    });
}
