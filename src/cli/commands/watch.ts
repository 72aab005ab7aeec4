import type { Command } from 'commander';
import { PLAIN_HELP } from '../options.ts';

const HELP = `
Space pauses, Left and Right seek, Up and Down change the speed, and "," and "." step by a piece.

Examples:
  fangkuai watch sprint.json             a replay from the browser, or from "fangkuai scores replay"
  fangkuai watch match.json --plain`;

export function register(program: Command): void {
  program
    .command('watch')
    .description('show a replay in the terminal')
    .argument('<file>', 'the replay of a game or a match')
    .option('--plain', PLAIN_HELP)
    .addHelpText('after', HELP)
    .action(async (file: string, _: unknown, command: Command) => (await import('../play.ts')).watch(file, command));
}
