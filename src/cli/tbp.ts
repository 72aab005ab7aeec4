import { createInterface } from 'node:readline';
import * as v from 'valibot';
import manifest from '../../package.json' with { type: 'json' };
import { TbpBot } from '../bot/tbp.ts';
import { parseJson, validate } from '../data/validate.ts';
import { computerWords } from '../i18n/computer.ts';
import type { Language } from '../i18n/language.ts';
import { InputError } from '../i18n/problem.ts';
import { print, printError } from './output.ts';

const MessageSchema = v.looseObject({ type: v.string() });

export async function speakTbp(ms: number, language: Language): Promise<void> {
  const bot = new TbpBot({ ms, now: () => performance.now() }, setImmediate);
  print(
    JSON.stringify({ type: 'info', name: 'Fangkuai', version: manifest.version, author: 'Fangkuai', features: [] }),
  );
  let number = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    number++;
    if (line.trim() === '') continue;
    try {
      const message = validate(MessageSchema, parseJson(line.trim()));
      if (message.type === 'quit') break;
      const answer = bot.receive(message);
      if (answer) print(JSON.stringify(answer));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      printError(error.at(computerWords[language].line(number)).describe(language));
    }
  }
  bot.receive({ type: 'stop' });
  // The game may keep its end of the pipe open, which would keep this process alive.
  process.stdin.destroy();
}
