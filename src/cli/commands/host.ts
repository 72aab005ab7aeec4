import type { Command } from 'commander';
import type { HostFlags } from '../host.ts';
import { wholeNumberFor } from '../options.ts';
import { cliLanguage } from '../output.ts';
import type { UsageWords } from '../words/usage.ts';

const TASKS = [
  ['remove-entry', 'id'],
  ['remove-player', 'id'],
  ['backup', 'file'],
  ['restore', 'file'],
] as const;

export function register(program: Command, words: UsageWords): void {
  const host = program
    .command('host')
    .description(words.host.about)
    .option('--port <number>', words.serve.port, wholeNumberFor('--port', 0, 65_535))
    .option('--bind <address>', words.serve.host, '0.0.0.0')
    .option('--no-open', words.serve.noOpen)
    .option('--database <url>', words.host.database)
    .option('--redis <url>', words.host.redis)
    .option('--public-address <address>', words.host.publicAddress)
    .option('--trust-proxy <address>', words.host.trustProxy, (text, earlier: string[] = []) => [
      ...earlier,
      ...text.split(','),
    ])
    .addHelpText('after', words.host.notes)
    .action(async (flags: HostFlags, command: Command) => {
      // The bare command has --port and --no-open too, and takes them wherever they stand.
      const given = ['port', 'open'].filter((name) => program.getOptionValueSource(name) === 'cli');
      const taken = Object.fromEntries(given.map((name) => [name, program.getOptionValue(name)]));
      await (await import('../host.ts')).host({ ...flags, ...taken }, cliLanguage(command));
    });
  for (const [task, argument] of TASKS) {
    host
      .command(`${task} <${argument}>`)
      .description(words.host.tasks[task])
      .action(async (value: string) =>
        (await import('../host-tasks.ts')).runTask(task, value, host.opts<HostFlags>().database, cliLanguage(host)),
      );
  }
}
