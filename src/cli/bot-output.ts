import type { Language } from '../i18n/language.ts';
import type { OutputListener } from '../node/hosted/bot-process.ts';
import { arenaWords } from './words/arena.ts';

/** The parts of a stack trace that say nothing of the bot. */
const NODES_OWN_LINE = /^at .*(node:|file-runner\.js)|^Node\.js v\d/;
const LONGEST_LINE = 200;

/** Passes on the first `mostLines` that a bot prints. */
export function showPrinted(mostLines: number, show: (text: string) => void, language: Language): OutputListener {
  const words = arenaWords[language];
  let count = 0;
  return (line) => {
    if (count > mostLines || NODES_OWN_LINE.test(line)) return;
    show(++count <= mostLines ? words.printed(line.slice(0, LONGEST_LINE)) : words.printedMore);
  };
}
