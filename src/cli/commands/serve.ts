import type { Command } from 'commander';
import { nearest } from '../../i18n/nearest.ts';
import { serveProblem } from '../../i18n/problems/serve.ts';
import { PORT, wholeNumberFor } from '../options.ts';
import { cliLanguage } from '../output.ts';
import type { ServeOptions } from '../serve.ts';
import type { UsageWords } from '../words/usage.ts';

export function register(program: Command, words: UsageWords): void {
  program
    .usage('[options] [command]')
    // Only a mistyped command ends up in this argument.
    .argument('[words...]')
    .option('--port <number>', words.serve.port, wholeNumberFor('--port', 0, 65_535), PORT)
    .option('--host <address>', words.serve.host, '127.0.0.1')
    .option('--no-open', words.serve.noOpen)
    .helpCommand('help [command]', words.help)
    .addHelpText('after', words.serve.notes)
    .action(async ([word]: string[], options: ServeOptions) => {
      const names = program.commands.map((command) => command.name());
      if (word !== undefined) throw serveProblem.unknownCommand(word, nearest(word, names));
      const { serve } = await import('../serve.ts');
      await serve(options, cliLanguage(program));
    });
}
