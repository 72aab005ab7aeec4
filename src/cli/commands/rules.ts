import type { Command } from 'commander';
import { cliLanguage, print } from '../output.ts';

const HELP = `
A rule file is JSON, and may be as short as this:
  {"extends": "modern", "name": "narrow", "field": {"width": 6}}

Examples:
  fangkuai rules                           list the built-in sets
  fangkuai rules nes                       show every part of one
  fangkuai rules narrow.json               check a rule file, and show what it comes to
  fangkuai rules nes --json > mine.json    write a set out in full, to edit`;

export function register(program: Command): void {
  program
    .command('rules')
    .description('list the rule sets, or show one in full')
    .argument('[rules]', 'a rule set’s name, or the path of a rule file')
    .option('--json', 'print a rule file, or with no set named, an array of them')
    .addHelpText('after', HELP)
    .action(async (text: string | undefined, options: { json?: boolean }, command: Command) => {
      const { listRules, showRules } = await import('../show-rules.ts');
      const format = options.json ? 'json' : cliLanguage(command);
      print(text === undefined ? listRules(format) : await showRules(text, format));
    });
}
