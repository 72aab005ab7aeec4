import type { Command } from 'commander';
import { nearest } from '../../words/nearest.ts';
import { serveProblem } from '../../words/serve.ts';
import { wholeNumberFor } from '../options.ts';
import { cliLanguage } from '../output.ts';
import type { ServeOptions } from '../serve.ts';

/** A browser keeps its records by address and port, so this must never change. */
const PORT = 7410;

const HELP = `
With no command, fangkuai serves the game and opens it in a browser.

Examples:
  fangkuai                  play in the browser
  fangkuai --host 0.0.0.0   let a phone on the same network play too
  fangkuai play             play in the terminal`;

export function register(program: Command): void {
  program
    .usage('[options] [command]')
    // Only a mistyped command ends up in this argument.
    .argument('[words...]')
    .option('--port <number>', 'the port to serve on; 0 picks a free one', wholeNumberFor('--port', 0, 65_535), PORT)
    .option('--host <address>', 'the address to serve on', '127.0.0.1')
    .option('--no-open', 'do not open a browser')
    .helpCommand(true)
    .addHelpText('after', HELP)
    .action(async ([word]: string[], options: ServeOptions) => {
      const names = program.commands.map((command) => command.name());
      if (word !== undefined) throw serveProblem.unknownCommand(word, nearest(word, names));
      const { serve } = await import('../serve.ts');
      await serve(options, cliLanguage(program));
    });
}
