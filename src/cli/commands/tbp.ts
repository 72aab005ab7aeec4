import type { Command } from 'commander';
import { thinkOption } from '../options.ts';
import { cliLanguage } from '../output.ts';

const HELP = `
A game starts this command and exchanges JSON messages with it, one a line, on standard input and output.
A line that cannot be used is reported on standard error, and the next is read.

Example:
  echo '{"type":"rules"}' | fangkuai tbp`;

export function register(program: Command): void {
  program
    .command('tbp')
    .description('let another game use the computer player, over the Tetris Bot Protocol')
    .addOption(thinkOption())
    .addHelpText('after', HELP)
    .action(async ({ think }: { think: number }, command: Command) => {
      const { speakTbp } = await import('../tbp.ts');
      await speakTbp(think, cliLanguage(command));
    });
}
