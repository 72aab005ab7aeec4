import type { SeatResult } from '../arena/game.ts';
import type { Bot } from '../bot/bot.ts';
import { textRows } from '../bot/text-protocol.ts';
import type { Language } from '../i18n/language.ts';
import { describeError, InputError } from '../i18n/problem.ts';
import type { Listeners } from '../node/hosted/bot-process.ts';
import { showPrinted } from './bot-output.ts';
import { printable, printError } from './output.ts';
import type { Progress } from './progress.ts';
import { arenaWords } from './words/arena.ts';

/** Of each bot, in a whole run: lines that it printed, and different reasons for its forfeits. */
const MOST_SHOWN = { lines: 20, reasons: 3 };
const ILLEGAL_ANSWERS = ['noSuchPlacement', 'notANumber', 'notAPlacement', 'illegalMove'];
const SILENCES = ['silent', 'silentOrUnflushed', 'notFlushed', 'noNewline'];
/** A bot that never answers would cost its whole time limit in each of hundreds of games. */
const MOST_SILENT_GAMES = 2;

/** Tells on standard error what one bot prints, and why it forfeits. */
export class BotLog {
  readonly reasons: string[] = [];
  readonly listeners: Listeners;
  readonly #say: (text: string) => void;
  readonly #language: Language;
  #silences: InputError[] = [];
  #hasPlayed = false;

  constructor(name: string, progress: Progress, isTraced: boolean, language: Language) {
    this.#language = language;
    this.#say = (text) => {
      progress.clear();
      printError(`${name}: ${text}`);
    };
    const onExchange: Listeners['onExchange'] = (way, line) => {
      progress.clear();
      process.stderr.write(`${printable(`${name} ${way} ${line}`)}\n`);
    };
    const onOutput = showPrinted(isTraced ? Number.POSITIVE_INFINITY : MOST_SHOWN.lines, this.#say, language);
    this.listeners = { onOutput, ...(isTraced && { onExchange }) };
  }

  /** For a bot that has only ever been silent, one that forfeits at once for the same reason. */
  standIn(): Bot | null {
    const reason = this.#hasPlayed ? undefined : this.#silences[MOST_SILENT_GAMES - 1];
    return reason ? { suggest: () => Promise.reject(reason) } : null;
  }

  add(number: number, { game, failure }: SeatResult): void {
    this.#hasPlayed ||= game.pieces > 0;
    if (!failure) return;
    const isOneOf = (codes: string[]): boolean => failure instanceof InputError && codes.includes(failure.code);
    if (failure instanceof InputError && isOneOf(SILENCES)) this.#silences.push(failure);
    const words = arenaWords[this.#language];
    const reason = describeError(failure, this.#language);
    if (this.reasons.includes(reason) || this.reasons.length === MOST_SHOWN.reasons) return;
    this.reasons.push(reason);
    this.#say(words.forfeits(number, reason));
    if (!isOneOf(ILLEGAL_ANSWERS)) return;
    const lines = [words.boardAt(game.pieces + 1), ...textRows(game.board)];
    process.stderr.write(lines.map((line) => `  ${line}\n`).join(''));
  }
}
