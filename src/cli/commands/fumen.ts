import type { Command } from 'commander';
import { cliLanguage } from '../output.ts';

const HELP = `
TEXT is a fumen (v115 or v110) or any link that holds one, of at most 30,000 characters.
Each page is drawn with its stack in capitals and its piece in small letters.

Examples:
  fangkuai fumen 'v115@RhF8DeF8NeAgH'
  fangkuai fumen 'https://fumen.zui.jp/?v115@RhF8DeF8NeAgH' --json`;

export function register(program: Command): void {
  program
    .command('fumen')
    .description('show the pages of a fumen')
    .argument('<text>', 'a fumen, or a link to one')
    .option('--json', 'print {"pages": [{"board": [...]}]}')
    .addHelpText('after', HELP)
    .action(async (text: string, options: { json?: boolean }, command: Command) => {
      const { showFumen } = await import('../fumen.ts');
      showFumen(text, options.json === true, cliLanguage(command));
    });
}
