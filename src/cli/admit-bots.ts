import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Language } from '../i18n/language.ts';
import { fileProblem } from '../i18n/problems/file.ts';
import { hostedProblem } from '../i18n/problems/hosted.ts';
import { whyNoBubblewrap } from '../node/confine/bubblewrap.ts';
import { type Contender, confineEntrants, type Entrant } from '../node/hosted/entrant.ts';
import { printError } from './output.ts';
import { arenaWords } from './words/arena.ts';

export interface ConfineOptions {
  readonly trust?: boolean;
  readonly allowRead?: readonly string[];
}

/** Makes bots ready to start. If any of them cannot be confined on this system, the user must agree first. */
export async function admitBots(
  entrants: readonly Entrant[],
  { trust, allowRead = [] }: ConfineOptions,
  language: Language,
): Promise<Contender[]> {
  for (const path of allowRead) if (!existsSync(path)) throw fileProblem.noSuchPlace().at(path).at('--allow-read');
  const names = entrants.filter((entrant) => entrant.kind === 'protocol' && entrant.command).map(({ name }) => name);
  const obstacle = names.length > 0 && !trust ? whyNoBubblewrap() : null;
  if (obstacle) {
    const refusal = hostedProblem.unconfined(names[0], names.length - 1, obstacle);
    if (!process.stdin.isTTY || !process.stderr.isTTY) throw refusal;
    printError(refusal.describe(language));
    if (!(await confirm(arenaWords[language].runUnconfined))) throw hostedProblem.declined();
  }
  return confineEntrants(
    entrants,
    allowRead.map((path) => resolve(path)),
  );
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
