import type { Command } from 'commander';
import { print } from '../output.ts';
import type { UsageWords } from '../words/usage.ts';

export function register(program: Command, words: UsageWords): void {
  program
    .command('perft')
    .description(words.perft.about)
    .argument('<queue>', words.perft.queue)
    .option('--board <rows>', words.perft.board)
    .addHelpText('after', words.perft.notes)
    .action(async (queue: string, { board = '' }: { board?: string }) => {
      const { perftOfText } = await import('../../movegen/perft.ts');
      print(String(perftOfText(queue, board)));
    });
}
