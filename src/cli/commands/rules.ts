import type { Command } from 'commander';
import { cliLanguage, print } from '../output.ts';
import type { UsageWords } from '../words/usage.ts';

export function register(program: Command, words: UsageWords): void {
  program
    .command('rules')
    .description(words.rules.about)
    .argument('[rules]', words.rulesArgument)
    .argument('[other]', words.rules.other)
    .option('--json', words.rules.json)
    .addHelpText('after', words.rules.notes)
    .action(
      async (text: string | undefined, other: string | undefined, options: { json?: boolean }, command: Command) => {
        const { listRules, showComparison, showRules } = await import('../show-rules.ts');
        const format = options.json ? 'json' : cliLanguage(command);
        if (text === undefined) print(listRules(format));
        else print(await (other === undefined ? showRules(text, format) : showComparison(text, other, format)));
      },
    );
}
