import { type Command, Option } from 'commander';
import { cliLanguage } from '../output.ts';
import type { UsageWords } from '../words/usage.ts';

export function register(program: Command, words: UsageWords): void {
  const load = () => import('../scores.ts');
  const loadTransfer = () => import('../transfer.ts');
  const loadShared = () => import('../shared-hall.ts');
  const scores = program
    .command('scores')
    .description(words.scores.about)
    .option('--all', words.scores.all)
    .option('--json', words.scores.json)
    .addOption(new Option('--csv', words.scores.csv).conflicts('json'))
    .addOption(new Option('--from <address>', words.scores.from).conflicts('all'))
    .addHelpText('after', words.scores.notes)
    .action(async ({ all, json, csv, from }: { all?: true; json?: true; csv?: true; from?: string }) => {
      const language = cliLanguage(scores);
      const form = json ? 'json' : csv ? 'csv' : 'text';
      if (from !== undefined) return (await loadShared()).showSharedHall(from, form, language);
      const { showCsv, showHistory, showTopTens } = await load();
      return csv ? showCsv(language) : (all ? showHistory : showTopTens)(language, form === 'json');
    });
  scores
    .command('import')
    .description(words.scores.import)
    .argument('<file...>', words.scores.importFile)
    .action(async (files: string[]) => (await import('../import.ts')).importScores(files, cliLanguage(scores)));
  scores
    .command('submit')
    .description(words.scores.submit)
    .argument('<address>', words.scores.address)
    .argument('<file>', words.scores.replayFile)
    .option('--name <name>', words.join.name)
    .action(async (address: string, file: string, { name }: { name?: string }) =>
      (await loadShared()).submit(address, file, name, cliLanguage(scores)),
    );
  scores
    .command('export')
    .description(words.scores.export)
    .argument('[file]', words.scores.outputFile)
    .action(async (file?: string) => (await loadTransfer()).exportScores(file, cliLanguage(scores)));
  scores
    .command('replay')
    .description(words.scores.replay)
    .argument('<id>', words.scores.id)
    .argument('[file]', words.scores.outputFile)
    .action(async (id: string, file?: string) => (await loadTransfer()).exportReplay(id, file, cliLanguage(scores)));
}
