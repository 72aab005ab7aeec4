import { existsSync } from 'node:fs';
import { availableParallelism, constants } from 'node:os';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import pLimit from 'p-limit';
import type { Language } from '../i18n/language.ts';
import { fileProblem } from '../i18n/problems/file.ts';
import { hostedProblem } from '../i18n/problems/hosted.ts';
import { whyNoBubblewrap } from '../node/confine/bubblewrap.ts';
import { type Contender, contenderOf, type Entrant, type Protocol, prepareBot } from '../node/hosted/entrant.ts';
import type { Prepared } from '../node/programs/build.ts';
import type { Submission } from '../node/programs/submission.ts';
import { printError } from './output.ts';
import { arenaWords } from './words/arena.ts';

export interface ConfineOptions {
  readonly trust?: boolean;
  readonly allowRead?: readonly string[];
  readonly protocol?: Protocol;
}

/** Reads programs, and runs nothing. If any of them cannot be confined on this system, the user must agree first. */
export async function admitPrograms(
  programs: readonly Submission[],
  prepare: typeof prepareBot,
  { trust, allowRead = [] }: ConfineOptions,
  language: Language,
): Promise<Prepared[]> {
  for (const path of allowRead) if (!existsSync(path)) throw fileProblem.noSuchPlace().at(path).at('--allow-read');
  const shared = allowRead.map((path) => resolve(path));
  const prepared = programs.map((program) => prepare(program, programs, shared));
  const names = programs.filter((_, at) => prepared[at].needsSandbox).map(({ name }) => name);
  const obstacle = names.length > 0 && !trust ? whyNoBubblewrap() : null;
  if (obstacle) {
    const refusal = hostedProblem.unconfined(names[0], names.length - 1, obstacle);
    if (!process.stdin.isTTY || !process.stderr.isTTY) throw refusal;
    printError(refusal.describe(language));
    if (!(await confirm(arenaWords[language].runUnconfined))) throw hostedProblem.declined();
  }
  return prepared;
}

/** Makes bots ready to start, compiling those that need it. */
export async function admitBots(
  entrants: readonly Entrant[],
  options: ConfineOptions,
  language: Language,
): Promise<Contender[]> {
  const programs = entrants.filter((entrant) => entrant.kind !== 'level');
  const prepared = await admitPrograms(programs, prepareBot, options, language);
  const limit = pLimit(availableParallelism());
  const built = await Promise.all(prepared.map(({ build }) => limit(build)));
  return entrants.map((entrant) =>
    contenderOf(entrant, entrant.kind === 'level' ? undefined : built[programs.indexOf(entrant)], options.protocol),
  );
}

/** For one bot that is to play a person, who should hear at once if it cannot run. */
export async function admitBot(entrant: Entrant, options: ConfineOptions, language: Language): Promise<Contender> {
  const [contender] = await admitBots([entrant], options, language);
  if (contender.failure) throw contender.failure.at(entrant.name);
  return contender;
}

function confirm(question: string): Promise<boolean> {
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise((answer) => {
    prompt.on('close', () => answer(false));
    prompt.question(question, (text) => {
      answer(/^(y|yes|是)$/i.test(text.normalize('NFKC').trim()));
      prompt.close();
    });
  });
}

/** Bots are out of reach of the terminal's signals, and are killed when this process exits. */
export function exitOn(...signals: NodeJS.Signals[]): void {
  for (const signal of signals) process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
