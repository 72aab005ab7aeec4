import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { LANGUAGES } from '../i18n/language.ts';
import { InputError } from '../i18n/problem.ts';
import { explained } from '../node/system-error.ts';
import { parseLanguage } from '../session/typed-options.ts';
import { EXIT, printError } from './output.ts';
import { helpIn, usageError, usageLanguage } from './usage.ts';
import { type UsageWords, usageWords } from './words/usage.ts';

/** Each file in `commands/` adds its own command, and imports what that needs only when it runs. */
const commands = import.meta.glob<{ register: (program: Command, words: UsageWords) => void }>('./commands/*.ts', {
  eager: true,
});

const language = usageLanguage(process.argv.slice(2));

function fail(error: unknown): void {
  if (!(error instanceof InputError)) throw error;
  printError(error.describe(language));
  process.exitCode = EXIT.badInput;
}

// With nowhere to report to, the work still goes on.
process.stderr.on('error', () => {});
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A game whose terminal has closed ends by itself, once it is saved.
  if (process.stdout.isTTY) return;
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code !== 'EPIPE') fail(explained(error, 'stdout'));
  process.exit();
});

async function run(): Promise<void> {
  const words = usageWords[language];
  const program = new Command('fangkuai')
    .description(words.about)
    .version(manifest.version, '-V, --version', words.version)
    .option('--lang <language>', words.lang(LANGUAGES), parseLanguage)
    .helpOption('-h, --help', words.help)
    .configureHelp(helpIn(words))
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  for (const { register } of Object.values(commands)) register(program, words);
  await program.parseAsync();
}

run().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) fail(explained(error));
  // Commander has printed the help or the version.
  else if (/help|version/.test(error.code)) process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
  else fail(usageError(error));
});
