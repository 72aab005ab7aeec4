import type { Command } from 'commander';
import { cliLanguage } from '../output.ts';
import type { SolveOptions } from '../solve-question.ts';
import type { UsageWords } from '../words/usage.ts';

export function register(program: Command, words: UsageWords): void {
  program
    .command('solve')
    .description(words.solve.about)
    .argument('[pattern]', words.solve.pattern)
    .option('--board <rows>', words.solve.board)
    .option('--height <lines>', words.solve.height)
    .option('--fumen [text]', words.solve.fumen)
    .option('--page <n>', words.solve.page)
    .option('--all', words.solve.all)
    .option('--json', words.solve.json)
    .addHelpText('after', words.solve.notes)
    .action(async (pattern: string | undefined, options: SolveOptions, command: Command) => {
      const { solve } = await import('../solve.ts');
      solve(pattern, options, cliLanguage(command));
    });
}
