import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { parseLanguage } from '../play/typed.ts';
import { describeError, InputError } from '../words/problem.ts';
import { cliLanguage, EXIT, printError } from './output.ts';

/** Each file in `commands/` adds its own command, and imports what that needs only when it runs. */
const commands = import.meta.glob<{ register: (program: Command) => void }>('./commands/*.ts', { eager: true });

// A reader that has seen enough, such as `head`, is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
}

const program = new Command('fangkuai')
  .description('Fangkuai (方块): falling blocks, in the browser and the terminal.')
  .version(manifest.version)
  .option('--lang <language>', 'en or zh (default: from the locale)', parseLanguage)
  .exitOverride();
for (const { register } of Object.values(commands)) register(program);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
  } else if (error instanceof InputError || (error instanceof Error && 'syscall' in error)) {
    printError(describeError(error, cliLanguage(program)));
    process.exitCode = EXIT.badInput;
  } else {
    throw error;
  }
});
