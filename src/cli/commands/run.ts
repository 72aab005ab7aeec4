import type { Command } from 'commander';
import { cliLanguage } from '../output.ts';

const HELP = `
A scenario plays moves on a board with no clock. FILE holds one, or an array of them:
  {"rules": "modern", "board": ["XXX....XXX"], "queue": "IT", "moves": "drop", "expect": {"lines": 1}}

Moves: left, right, cw, ccw, flip, down, fall, drop, hold; left*3 repeats one.
Limits: 10 MB and 5,000,000 moves a file, 10,000 repeats a move, 100,000 pieces a queue.

Examples:
  fangkuai run puzzle.json          draw each board, and exit with 1 if an "expect" is not met
  fangkuai run puzzle.json --json   print one line of JSON for each`;

export function register(program: Command): void {
  program
    .command('run')
    .description('play the scenarios in a JSON file')
    .argument('<file>', 'one scenario, or an array of them')
    .option('--json', 'print each result as a line of JSON')
    .addHelpText('after', HELP)
    .action(async (file: string, options: { json?: boolean }, command: Command) => {
      const { playScenarioFile, printJson, printReport } = await import('../scenarios.ts');
      const played = await playScenarioFile(file);
      if (options.json) printJson(played);
      else printReport(played, cliLanguage(command));
    });
}
